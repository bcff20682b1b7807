"""The bet, the table and the moves."""

from dataclasses import dataclass

from bot.core.actions import Command
from bot.core.table import Seat, Table

CARDS = range(1, 14)


@dataclass(frozen=True)
class Hand:
    """The game's one bet."""

    name = "high card"

    @property
    def spot(self):
        return self


@dataclass(frozen=True, kw_only=True)
class HighCardTable(Table[Hand]):
    seats: tuple[Seat[Hand], ...] = ()
    swaps_allowed: int
    swaps_made: int = 0
    card: int | None = None
    hidden: int | None = None
    showing: bool = False
    moves_made: int = 0

    @property
    def is_mid_round(self):
        return self.card is not None

    def legal_moves(self, seat):
        if not self.card:
            return {"bet"}
        if not (seat and seat.wagers):
            return set()
        return {"show", "swap"} if self.swaps_made < self.swaps_allowed else {"show"}


@dataclass(frozen=True)
class Swap(Command):
    pass


@dataclass(frozen=True)
class Show(Command):
    pass
