"""What an action cost, and the targets that it is held to."""

from dataclasses import dataclass

MOST_WAIT = 20
"""The longest that another server's bet may wait, in its medians."""
STEP = 10
"""The larger size is this many times the smaller."""
NOISE, NOISE_SECONDS, NOISE_MEGABYTES = 1.5, 0.05, 10
"""Growth is a miss only beyond this factor, and this much more."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    wait: float
    """The longest wait of another server's bet, in seconds."""
    megabytes: float


@dataclass(frozen=True)
class Result:
    tries: tuple[Cost, ...]

    @property
    def best(self) -> Cost:
        """The least time and wait, as a hiccup only adds to those. Later tries reuse the first's memory."""
        seconds, wait = min(one.seconds for one in self.tries), min(one.wait for one in self.tries)
        return Cost(seconds, wait, self.tries[0].megabytes)

    def stalls(self, median: float) -> bool:
        return self.best.wait > MOST_WAIT * median

    def slows(self, smaller: "Result", *, grows: bool) -> bool:
        return self.best.seconds > _allowed(smaller.best.seconds, grows) + NOISE_SECONDS

    def swells(self, smaller: "Result", *, grows: bool) -> bool:
        return self.best.megabytes > _allowed(smaller.best.megabytes, grows) + NOISE_MEGABYTES


def _allowed(at_smaller_size: float, grows: bool) -> float:
    return at_smaller_size * NOISE * (STEP if grows else 1)
