"""/casino overview on a large server, against one a tenth of its size."""

import asyncio
import random
import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.casinos import accepted, open_casino
from benchmarks.figures import Figure
from benchmarks.large_server import TRANSFERS, WALLETS, cache, fill
from bot.core.chips import GIFTS, MINT, Reason, Transfer
from bot.core.parsing.durations import DAY
from bot.features.overview import words
from bot.features.overview.commands import ShowOverview
from bot.store.totals import Tally, day_of
from bot.text.formatting import ChipName

_CALLS, _DAYS = 30, 90
_TRANSFERS_A_GIFT = 25


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        times = asyncio.run(_time_both(Path(folder)))
    for days, (small, large) in times.items():
        ratio = f"{large / small:.2f}x a tenth of each ({large:.1f} against {small:.1f} ms)"
        name = f"An overview of {days} days at 100,000 wallets and 5 million transfers"
        yield Figure(name, ratio, "2x or less", large <= 2 * small)


async def _time_both(folder: Path) -> dict[int, list[float]]:
    casinos, times = [], {}
    for share in (10, 1):
        await fill(path := folder / f"{share}.db", WALLETS // share, TRANSFERS // share)
        add_totals(path, TRANSFERS // share // _TRANSFERS_A_GIFT)
        casinos.append(await open_casino(path))
    cache(folder)
    for days in (7, _DAYS):
        seen: list[list[float]] = [[], []]
        for _ in range(_CALLS):
            for casino, spent in zip(casinos, seen, strict=True):
                started = time.perf_counter()
                words.overview(await accepted(casino, ShowOverview(days), 1), ChipName(), None)
                spent.append((time.perf_counter() - started) * 1000)
        times[days] = [statistics.median(spent) for spent in seen]
    for casino in casinos:
        await casino.close()
    return times


def add_totals(path: Path, gifts: int) -> None:
    """Store the totals of this many gifts and dailies, and of players who return after every gap."""
    chance, tally, now = random.Random(1), Tally(), int(time.time())  # noqa: S311
    with closing(sqlite3.connect(path)) as connection, connection:
        accounts = [account for (account,) in connection.execute("SELECT account FROM wallets")]
        for _ in range(gifts):
            at, (giver, taker) = now - chance.randrange(_DAYS) * DAY, chance.sample(accounts, 2)
            taker = chance.choice((taker, chance.choice(accounts[: len(accounts) // 100])))
            tally.add(1, at, Transfer(MINT, giver, 250, giver, Reason.DAILY))
            tally.add(1, at, Transfer(GIFTS, taker, chance.randint(1, 2_000), taker, Reason.GIFT, str(giver)))
        for sql, rows in tally.saving():
            connection.executemany(sql, rows)
        days = range(day_of(now) - _DAYS, day_of(now))
        visits = [(day, last_day, len(accounts) // 1_000) for day in days for last_day in range(days[0], day)]
        connection.executemany("INSERT INTO daily_players VALUES (1, ?, ?, ?)", visits)
