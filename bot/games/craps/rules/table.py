"""A craps table's state, and the commands and events that only craps has."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from bot.core import actions
from bot.core.copying import replace
from bot.core.events import Event, Played
from bot.core.parsing.names import fold
from bot.core.table import Seat, Table
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dice import Call, Throw
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.kinds.base import Stage
from bot.games.craps.rules.names import ALL_OF_A_KIND, EVERYTHING
from bot.games.craps.rules.rule_sets import CrapsRules

RECENT_THROWS = 10


@dataclass(frozen=True, kw_only=True)
class CrapsTable(Table[Bet]):
    rules: CrapsRules
    seats: tuple[Seat[Bet], ...] = ()
    point: int | None = None
    last_point: int | None = None
    """The point that the last throw was made against."""
    round: tuple[int, ...] = ()
    """The totals thrown since the come-out, that one included."""
    recent: tuple[Throw, ...] = ()
    hand: int = 0
    """How many throws this shooter has had."""
    dice_wait_until: float = 0
    dice_move_at: float | None = None

    @property
    def stage(self) -> Stage:
        after_seven = bool(self.recent) and self.recent[-1].total == 7
        return Stage(self.point, self.hand == 0, after_seven)

    @property
    def awaited(self) -> list[Seat[Bet]]:
        """The seats that the dice wait for. Ask it of the table as it is `at` some time."""
        return list(filter(self.waits_for, self.seats))

    def waits_for(self, seat: Seat[Bet]) -> bool:
        is_other = seat.active and seat.account != self.turn
        return bool(self.dice_wait_until) and is_other and not (seat.ready or self.is_bust(seat))

    def at(self, now: float) -> "CrapsTable":
        """Return the table with no wait for the dice, if that is over by now."""
        # A wait longer than the rules' own means that the clock has been set back.
        is_on = 0 < self.dice_wait_until - now < self.rules.betting_seconds + 1
        return self if is_on else replace(self, dice_wait_until=0)

    def is_locked(self, bet: Bet) -> bool:
        return KINDS[bet.kind].is_locked(bet)


@dataclass(frozen=True)
class Join(actions.Join):
    shoot: bool = True


@dataclass(frozen=True)
class Roll(actions.Command):
    opens_table: ClassVar[bool] = True


@dataclass(frozen=True)
class Ready(actions.Command):
    pass


@dataclass(frozen=True)
class PassDice(actions.Command):
    pass


@dataclass(frozen=True)
class TakeDown(actions.Command):
    on: str
    amount: str | None = None


@dataclass(frozen=True)
class Regress(actions.Command):
    """Take each bet down `to` a total."""

    on: str
    to: str


@dataclass(frozen=True)
class MaxOdds(actions.Command):
    """Take full odds behind every flat bet that is on its number."""

    @property
    def stake_varies(self) -> bool:
        return True


@dataclass(frozen=True)
class Press(actions.Command):
    on: str
    amount: str | None = None

    @property
    def stake_varies(self) -> bool:
        points_at_several = fold(self.on) in (EVERYTHING, *ALL_OF_A_KIND)
        return self.amount is None or not self.amount.isdigit() or points_at_several


@dataclass(frozen=True)
class Raise(actions.Command):
    """Press each bet up `to` a total, or else `by` a share of its own stake or a number of units."""

    on: str
    to: str | None = None
    by: str = "half"

    @property
    def stake_varies(self) -> bool:
        return True


@dataclass(frozen=True)
class CallWorking(actions.Command):
    on: str
    working: bool | None


@dataclass(frozen=True)
class WorkingCalled(Event):
    account: int
    bets: tuple[Bet, ...]
    working: bool | None


@dataclass(frozen=True)
class NotRebet(Event):
    """The bets that a rebet left out, because they are not legal now."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Thrown(Played):
    throw: Throw
    call: Call
    point: int | None
    """The point that the throw was made against, or that it set."""
    round: tuple[int, ...]
    shooter: int | None
    throws: int

    def hand(self) -> tuple[int, int] | None:
        return None if self.shooter is None else (self.shooter, self.throws)


@dataclass(frozen=True)
class Readied(Event):
    account: int


class Handover(Enum):
    FREE = auto()
    SEVEN_OUT = auto()
    PASSED = auto()
    IDLE = auto()
    LEFT = auto()


@dataclass(frozen=True)
class DiceMoved(Event):
    is_news: ClassVar[bool] = True

    giver: int | None
    taker: int | None
    why: Handover
