"""The SQLite connection: all that is particular to that engine."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[Row]]
"""SQL, and the rows to run it with."""


class StoreError(Exception):
    """The database cannot be used. The message says why, for the host."""


class Driver:
    def __init__(self, connection: aiosqlite.Connection, resources: AsyncExitStack) -> None:
        self._connection = connection
        self._resources = resources

    @classmethod
    async def open(cls, path: Path) -> "Driver":
        """Open the database for writing, which only one process at a time may do."""
        async with AsyncExitStack() as resources:
            try:
                resources.enter_context(_lock_beside(path))
                connection = await resources.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await connection.execute_fetchall("PRAGMA journal_mode = WAL")
                await connection.execute_fetchall("PRAGMA synchronous = FULL")
            except Timeout:
                raise StoreError(f"Another Croupier is using {path}. Stop it first.") from None
            except (OSError, sqlite3.Error) as error:
                raise StoreError(f"The database {path} cannot be opened: {error}.") from error
            return cls(connection, resources.pop_all())

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        try:
            return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]
        except sqlite3.Error as error:
            raise StoreError(f"The database cannot be read: {error}.") from error

    async def commit(self, statements: Iterable[Statement]) -> None:
        """Run the statements as one transaction."""
        try:
            await self._connection.execute("BEGIN IMMEDIATE")
            for sql, rows in statements:
                if len(rows) == 1:
                    await self._connection.execute(sql, rows[0])
                elif rows:
                    await self._connection.executemany(sql, rows)
            await self._connection.commit()
        except BaseException as error:
            # After a full disk SQLite has rolled back already: the method allows that, the SQL does not.
            await self._connection.rollback()
            if isinstance(error, sqlite3.Error):
                raise StoreError(f"The database cannot be written: {error}.") from error
            raise

    async def close(self) -> None:
        await self._resources.aclose()


def _lock_beside(path: Path) -> FileLock:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(f"{path.name}.lock"), blocking=False, thread_local=False)
