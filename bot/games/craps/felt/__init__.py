"""Craps, as the felt sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from bot.core.bets import Choice, Decision, Offer, Wager
from bot.core.proper_stakes import step_of
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.felt.boards import low_boards, short_boards, tall_boards, wide_boards
from bot.games.craps.rules.bets import DONT_BETS, Bet, Kind
from bot.games.craps.rules.betting import PROPER_STAKES
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds import KINDS, every_bet, resolve
from bot.games.craps.rules.offers import NO_SEAT, offer_of
from bot.games.craps.rules.own_bets import changes_of
from bot.games.craps.rules.rule_sets import CrapsRules, pair
from bot.games.craps.rules.table import CrapsTable, Roll, Thrown
from bot.games.craps.words import CrapsWords
from bot.language import _, pgettext, player_label, ratio
from bot.service.views import TableView
from bot.text.table.keypad import terms_of
from bot.web.felt.board import BetShown, FeltLayout
from bot.web.felt.game import GameFelt
from bot.web.felt.protocol import Countdown, Stack, Token

_ODDS_ON_THE_LINE = (Kind.PASS_ODDS, Kind.DONT_PASS_ODDS)


class CrapsFelt(GameFelt):
    words: CrapsWords = CrapsWords()

    def layout(self, rules: CrapsRules) -> FeltLayout:
        bets = {name: _shown(choice, rules) for name, choice in _choices(rules).items()}
        return FeltLayout(
            about=self.words.about(rules.name),
            bets=bets,
            tall=tall_boards(rules),
            wide=wide_boards(rules),
            low=low_boards(rules),
            short=short_boards(rules),
            saves_bets=True,
            moves={
                "undo": pgettext("button", "Undo"),
                "rebet": pgettext("button", "Rebet"),
                "odds": pgettext("button", "Max odds"),
                "ready": pgettext("button", "Ready"),
                "roll": pgettext("button", "Roll"),
            },
            changes={
                "press": pgettext("button", "Press"),
                "off": pgettext("button", "Off"),
                "on": pgettext("button", "On"),
                "down": pgettext("button", "Take down"),
            },
        )

    def status(self, view: TableView) -> str:
        table = view.table_as(CrapsTable)
        stage = _("Point is {point}", point=table.point) if table.point else _("Coming out")
        awaited = [seat.account for seat in table.at(view.now).awaited if seat.account != view.actor]
        if table.turn not in (None, view.actor):
            dice = _("{player} has the dice", player=player_label(view.players[table.turn or 0].name))
        elif len(awaited) > 1:
            dice = _("Waiting for others")
        elif awaited:
            dice = _("Waiting for {player}", player=player_label(view.players[awaited[0]].name))
        elif self.barred(view):
            dice = _("Bet the line to roll")
        elif table.turn is None:
            dice = _("The dice are free")
        else:
            dice = _("You have the dice")
        return f"{stage} · {dice}"

    def stage(self, table: CrapsTable) -> object:
        """In a crowd, only the last players to get ready change what anyone is told."""
        awaited = [seat.account for seat in table.awaited]
        return super().stage(table), awaited if len(awaited) <= 2 else None

    def wait_ends(self, table: CrapsTable) -> float | None:
        return table.dice_wait_until if table.awaited else None

    def countdowns(self, table: CrapsTable) -> list[Countdown]:
        found = []
        if not all(seat.ready or seat.account == table.turn for seat in table.seats_in_play):
            found.append(
                Countdown(
                    pgettext("countdown", "Betting time"), table.dice_wait_until, table.rules.betting_seconds
                )
            )
        if table.dice_move_at is not None:
            found.append(
                Countdown(
                    pgettext("countdown", "Dice pass in"), table.dice_move_at, table.rules.shooter_seconds
                )
            )
        return found

    def recent(self, table: CrapsTable) -> list[Token]:
        return [Token(str(t.total), "red" if t.total == 7 else "black", at=t.label) for t in table.recent]

    def lit(self, played: Thrown, rules: CrapsRules) -> list[str]:
        """Light the number that was thrown, and the bets that win on this throw whatever the point."""
        bets = (bet for bet in every_bet(rules) if KINDS[bet.kind].any_size or bet.kind is Kind.FIELD)
        outcomes = ((bet, resolve(bet, played.point, played.throw, rules)) for bet in bets)
        winners = [bet.name for bet, outcome in outcomes if isinstance(outcome, Decision) and outcome.pays]
        return [f"place {played.throw.total}", *winners]

    def marker(self, table: CrapsTable) -> Token:
        return (
            Token(pgettext("puck", "ON"), "on", at=str(table.point))
            if table.point
            else Token(pgettext("puck", "OFF"), "off", at="off")
        )

    def stack(self, wager: Wager[Bet], table: CrapsTable) -> Stack:
        off = KINDS[wager.bet.kind].is_off(wager.bet, table.point)
        note = self.words.remark(wager.bet) or (pgettext("bet is", "off") if off else "")
        return Stack(bet=wager.bet.name, stake=wager.stake, off=off, note=note)

    def barred(self, view: TableView) -> Collection[str]:
        return ["roll"] if view.table.turn in (None, view.actor) and not view.preview(Roll()) else []

    def closed(self, view: TableView) -> Mapping[str, Refusal]:
        table, found = view.table_as(CrapsTable), {}
        stage, seat = table.stage, view.own_seat or NO_SEAT
        for name, choice in _choices(table.rules).items():
            try:
                for bet, _weight in choice.parts:
                    now = Bet(bet.kind, table.point) if bet.kind in _ODDS_ON_THE_LINE else bet
                    KINDS[bet.kind].admit(now, stage, seat)
            except Refusal as refusal:
                found[name] = refusal
        return found

    def changes(self, view: TableView) -> Mapping[str, Sequence[str]]:
        seat: Seat[Bet] = view.own_seat or NO_SEAT
        return {
            wager.bet.name: changes_of(wager.bet, view.table_as(CrapsTable), seat) for wager in seat.wagers
        }


@lru_cache(maxsize=64)
def _choices(rules: CrapsRules) -> dict[str, Choice[Bet]]:
    """Return all that can be bet, and the come bets on their numbers, by name."""
    comes = (
        kind for kind in (Kind.COME, Kind.DONT_COME) if rules.rule_set.has_dont_bets or kind not in DONT_BETS
    )
    bets = [*every_bet(rules), *(Bet(kind, number) for kind in comes for number in rules.points)]
    return {bet.name: Choice.of(bet) for bet in bets} | COMBINATIONS


def _shown(choice: Choice[Bet], rules: CrapsRules) -> BetShown:
    bets = [bet for bet, _weight in choice.parts]
    if len(bets) > 1:
        return BetShown(terms=terms_of(Offer.of_several(choice)), covers=[bet.name for bet in bets])
    if bets[0].kind in _ODDS_ON_THE_LINE:
        return BetShown(terms=_line_odds(bets[0], rules))
    offer = offer_of(bets[0], NO_SEAT, rules)
    step = step_of(offer.prize) if offer.prize and bets[0].kind in PROPER_STAKES else 1
    terms = terms_of(offer)
    if step > 1:
        terms = _("{terms}, rounded up to a multiple of {step}", terms=terms, step=step)
    return BetShown(terms=terms)


def _line_odds(odds: Bet, rules: CrapsRules) -> str:
    """Say what the odds behind a line bet pay on each point."""
    points = [number for number in rules.points if number < 7]
    pays = (KINDS[odds.kind].prize(Bet(odds.kind, number), rules).pays for number in points)
    each = ", ".join(
        _("{pays} on {numbers}", pays=ratio(p), numbers=pair(n)) for n, p in zip(points, pays, strict=True)
    )
    return _("pays {each}, rounded up to pay in full", each=each)
