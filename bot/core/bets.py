"""What a bet is to every game: a spot, a stake, and the way it is decided."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Protocol, Self, TypeVar


class Bet(Protocol):
    """A frozen, hashable value that says what is bet on, and how far along the bet is."""

    @property
    def name(self) -> str:
        """The bet's key, which is stored and can be typed. `bet_label` gives what is shown."""

    @property
    def spot(self) -> Self:
        """Where the bet lies. A player's stakes on one spot are one wager."""


B = TypeVar("B", bound=Bet)


@dataclass(frozen=True)
class Wager(Generic[B]):
    bet: B
    stake: int


@dataclass(frozen=True, slots=True)
class Choice(Generic[B]):
    """One name that a player typed: a single bet, or several that share the amount by weight."""

    name: str
    parts: tuple[tuple[B, int], ...]
    any_size: bool = False
    """Whether the choice's parts are exempt from the table minimum."""

    @classmethod
    def of(cls, bet: B, *, any_size: bool = False) -> "Choice[B]":
        return cls(bet.name, ((bet, 1),), any_size)

    @property
    def unit(self) -> int:
        """The smallest amount that divides into the parts."""
        return sum(weight for _, weight in self.parts)


@dataclass(frozen=True, slots=True)
class Decision:
    """How a bet ended, exactly, for each chip staked. Only `winnings` and `refund` round."""

    returned: Fraction
    pays: Fraction = Fraction(0)
    commission: Fraction = Fraction(0)
    stays_up: bool = False

    @property
    def net(self) -> Fraction:
        return self.returned - 1 + self.pays - self.commission

    def winnings(self, stake: int) -> int:
        if not self.pays:
            return 0
        commission = max(1, _part_of(stake, self.commission)) if self.commission else 0
        return max(0, _part_of(stake, self.pays) - commission)

    def refund(self, stake: int) -> int:
        return _part_of(stake, self.returned)


def _part_of(stake: int, part: Fraction) -> int:
    return stake * part.numerator // part.denominator


LOSES = Decision(returned=Fraction(0))
PUSHES = Decision(returned=Fraction(1))


def wins(pays: Fraction, *, commission: Fraction = Fraction(0), stays_up: bool = False) -> Decision:
    return Decision(PUSHES.returned, pays, commission, stays_up)


@dataclass(frozen=True, slots=True)
class Offer:
    """A bet that can be made now, as a menu shows it."""

    name: str
    parts: int
    unit: int
    """The amount staked must be a multiple of this."""
    prize: Decision | None = None
    """The bet's plainest win, or None if it has several parts."""
    best: Fraction | None = None
    """The bet's highest payout."""
    limits: tuple[int, int] | None = None
    """The least and the most that the bet's spot may hold, or None if it has several parts."""

    @classmethod
    def of_several(cls, choice: Choice[Any]) -> "Offer":
        return cls(choice.name, len(choice.parts), choice.unit)

    @classmethod
    def of_one(cls, bet: Bet, prize: Decision, best: Fraction, limits: tuple[int, int]) -> "Offer":
        return cls(bet.name, parts=1, unit=1, prize=prize, best=best, limits=limits)
