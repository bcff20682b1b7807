"""A game without its players: all that exact odds and simulations need to know of it."""

from collections.abc import Sequence
from typing import Any, Protocol

from bot.core.bets import Choice, Decision
from bot.core.settings import Rules

# A model's bets and results are its game's own, and mean nothing to its users.
# ruff: noqa: ANN401


class Model(Protocol):
    """Frozen and picklable. Its methods call the code that the table itself settles bets with."""

    def __hash__(self) -> int: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def outcomes(self) -> Sequence[Any]:
        """The equally likely results of a spin or throw."""

    def advance(self, point: int | None, result: Any) -> tuple[int | None, str | None]:
        """The point after a result, and the name of the way it ends the round, if the game has such names."""

    def enter(self, bet: Any, point: int | None) -> Any | None:
        """The bet as it would be made at this point, or None if it must wait."""

    def resolve(self, bet: Any, point: int | None, result: Any) -> Any | Decision: ...

    def prize(self, bet: Any) -> Decision | None:
        """The bet's smallest win, if that is known before it is made."""

    def parse(self, typed: str) -> Choice[Any]:
        """Read one bet, as if the player held whatever it must go behind."""

    def spell_out(self, names: Sequence[str]) -> list[str]:
        """The names in a list of bets, each as it would have to be typed alone."""

    def catalogue(self) -> list[Choice[Any]]:
        """One of each bet that has odds of its own."""

    def example(self, payout: str) -> Choice[Any] | None:
        """A bet that this line of the payouts pays, if these rules have one."""

    def payouts_of(self, choice: Choice[Any]) -> list[str]:
        """The lines of the payouts that a player would mean by naming this bet."""
