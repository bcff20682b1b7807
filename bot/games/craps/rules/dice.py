"""Two dice, and the round that they play."""

from enum import StrEnum
from typing import NamedTuple

FACES = (1, 2, 3, 4, 5, 6)
USUAL_POINTS = (4, 5, 6, 8, 9, 10)


class Throw(NamedTuple):
    first: int
    second: int

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def label(self) -> str:
        return f"{self.first}-{self.second}"

    @property
    def is_hard(self) -> bool:
        return self.first == self.second


THROWS = tuple(Throw(first, second) for first in FACES for second in FACES)
"""The 36 equally likely ways for the dice to land."""


class Call(StrEnum):
    """What a throw means for the round."""

    NATURAL = "natural"
    CRAPS = "craps"
    POINT_SET = "point set"
    NO_DECISION = "no decision"
    POINT_MADE = "point made"
    SEVEN_OUT = "seven-out"

    @property
    def ends_round(self) -> bool:
        return self not in (Call.POINT_SET, Call.NO_DECISION)


def call_of(point: int | None, throw: Throw, points: tuple[int, ...]) -> Call:
    """Call a throw. `point` is None on the come-out; `points` are the totals that can become one."""
    if point is None:
        if throw.total in points:
            return Call.POINT_SET
        return Call.NATURAL if throw.total in (7, 11) else Call.CRAPS
    if throw.total == point:
        return Call.POINT_MADE
    return Call.SEVEN_OUT if throw.total == 7 else Call.NO_DECISION


def point_after(point: int | None, throw: Throw, points: tuple[int, ...]) -> int | None:
    return None if call_of(point, throw, points).ends_round else point or throw.total


def true_odds(number: int) -> tuple[int, int]:
    """Count the ways to throw a 7, and the ways to throw this number."""
    return 6, 6 - abs(number - 7)
