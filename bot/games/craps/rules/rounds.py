"""The exact odds of a craps round itself, whatever is bet on it."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from bot.games.craps.rules.dice import THROWS, Call, call_of


@dataclass(frozen=True)
class RoundOdds:
    endings: dict[Call, Fraction]
    """The chance of each way for a round to end."""
    points: dict[int, Fraction]
    """The chance that the come-out sets each point."""
    made: dict[int, Fraction]
    """The chance of making each point before a 7."""
    throws: Fraction
    """How many throws a round takes, on average."""

    @property
    def throws_per_shooter(self) -> Fraction:
        return self.throws / self.endings[Call.SEVEN_OUT]


@cache
def round_odds(points: tuple[int, ...]) -> RoundOdds:
    """Work out the odds of a round in which these totals can become the point."""
    endings: dict[Call, Fraction] = {}
    chances, made, throws = {}, {}, Fraction(1)
    for call, ways in Counter(call_of(None, throw, points) for throw in THROWS).items():
        if call.ends_round:
            endings[call] = Fraction(ways, len(THROWS))
    for point in points:
        calls = Counter(call_of(point, throw, points) for throw in THROWS)
        deciding = calls[Call.POINT_MADE] + calls[Call.SEVEN_OUT]
        chances[point] = Fraction(calls[Call.POINT_MADE], len(THROWS))
        made[point] = Fraction(calls[Call.POINT_MADE], deciding)
        throws += chances[point] * Fraction(len(THROWS), deciding)
    endings[Call.POINT_MADE] = sum((chances[point] * made[point] for point in points), Fraction(0))
    endings[Call.SEVEN_OUT] = 1 - sum(endings.values(), Fraction(0))
    return RoundOdds({call: endings[call] for call in Call if call in endings}, chances, made, throws)
