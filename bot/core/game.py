"""The contract between a game and the service that hosts it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from bot.core.actions import Action, Command
from bot.core.bets import Offer
from bot.core.chips import Transfer
from bot.core.events import Event, Played
from bot.core.house import House
from bot.core.model import Model
from bot.core.refusal import Refusal
from bot.core.table import Seat, Table

R = TypeVar("R")


class ResultStream(Protocol):
    def __call__(self, index: int, outcomes: Sequence[R], /) -> R:
        """This action's `index`-th result: one of `outcomes`, each as likely as any other."""


@dataclass(frozen=True, slots=True)
class Moment:
    """All that an action needs from the world."""

    now: float
    funds: Mapping[int, int]
    """The wallet of each seated player, and of the one who acts."""
    results: ResultStream
    buy_in: int | None = None
    """What is left of a buy-in from an earlier seat, if the one who acts has no seat."""


@dataclass(frozen=True, slots=True)
class Transition:
    table: Table[Any]
    transfers: tuple[Transfer, ...]
    events: tuple[Event, ...]
    deadline: float | None
    """When the table next needs a Tick. None once the game is over."""
    results: tuple[Played, ...]
    """One for each result taken from the stream."""
    refusal: Refusal | None = None
    """Set when the action is turned down although part of it stands."""


class Game(Protocol):
    name: str
    table_type: type[Any]
    lessons: int
    """For how many results a player counts as new to the game."""

    @property
    def rule_sets(self) -> tuple[str, ...]: ...

    def model(self, house: House, rule_set: str | None = None) -> Model:
        """The game under a server's payouts, by default with its default rule set."""

    def open(self, house: House, command: Command | None, now: float) -> Table[Any]:
        """The empty table that `command` would open."""

    def apply(self, table: Any, action: Action, moment: Moment) -> Transition:  # noqa: ANN401
        """Decide an action, or raise a Refusal. Changes nothing that it is given."""

    def offers(self, table: Any, seat: Seat[Any] | None) -> list[Offer]:  # noqa: ANN401
        """The bets that the table takes at this stage, from a seat or a newcomer, given the chips."""
