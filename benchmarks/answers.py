"""Bets answered through the loopback Discord: how many a second, and how soon while a simulation runs."""

import asyncio
import itertools
import statistics
import time
from collections.abc import Iterator

from benchmarks.crowd import CROUPIER, PLAIN, Crowd, crowd_at
from benchmarks.figures import Figure, medians, ratio

_WARM_UP_SECONDS, _SECONDS = 3, 10
_FLOOD = 500


def measure() -> Iterator[Figure]:
    found = medians(_run, worst=["picture gap"])
    ours, plain = found["ours"], found["plain"]
    yield Figure("Bets answered", ratio(ours, plain, "a second"), "0.5x or more", ours >= 0.5 * plain)
    gap = found["picture gap"]
    yield Figure("Longest wait for a table's picture meanwhile", f"{gap:.1f} s", "3 s or less", gap <= 3)
    busy, calm = found["busy"], found["calm"]
    yield Figure(
        "99th percentile answer at half that rate, while a simulation runs",
        ratio(busy, calm, "ms", 1),
        "2x or less",
        busy <= 2 * calm,
    )
    yield Figure(
        f"The same while one player sends {_FLOOD} bets a second", ratio(found["flooded"], calm, "ms", 1)
    )


async def _run() -> dict[str, float]:
    found = {}
    async with crowd_at(PLAIN) as crowd:
        found["plain"] = await _rate(crowd)
    async with crowd_at(CROUPIER) as crowd:
        found["ours"] = await _rate(crowd)
        found["picture gap"] = _longest_picture_gap(crowd, time.monotonic() - _SECONDS)
    for name in ("calm", "busy", "flooded"):
        async with crowd_at(CROUPIER, CROUPIER_FLOOD_RATE="10") as crowd:
            flood = asyncio.create_task(_flood(crowd, _FLOOD * (name == "flooded")))
            found[name] = await _slowest_in_100(crowd, found["ours"] / 2, simulating=name == "busy")
            flood.cancel()
            # A late one in any run must show, and a median could hide it.
            assert not crowd.discord.rest.late, "An interaction missed Discord's deadline"
    return found


async def _flood(crowd: Crowd, rate: int) -> None:
    while True:
        for _ in range(rate // 100):
            await crowd.discord.slash(10**6, crowd.tables[0], "roulette bet", amount="1", on="red")
        await asyncio.sleep(0.01)


async def _rate(crowd: Crowd) -> float:
    started = time.monotonic()
    await crowd.bet_flat_out(lambda: time.monotonic() > started + _WARM_UP_SECONDS)
    started, before = time.monotonic(), crowd.answered
    await crowd.bet_flat_out(lambda: time.monotonic() > started + _SECONDS)
    return (crowd.answered - before) / (time.monotonic() - started)


def _longest_picture_gap(crowd: Crowd, since: float) -> float:
    drawn = [(at, channel) for at, channel in crowd.discord.rest.pictures if at > since]
    times = (
        [since, *(at for at, channel in drawn if channel == t.id), time.monotonic()] for t in crowd.tables
    )
    return max(later - earlier for each in times for earlier, later in itertools.pairwise(each))


async def _slowest_in_100(crowd: Crowd, rate: float, *, simulating: bool) -> float:
    """Return the 99th percentile in ms. Simulations are queued on several servers, so one always runs."""
    asked = [
        await crowd.discord.slash(1, table, "craps simulate", on="pass", rounds="100m")
        for table in crowd.tables[: 8 * simulating]
    ]
    await crowd.bet_steadily(rate, _WARM_UP_SECONDS)
    waits = await crowd.bet_steadily(rate, _SECONDS)
    assert not (asked and all(simulation.answer.done() for simulation in asked)), "No simulation was running"
    return statistics.quantiles(waits, n=100)[-1] * 1000
