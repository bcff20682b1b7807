"""A roulette table's state, and the commands and events that only roulette has."""

from dataclasses import dataclass
from typing import ClassVar

from bot.core import actions
from bot.core.events import Event, Played
from bot.core.table import Seat, Table
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.rule_sets import Mode, RouletteRules

SKIPS_ALLOWED = 2
CROWD = 5
"""This many Active seats turn a table whose mode nobody chose into a shared one."""
RECENT_SPINS = 10


@dataclass(frozen=True, kw_only=True)
class RouletteTable(Table[Bet]):
    rules: RouletteRules
    seats: tuple[Seat[Bet], ...] = ()
    mode: Mode = Mode.TURNS
    mode_chosen: bool = False
    spins_at: float | None = None
    """When the turn, or the shared countdown, runs out."""
    recent: tuple[int, ...] = ()
    winners: tuple[tuple[int, int], ...] = ()
    """The number of each seat whose own last spin won, and that spin's pocket, for a parlay."""

    @property
    def terms(self) -> dict[str, object]:
        return super().terms | {"mode": (self.mode, self.mode_chosen)}

    def is_locked(self, bet: Bet) -> bool:
        return bet.in_prison


@dataclass(frozen=True)
class Join(actions.Join):
    mode: Mode | None = None


@dataclass(frozen=True)
class Spin(actions.Command):
    pass


@dataclass(frozen=True)
class Clear(actions.Command):
    on: str | None = None
    """The bets that it applies to. None means all of them."""


@dataclass(frozen=True)
class Double(actions.Command):
    on: str | None = None
    """The bets that it applies to. None means all of them."""

    @property
    def stake_varies(self) -> bool:
        return True


@dataclass(frozen=True)
class Spun(Played):
    pocket: int


@dataclass(frozen=True)
class SpinCalled(Event):
    account: int
    waiting_for: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    account: int


@dataclass(frozen=True)
class TurnSkipped(Event):
    is_news: ClassVar[bool] = True

    account: int


@dataclass(frozen=True)
class WentShared(Event):
    is_news: ClassVar[bool] = True
