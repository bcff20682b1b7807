"""Bets stored a second on PostgreSQL, against raw asyncpg writing the very same rows."""

import time
import uuid
from collections.abc import Iterator
from functools import partial

import asyncpg

from benchmarks.bettors import Batch, bettors_at
from benchmarks.crowd import PLAYERS
from benchmarks.figures import Figure, medians, ratio
from benchmarks.storing import TIMES
from bot.store.engines.location import PostgresUrl
from bot.store.engines.postgres.connecting import Connection
from bot.store.engines.postgres.dialect import translated
from loopback.postgres import programs, throwaway_postgres


def measure() -> Iterator[Figure]:
    if programs() is None:
        yield Figure("PostgreSQL", "not measured, as it is not installed", "0.4x or more", reached=False)
        return
    with throwaway_postgres() as server:
        for servers in (1, 50):
            found = medians(partial(_run, server.url, servers))
            ours, raw = found["ours"], found["raw"]
            name = f"Whole bets stored on PostgreSQL, on {servers} server{'s' * (servers > 1)}"
            yield Figure(
                f"{name}, against raw asyncpg",
                ratio(ours, raw, "a second"),
                "0.4x or more",
                ours >= 0.4 * raw,
            )
    disk = f"{found['actions']:.0f} bytes an action and {found['transfers']:.0f} a transfer"
    yield Figure("Its disk, indexes included", disk)


async def _run(url: str, servers: int) -> dict[str, float]:
    admin, root = await asyncpg.connect(url), url.rpartition("/")[0]
    ours, copy = (f"b{uuid.uuid4().hex}" for _ in range(2))
    await admin.execute(f"CREATE DATABASE {ours}")
    async with bettors_at(PostgresUrl(f"{root}/{ours}"), servers) as bettors:
        await bettors.sit_down()
    await admin.execute(f"CREATE DATABASE {copy} TEMPLATE {ours}")
    await admin.close()
    async with bettors_at(PostgresUrl(f"{root}/{ours}"), servers) as bettors:
        # Each player's first bet reads their wallet, and prepares the statements.
        batches = bettors.record()
        await bettors.everyone(bettors.bet)
        first = len(batches)
        seconds = await bettors.everyone(bettors.bet, TIMES)
    connection = await asyncpg.connect(f"{root}/{copy}")
    await _raw(connection, batches[:first])
    raw = await _raw(connection, batches[first:])
    sizes = {
        table: await connection.fetchval(f"SELECT pg_total_relation_size('{table}') / COUNT(*) FROM {table}")  # noqa: S608
        for table in ("actions", "transfers")
    }
    await connection.close()
    return sizes | {"ours": PLAYERS * TIMES / seconds, "raw": PLAYERS * TIMES / raw}


async def _raw(connection: Connection, batches: list[Batch]) -> float:
    ready = [[(translated(sql), rows) for sql, rows in batch] for batch in batches]
    started = time.perf_counter()
    for batch in ready:
        async with connection.transaction():
            for sql, rows in batch:
                await connection.executemany(sql, rows)
    return time.perf_counter() - started
