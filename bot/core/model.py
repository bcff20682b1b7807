"""A game without its players: all that exact odds and simulations need to know of it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol, runtime_checkable

from bot.core.bets import Choice, Decision
from bot.core.settings import Rules

# A model's bets and results are its game's own, and mean nothing to its users.
# ruff: noqa: ANN401


Draws = Callable[[int], Any]
"""A function that takes a count, and returns a numpy array of random positions in a model's `outcomes`."""


class _Bets(Protocol):
    """What every model has. It is frozen and picklable, and calls the code that settles bets at the table."""

    def __hash__(self) -> int: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def outcomes(self) -> Sequence[Any]:
        """The equally likely results of a spin, a throw or a card."""

    def prize(self, bet: Any) -> Decision | None:
        """Return the bet's smallest win, if that is known before it is made."""

    def parse(self, typed: str) -> Choice[Any]:
        """Read one bet, as if the player held whatever it must go behind."""

    def spell_out(self, names: Sequence[str]) -> list[str]:
        """Return the names in a list of bets, each as it would have to be typed alone."""

    def catalogue(self) -> list[Choice[Any]]:
        """Return one of each bet that has odds of its own."""

    def example(self, payout: str) -> Choice[Any] | None:
        """Return a bet that this line of the payouts pays, if these rules have one."""

    def payouts_of(self, choice: Choice[Any]) -> list[str]:
        """Return the lines of the payouts that a player would mean by naming this bet."""


class ChanceModel(_Bets, Protocol):
    """A game in which chance alone decides a bet. `bot/odds/` solves and simulates it from these steps."""

    def advance(self, point: int | None, result: Any) -> tuple[int | None, str | None]:
        """Return the point after a result, and the name of the way it ends the round, if the game has such
        names.
        """

    def enter(self, bet: Any, point: int | None) -> Any | None:
        """Return the bet as it would be made at this point, or None if it must wait."""

    def heeds_point(self, bet: Any) -> bool:
        """Return whether the point can change what becomes of a bet that has been made."""

    def resolve(self, bet: Any, point: int | None, result: Any) -> Any | Decision: ...


@runtime_checkable
class StrategyModel(_Bets, Protocol):
    """A game in which the player makes moves too. It works out best play, and plays by it, itself."""

    def has_moves(self, choice: Choice[Any]) -> bool:
        """Return whether the way that this bet is played changes its odds."""

    def chances(self, choice: Choice[Any]) -> dict[Fraction, Fraction]:
        """Return the exact chance of each net result with best play, for each chip of the first stake."""

    def play(self, choice: Choice[Any], rounds: int, draws: Draws) -> Mapping[Fraction, int]:
        """Deal this many rounds, play them best, and count each net result."""


Model = ChanceModel | StrategyModel
