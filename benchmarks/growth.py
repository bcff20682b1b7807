"""Time per bet on a large server, against the same on an empty database."""

import asyncio
import itertools
import random
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bettors import bettors_at
from benchmarks.casinos import accepted, fund
from benchmarks.crowd import PLAYERS
from benchmarks.figures import Figure, medians, ratio
from benchmarks.large_server import TRANSFERS, WALLETS, cache, fill
from bot.features.admin.commands import ChangeSettings

_CROWDS, _TIMES = 10, 5


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder, runs = Path(name), itertools.count()
        asyncio.run(fill(folder / "large.db", WALLETS, TRANSFERS))
        cache(folder)
        found = medians(lambda: _run(folder, next(runs)))
    large, empty = found["large"], found["empty"]
    yield Figure(
        "Time per bet at 100,000 wallets and 5 million transfers, against an empty database",
        ratio(large, empty, "µs"),
        "2x or less",
        large <= 2 * empty,
    )


async def _run(folder: Path, run: int) -> dict[str, float]:
    """Crowd after crowd sits down and bets. They come from all over the ledger, and none is in memory."""
    found, users = {}, random.Random(run).sample(range(1, WALLETS + 1), PLAYERS * _CROWDS)  # noqa: S311
    for name, database in (("empty", folder / f"empty-{run}.db"), ("large", folder / "large.db")):
        async with bettors_at(database) as bettors:
            await fund(bettors.casino, 1, ((user, 1_000 + user) for user in users))
            await accepted(bettors.casino, ChangeSettings({"mode": "shared"}), 1)
        seconds = 0.0
        for crowd in range(_CROWDS):
            async with bettors_at(database, users=users[crowd::_CROWDS]) as bettors:
                await bettors.casino.abandon(1)
                seconds += await bettors.everyone(bettors.bet, _TIMES)
        found[name] = seconds / (len(users) * _TIMES) * 10**6
    return found
