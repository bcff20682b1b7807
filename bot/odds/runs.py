"""A simulation's size and its result. Free of numpy, which only the process that simulates loads."""

import math
from dataclasses import dataclass
from fractions import Fraction

from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.odds.exact import Odds

USUAL_ROUNDS = 1_000_000
MOST_ROUNDS = 100_000_000

Z_95 = 1.959964
_NEGLIGIBLE_VARIANCE = Fraction(1, 100)
"""A result with less than this share of the variance hardly moves the average, however seldom it comes."""


@dataclass(frozen=True)
class Run:
    odds: Odds
    results: dict[Fraction, int]
    """How often each net result came."""
    calls: dict[str, int]
    throws: int
    averages: list[tuple[int, float]]
    """The average net result after more and more rounds."""

    @property
    def rounds(self) -> int:
        return sum(self.results.values())

    @property
    def edge(self) -> Fraction:
        return -sum((net * count for net, count in self.results.items()), Fraction(0)) / self.rounds

    @property
    def win(self) -> Fraction:
        return Fraction(sum(count for net, count in self.results.items() if net > 0), self.rounds)

    @property
    def is_short(self) -> bool:
        """Whether some result is too rare, in this many rounds, for the band to be trusted."""
        edge, least = self.odds.edge, self.odds.variance * _NEGLIGIBLE_VARIANCE
        nets = {net: p for net, p in self.odds.chances.items() if (net + edge) ** 2 * p >= least}
        return self.rounds * min(nets[min(nets)], nets[max(nets)]) < 10

    def margin(self, rounds: int) -> float:
        """How far from the exact value 95% of runs of this length end, by the normal approximation."""
        return Z_95 * math.sqrt(self.odds.variance / rounds)


def parse_rounds(typed: str | None) -> int:
    if typed is None:
        return USUAL_ROUNDS
    rounds = amount_of(parse_amount(typed, allow_zero=True), on_hand=MOST_ROUNDS, most=MOST_ROUNDS)
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("rounds_out_of_range", most=MOST_ROUNDS)
    return rounds
