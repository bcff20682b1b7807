"""The two formats of a table. A format says where a seat's chips come from, and when the game ends."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from bot.core.copying import replace
from bot.core.events import Departure
from bot.core.game import Moment
from bot.core.layout import Layout
from bot.core.refusal import Refusal
from bot.core.table import FEWEST_ENTRANTS, TABLE_IDLE_SECONDS, Seat, Table

T = TypeVar("T", bound=Table[Any])
Seats = Iterable[Seat[Any]]


class OpenPlay:
    """Anyone may sit down, and bets from their wallet or a buy-in. The game ends when nobody is Active."""

    uses_wallets = True
    seats_idle = True

    def layout(self, table: Table[Any], moment: Moment) -> Layout[Any]:
        return Layout(table.seats, moment)

    def check_player(self, seat: Seat[Any] | None, game: str) -> None:
        """Raise a Refusal if the player with this seat, or with none, may not make a move."""

    def waits_for(self, chosen: Seats, able_to_play: Seats) -> Seats:
        """Return the seats that an early round waits for. `chosen` are those that the game would pick."""
        return chosen

    def after_result(self, table: T, layout: Layout[Any], bettors: Sequence[int], now: float) -> T:
        return replace(table, played=table.played + 1, closes_at=now + TABLE_IDLE_SECONDS)

    def after_round(self, table: T, layout: Layout[Any], bettors: Sequence[int]) -> tuple[T, bool]:
        """Return the table after a result that the players called, and whether that result was its last."""
        return table, False

    def goes_on(self, layout: Layout[Any]) -> bool:
        return bool(layout.active)

    def eject(self, layout: Layout[Any], seat: Seat[Any]) -> Departure | None:
        """Note that an admin has ejected a player. Return why they leave, or None if they had left."""
        return Departure.LEFT if seat.active else None


class ContestPlay(OpenPlay):
    """Only entrants play, from equal stacks. The game ends after its last round, or when one has chips."""

    uses_wallets = False
    seats_idle = False

    def layout(self, table: Table[Any], moment: Moment) -> Layout[Any]:
        stacks = {seat.account: table.funds(seat, wallet=0) for seat in table.seats}
        return Layout(table.seats, moment._replace(funds=stacks))

    def check_player(self, seat: Seat[Any] | None, game: str) -> None:
        if seat is None or seat.is_out:
            raise Refusal("entrants_only", game=game)

    def waits_for(self, chosen: Seats, able_to_play: Seats) -> Seats:
        return able_to_play

    def after_result(self, table: T, layout: Layout[Any], bettors: Sequence[int], now: float) -> T:
        for account in bettors:
            layout.change(account, last_bet_in=table.played + 1)
        # Throws with no bet down do not keep a contest going.
        closes_at = now + TABLE_IDLE_SECONDS if bettors else table.closes_at
        return replace(table, played=table.played + 1, closes_at=closes_at)

    def after_round(self, table: T, layout: Layout[Any], bettors: Sequence[int]) -> tuple[T, bool]:
        assert table.contest is not None
        if not bettors:
            return table, False
        for account in bettors:
            layout.change(account, rounds_bet=layout[account].rounds_bet + 1)
        contest = replace(table.contest, played=table.contest.played + 1)
        table = replace(table, contest=contest, seats=layout.seats)
        return table, is_decided(table)

    def goes_on(self, layout: Layout[Any]) -> bool:
        # Entrants who have stepped away may come back.
        return sum(not seat.is_out for seat in layout.seats) >= FEWEST_ENTRANTS

    def eject(self, layout: Layout[Any], seat: Seat[Any]) -> Departure:
        layout.change(seat.account, is_out=True)
        return Departure.REMOVED


def format_of(table: Table[Any]) -> OpenPlay:
    return ContestPlay() if table.contest else OpenPlay()


def is_decided(table: Table[Any]) -> bool:
    """Return whether the round that has just been played ends the table's contest."""
    assert table.contest is not None
    left = [seat for seat in table.seats if not table.is_bust(seat)]
    has_winner = len(left) <= 1 and all(seat.has_bet for seat in left)
    return has_winner or table.contest.played >= table.contest.rounds
