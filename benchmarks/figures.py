"""A measurement, and whether it reaches its target."""

import asyncio
import statistics
import time
from collections.abc import Callable, Collection, Coroutine, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

RUNS = ContextVar("runs", default=1)
"""How many times each comparison is made."""


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    target: str = ""
    """The figure's target, or nothing if it only explains another figure."""
    reached: bool = True


def medians(
    run: Callable[[], Coroutine[Any, Any, Mapping[str, float]]], worst: Collection[str] = ()
) -> dict[str, float]:
    """Return the medians of several runs, each of which measures its figures and their baselines in turn.

    For the names in `worst`, which are held to a hard limit, it gives the highest.
    """
    runs = [asyncio.run(run()) for _ in range(RUNS.get())]
    return {
        name: (max if name in worst else statistics.median)(found[name] for found in runs) for name in runs[0]
    }


def ratio(ours: float, baseline: float, unit: str, digits: int = 0) -> str:
    return f"{ours / baseline:.2f}x ({ours:,.{digits}f} against {baseline:,.{digits}f} {unit})"


def median_rate(work: Callable[[], int], runs: int = 3) -> float:
    """Units a second, where `work` returns how many units it did."""
    rates = []
    for _ in range(runs):
        started = time.perf_counter()
        rates.append(work() / (time.perf_counter() - started))
    return statistics.median(rates)
