"""What a bet is to every game: a spot, a stake, and the way it is decided."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Protocol, Self, TypeVar

from bot.core.chips import ratio


class Bet(Protocol):
    """A frozen, hashable value that says what is bet on, and how far along the bet is."""

    @property
    def name(self) -> str:
        """The bet spelled out, as a player could type it."""

    @property
    def remark(self) -> str:
        """What its name leaves out of its state, in a few words. Usually empty."""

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
    """Whether its parts are exempt from the table minimum."""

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

    def __str__(self) -> str:
        return ratio(self.pays) + (" less commission" if self.commission else "")

    @property
    def net(self) -> Fraction:
        return self.returned - 1 + self.pays - self.commission

    def winnings(self, stake: int) -> int:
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
    terms: str
    unit: int

    @classmethod
    def of(cls, choice: Choice[Any], prize: Decision | None = None, best: Fraction | None = None) -> "Offer":
        """A choice of several parts has no prize. `best` is the highest of the bet's payouts."""
        if prize is None:
            return cls(choice.name, f"{len(choice.parts)} bets, in multiples of {choice.unit}", choice.unit)
        more = f", up to {ratio(best)}" if best and best > prize.pays else ""
        return cls(choice.name, f"pays {prize}{more}", 1)
