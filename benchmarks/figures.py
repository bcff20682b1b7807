"""A measurement, and whether it reaches its target."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    target: str
    reached: bool


def median_rate(work: Callable[[], int], runs: int = 3) -> float:
    """Units a second, where `work` returns how many units it did."""
    rates = []
    for _ in range(runs):
        started = time.perf_counter()
        rates.append(work() / (time.perf_counter() - started))
    return statistics.median(rates)
