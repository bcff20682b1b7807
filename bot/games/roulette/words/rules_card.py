"""The roulette rules card. Its figures come from the payouts that the table pays by."""

from itertools import groupby

from bot.core.chips import ratio
from bot.games.roulette.rules.bets import Bet, Kind
from bot.games.roulette.rules.calls import SECTORS, SNAKE
from bot.games.roulette.rules.rule_sets import Mode, RouletteRules
from bot.games.roulette.rules.table import RouletteTable
from bot.text.formatting import ChipName
from bot.text.message import GREEN, Card

_SPELLINGS = {
    "straight": "`17`, `N 17`",
    "split": "`split 17-18`, `17/18`, `S 3-4`",
    "street": "`street 4-6`",
    "trio": "`trio 0-1-2`",
    "corner": "`corner 1-5`, `1/2/4/5`",
    "first four": "`first four` (0-1-2-3)",
    "top line": "`top line` (0-00-1-2-3)",
    "six line": "`six line 1-6`",
    "dozen": "`dozen 2`, `2nd 12`, `13-24`, `D 2`",
    "column": "`column 3`",
}
_SHORT = {Kind.EVEN: "`E`", Kind.ODD: "`O`", Kind.LOW: "`1-18`, `L`", Kind.HIGH: "`19-36`, `H`"}


def mode_in_words(table: RouletteTable) -> str:
    if table.mode is Mode.TURNS:
        return f"Players take turns to bet and spin, with {table.rules.turn_seconds} s each."
    seconds = table.rules.countdown_seconds
    return (
        f"Everyone bets on one spin, which comes {seconds} s after the first bet, or once all have called it."
    )


def roulette_rules(table: RouletteTable, about: str, chips: ChipName) -> Card:
    rules = table.rules
    card = Card(
        title=f"Roulette: {rules.name} rules",
        description=f"{about} {mode_in_words(table)}\n"
        f"Bet {rules.min_bet:,} to {rules.max_bet:,} on a spot. Commas make several bets at once: "
        "`/roulette bet amount:10 on:even, 17`, or say `/bet what:10 on even and 5 on 17`. "
        "A win also returns the stake.",
        colour=GREEN,
    )
    lines = [
        f"**{ratio(rules.pays(payout))}** {payout}: {_SPELLINGS.get(payout) or _even_money(bets)}"
        for payout, bets in _by_payout(rules).items()
    ]
    card.sections.append(("What pays what, and how to type it", "\n".join(lines)))
    if rules.rule_set.has_calls:
        calls = [
            f"`{name}`, {chips(choice.unit)}: "
            + ", ".join(bet.name.split()[-1] + " twice" * (weight - 1) for bet, weight in choice.parts)
            for name, choice in SECTORS.items()
            if rules.rule_set.has_sectors
        ]
        calls += [
            f"`neighbours 17`, {chips(5)}: that number and two on each side of it on the wheel",
            f"`finale 7`, {chips(3)} or {chips(4)}: every number that ends in that digit",
            f"`snake`, {chips(SNAKE.unit)}: " + ", ".join(str(bet.pockets[0]) for bet, _ in SNAKE.parts),
        ]
        card.sections.append(("Call bets: the amount is the total", "\n".join(calls)))
    return card


def _by_payout(rules: RouletteRules) -> dict[str, list[Bet]]:
    groups = {
        payout: [b for b in rules.rule_set.bets if b.payout == payout] for payout in rules.USUAL_PAYOUTS
    }
    return {payout: bets for payout, bets in groups.items() if bets}


def _even_money(bets: list[Bet]) -> str:
    return ", ".join(
        f"`{bet.name}`" + (f" ({_SHORT[bet.kind]})" if bet.kind in _SHORT else "") for bet in bets
    )


def in_brief(rules: RouletteRules) -> str:
    """The common bets and what they pay, in a line."""
    common = [payout for payout in _by_payout(rules) if payout not in ("trio", "first four", "top line")]
    pays = (f"{' or '.join(alike)} {ratio(pays)}" for pays, alike in groupby(common, key=rules.pays))
    return f"Pays: {', '.join(pays)}."
