"""Connections that only read."""

import asyncio
from collections.abc import AsyncGenerator

import asyncpg

from bot.store.engines.driver import ROWS_A_PIECE, Readable, Row, Snapshot
from bot.store.engines.postgres.connecting import (
    BY_INDEX,
    LONG_QUERY_SECONDS,
    OPTIONS,
    QUERY_SECONDS,
    Connection,
    connect,
    reporting,
)
from bot.store.engines.postgres.dialect import translated
from bot.store.engines.postgres.parameters import arguments

POOL_SIZE = 2


class PooledQueries(Readable):
    """A pool of connections that read. It connects as needed, so it outlasts a restart of the server."""

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> "PooledQueries":
        async def begin(connection: Connection) -> None:
            await connection.execute(BY_INDEX)

        async def leave_as_it_is(_: Connection) -> None:
            pass

        return cls(
            await asyncpg.create_pool(
                **arguments(url), min_size=0, max_size=POOL_SIZE, init=begin, reset=leave_as_it_is, **OPTIONS
            )
        )

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with reporting("read"):
            async with self._pool.acquire(timeout=QUERY_SECONDS) as connection:
                try:
                    rows = await connection.fetch(translated(sql), *values, timeout=QUERY_SECONDS)
                except (TimeoutError, asyncio.CancelledError):
                    connection.terminate()  # Else the pool would wait for a server that may be gone.
                    raise
        return [tuple(row) for row in rows]

    async def close(self) -> None:
        self._pool.terminate()


class PostgresSnapshot(Snapshot):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @classmethod
    async def open(cls, url: str, name: str) -> "PostgresSnapshot":
        connection = await connect(url, name, patience=LONG_QUERY_SECONDS)
        with reporting("read"):
            await connection.transaction(isolation="repeatable_read", readonly=True).start()
        return cls(connection)

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with reporting("read"):
            return [tuple(row) for row in await self._connection.fetch(translated(sql), *values)]

    async def stream(self, sql: str, *values: object) -> AsyncGenerator[list[Row], None]:
        with reporting("read"):
            cursor = await self._connection.cursor(translated(sql), *values)
            while rows := await cursor.fetch(ROWS_A_PIECE):
                yield [tuple(row) for row in rows]

    async def close(self) -> None:
        self._connection.terminate()
