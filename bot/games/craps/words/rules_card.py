"""The craps rules card. Its figures come from the payouts that the table pays by."""

from bot.core.chips import ratio
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds.numbers import COMMISSION
from bot.games.craps.rules.rule_sets import DONT_ODDS_MULTIPLE, CrapsRules, pair
from bot.text.message import GREEN, Card


def craps_rules(rules: CrapsRules, about: str) -> Card:
    part = _Sections(rules)
    must_bet = " The shooter needs a line bet on the come-out." if rules.shooter_must_bet else ""
    card = Card(
        title=f"Craps: {rules.name} rules",
        description=f"{about} "
        f"The shooter then throws until it repeats, or a 7 comes.{must_bet}\n"
        f"Bet {rules.min_bet:,} to {rules.max_bet:,} on a spot. Commas make several bets at once: "
        "`/craps bet amount:12 on:6, 8`, or say `/bet what:12 each on the 6 and 8`. Winnings round down.",
        colour=GREEN,
    )
    sections = {
        "On the come-out": part.line(),
        "Once there is a point": part.come(),
        "At any time, staying up after a win": part.numbers(),
        "One throw": part.one_throw(),
        "Side bets": part.side(),
        "Several at once: the amount is the total": part.combinations(),
    }
    for name, lines in sections.items():
        card.sections.append((name, "\n".join(lines)))
    card.footer = (
        "On a come-out, place, buy, hardways and come or put odds are off. /craps working changes that."
    )
    return card


class _Sections:
    def __init__(self, rules: CrapsRules) -> None:
        self._rules = rules
        self._dont = rules.rule_set.has_dont_bets

    def line(self) -> list[str]:
        lines = [f"{self._bet('pass')}: wins on a natural or the point made. A point locks it."]
        dont = self._bet("don't pass")
        return lines + [f"{dont} (`dp`): the opposite, but a 12 only returns the stake."] * self._dont

    def come(self) -> list[str]:
        rules, dont, dont_odds = self._rules, self._bet("don't come"), "don't odds"
        multiples = {pair(point): rules.odds_multiple_on(point) for point in rules.points}
        limit = ", ".join(f"{multiple}× on {numbers}" for numbers, multiple in multiples.items())
        dont_limit = f"{DONT_ODDS_MULTIPLE}× the flat bet"
        if rules.odds_multiple:
            limit = f"{rules.odds_multiple}× the flat bet"
            dont_limit = f"what wins {limit}"
        lines = [
            f"{self._bet('come')}: like pass, with a number of its own.",
            f"`put 6`: a come bet straight on a number. {self._by_number('put')}.",
            f"`odds`, `come odds 6`, `put odds 6`: {self._by_number('odds')}. Up to {limit}.",
        ]
        if self._dont:
            lines += [
                f"{dont} (`dc`): like don't pass, with a number of its own.",
                f"`don't pass odds`, `don't come odds 6`: {self._by_number(dont_odds)}. Up to {dont_limit}.",
            ]
        return lines

    def numbers(self) -> list[str]:
        fee = f"{COMMISSION * 100}%"
        return [
            f"`place 6`, or just `6`: that number before a 7. {self._by_number('place')}.",
            f"`buy 4`: the same, less {fee} of the stake on a win. {self._by_number('buy')}.",
            f"`lay 10`: a 7 before that number, less {fee} of the win. {self._by_number('lay')}.",
            f"`big 6`, `big 8` {self._pays('big 6/8')}: that number before a 7.",
            f"`hard 8`: as a pair, before a 7 or the easy way. {self._by_number('hard')}.",
        ]

    def one_throw(self) -> list[str]:
        return [
            f"{self._bet('field')} on 3, 4, 9, 10 or 11, "
            f"{self._pays('field 2')} on 2, {self._pays('field 12')} on 12",
            f"{self._bet('any seven')} · {self._bet('any craps')} (2, 3 or 12)",
            f"{self._bet('aces')} (2) · {self._bet('ace deuce')} (3) · "
            f"{self._bet('yo')} (11) · {self._bet('boxcars')} (12)",
            f"`hop 2-3` {self._pays('easy hop')} · `hop 2-2` {self._pays('hard hop')}: exactly those dice",
        ]

    def side(self) -> list[str]:
        fire = ", ".join(f"{self._pays(f'fire {count}')} for {count}" for count in (4, 5, 6))
        return [
            f"`fire`, before a shooter's first throw: different points made before the seven-out. {fire}.",
            f"{self._bet('small')} (2-6), {self._bet('tall')} (8-12), {self._bet('all')}, then or after a 7: "
            "each of those totals before any 7.",
        ]

    def combinations(self) -> list[str]:
        return [
            f"`{name}` in {choice.unit}s: "
            + ", ".join(bet.name for bet, _ in choice.parts).replace(", place", ",").replace(", hard", ",")
            + (", with that number twice" if name.startswith("horn high") else "")
            for name, choice in COMBINATIONS.items()
            if not name.startswith("horn high") or name.endswith("12")
        ]

    def _pays(self, payout: str) -> str:
        return f"**{ratio(self._rules.pays(payout))}**"

    def _bet(self, payout: str) -> str:
        return f"`{payout}` {self._pays(payout)}"

    def _by_number(self, stem: str) -> str:
        pairs = dict.fromkeys(pair(point) for point in self._rules.points)
        payouts = self._rules.USUAL_PAYOUTS
        return ", ".join(
            f"{self._pays(f'{stem} {two}')} on {two}" for two in pairs if f"{stem} {two}" in payouts
        )
