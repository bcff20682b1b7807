"""What happened at a table, for a front end to tell. Each game adds events of its own."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from bot.core.bets import Bet, Decision, Wager
from bot.core.groups import Group


@dataclass(frozen=True)
class Event:
    is_news: ClassVar[bool] = False
    """Whether the whole table should hear of it, and not just whoever acted."""


@dataclass(frozen=True)
class Seated(Event):
    account: int


@dataclass(frozen=True)
class Stayed(Event):
    """A player who already had an Active seat joined, or chose to keep playing."""

    account: int


@dataclass(frozen=True)
class ChoiceIgnored(Event):
    """A join asked for a mode or rule set, and the table was already open with another."""

    asked: str
    in_force: str


class Placement(NamedTuple):
    """One named bet of a command."""

    name: str
    amount: int
    prize: Decision | None = None
    """The bet's plainest win, or None if it has several parts."""
    total: int | None = None
    """The whole stake on the spot, if the bet was added to an earlier one."""
    pays_in_full_at: int | None = None
    """The nearest total that loses no fraction, if this one does."""
    parts: tuple[Wager[Any], ...] = ()


@dataclass(frozen=True)
class Placed(Event):
    account: int
    bets: tuple[Placement, ...]


@dataclass(frozen=True)
class TookBack(Event):
    account: int
    wagers: tuple[Wager[Any], ...]


@dataclass(frozen=True)
class Voided(Event):
    is_news: ClassVar[bool] = True

    account: int
    chips: int
    """What went back to the player."""
    lost: int = 0
    """The chips that did not go back, because they were on hands that were already bust."""


@dataclass(frozen=True)
class Misdealt(Voided):
    """A player's bets were voided because the seed of their round is lost."""


class Departure(Enum):
    LEFT = auto()
    BROKE = auto()
    IDLE = auto()
    SKIPPED = auto()
    REMOVED = auto()
    """The player was taken out of a contest."""


@dataclass(frozen=True)
class WentInactive(Event):
    is_news: ClassVar[bool] = True

    account: int
    why: Departure
    returned: int = 0
    riding: tuple[Wager[Any], ...] = ()


class BetResult(NamedTuple):
    """A wager that a result decided or moved."""

    wager: Wager[Any]
    net: int = 0
    moved_to: Bet | None = None
    stays_up: bool = False


@dataclass(frozen=True)
class PlayerResult:
    account: int
    bets: tuple[BetResult, ...]
    wallet: int
    groups: tuple[Group, ...] = ()
    """The player's groups as the result found them."""

    @cached_property
    def net(self) -> int:
        return sum(bet.net for bet in self.bets)


@dataclass(frozen=True)
class Played(Event):
    """The end of a round, such as a spin or a throw. `label` is the result as the records keep it."""

    label: str
    players: tuple[PlayerResult, ...]

    def hand(self) -> tuple[int, int] | None:
        """Return the shooter's account and how many throws they have had, in a game with a shooter."""
        return None


class Ending(StrEnum):
    """These values are stored, so they must not change."""

    EMPTY = auto()
    IDLE = auto()
    ADMIN = auto()
    ABANDONED = auto()
    MADE_WAY = auto()
    """A contest needs the table."""
    CONTEST_OVER = auto()


@dataclass(frozen=True)
class Ended(Event):
    """The game is over. `play_out` is what the bot drew to decide the bets that rode on."""

    why: Ending
    returned: int = 0
    play_out: tuple[Played, ...] = ()
