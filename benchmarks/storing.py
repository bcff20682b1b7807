"""Bets stored a second, against writing the very same rows without Croupier."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from benchmarks.bettors import Batch, bettors_at
from benchmarks.crowd import PLAYERS
from benchmarks.figures import Figure, medians, ratio
from bot.store.maintenance import backups

TIMES = 40
_ALONE = 1_000
_PRAGMAS = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16384"
)


def measure() -> Iterator[Figure]:
    for servers in (1, 50):
        found = medians(partial(_run, servers))
        ours, raw, alone = found["ours"], found["raw"], found["alone"]
        name = f"Whole bets stored on {servers} server{'s' * (servers > 1)}, against"
        yield Figure(f"{name} raw sqlite3", ratio(ours, raw, "a second"), "0.2x or more", ours >= raw / 5)
        yield Figure(f"{name} a commit per bet", ratio(ours, alone, "a second"))


async def _run(servers: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        database, copy = Path(folder, "ours.db"), Path(folder, "copy.db")
        async with bettors_at(database, servers) as bettors:
            await bettors.sit_down()
            backups.copy(database, copy)
            batches = bettors.record()
            seconds = await bettors.everyone(bettors.bet, TIMES)
            together = len(batches)
            for player in range(_ALONE):
                await bettors.bet(bettors.all[player % PLAYERS])
        raw = _raw(copy, batches[:together])
        return {
            "ours": PLAYERS * TIMES / seconds,
            "raw": PLAYERS * TIMES / raw,
            "alone": _ALONE / await _a_commit_each(copy, batches[together:]),
        }


def _raw(database: Path, batches: list[Batch]) -> float:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(_PRAGMAS)
        started = time.perf_counter()
        for batch in batches:
            connection.execute("BEGIN IMMEDIATE")
            for sql, rows in batch:
                connection.executemany(sql, rows)
            connection.commit()
        return time.perf_counter() - started


async def _a_commit_each(database: Path, bets: list[Batch]) -> float:
    """The usual way with aiosqlite: an await for each statement."""
    async with aiosqlite.connect(database, isolation_level=None) as connection:
        await connection.executescript(_PRAGMAS)
        started = time.perf_counter()
        for bet in bets:
            await connection.execute("BEGIN IMMEDIATE")
            for sql, rows in bet:
                await connection.executemany(sql, rows)
            await connection.commit()
        return time.perf_counter() - started
