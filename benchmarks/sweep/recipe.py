"""A recipe says how to take one action: the situation that it needs, and the steps that end with it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchmarks.sweep.stage import Stage

MOST_TRIES = 3


class NotMeasured(Exception):
    """An action was refused, failed, or could not be reached."""


class Step(ABC):
    name = ""
    """What the inventory calls this action."""

    @abstractmethod
    async def prepare(self, stage: "Stage", user: int) -> Awaitable[object]:
        """Do what should not be timed, such as finding a button, and return the action itself."""


class Situation:
    """Steps that recipes share. They start with no table, and are taken again only when they must be."""

    def __init__(self, *steps: Step, lasts: float = 200, stacked: bool = False) -> None:
        self.steps = steps
        self.lasts = lasts
        """The seconds for which no timer changes it."""
        self.stacked = stacked
        """Whether it needs the channel whose cards and dice are known."""


NO_TABLE = Situation()


class Recipe:
    """Only the last step is measured."""

    def __init__(
        self,
        *steps: Step,
        given: Situation = NO_TABLE,
        by: int | None = None,
        case: str = "",
        refusal: str = "",
        spoils: bool = False,
        grows: bool = False,
        sized: bool = True,
        lingers: bool = False,
        tries: int = MOST_TRIES,
    ) -> None:
        *self.setup, self.action = steps
        self.name = f"{self.action.name} ({case})" if case else self.action.name
        self.given, self.tries = given, tries
        self.by = by
        """Who takes the steps. By default it is a player who has not yet acted in the situation."""
        self.refusal = refusal
        """Words of a refusal that is the right answer at some sizes."""
        self.spoils = spoils
        """Whether the situation must be made again afterwards."""
        self.grows = grows
        """Whether the job itself grows with the size, as a spin's does and a bet's does not."""
        self.sized = sized
        """Whether the action touches the casino at all. If not, it is taken at only one size."""
        self.lingers = lingers
        """Whether to watch for long enough to see the next edit of a card."""
