"""The SQLite connection: all that is particular to that engine."""

import sqlite3
from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.widening import widened

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[Row]]
"""SQL, and the rows to run it with."""


_ROWS_A_PIECE = 1_000
_RESTORE = "Stop Croupier, and put a backup back with `croupier restore`."


class StoreError(Exception):
    """The database cannot be used. The message says why, for the host."""


class Driver:
    def __init__(self, connection: aiosqlite.Connection, resources: AsyncExitStack) -> None:
        self._connection = connection
        self._resources = resources
        self._damage = ""

    @classmethod
    async def open(cls, path: Path) -> "Driver":
        """Open the database for writing, which only one process at a time may do."""
        async with AsyncExitStack() as resources:
            try:
                resources.enter_context(locked(path))
                connection = await resources.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None, cached_statements=512)
                )
                await connection.execute_fetchall("PRAGMA journal_mode = WAL")
                await connection.execute_fetchall("PRAGMA synchronous = FULL")
                # Without this, macOS leaves a commit in the drive's own cache.
                await connection.execute_fetchall("PRAGMA fullfsync = ON")
                # 16 MB. The default of 2 MB thrashes on the index of a large server's members.
                await connection.execute_fetchall("PRAGMA cache_size = -16384")
                # Erased names must not linger in the file's free space.
                await connection.execute_fetchall("PRAGMA secure_delete = FAST")
            except (OSError, sqlite3.Error) as error:
                raise StoreError(f"The database {path} cannot be opened: {error}.") from error
            return cls(connection, resources.pop_all())

    @classmethod
    async def open_to_read(cls, path: Path) -> "Driver":
        """Any number of these can be open beside the writer."""
        resources = AsyncExitStack()
        try:
            connecting = aiosqlite.connect(read_only(path), uri=True, isolation_level=None)
            return cls(await resources.enter_async_context(connecting), resources)
        except sqlite3.Error as error:
            raise StoreError(f"The database {path} cannot be opened: {error}.") from error

    async def stream(self, sql: str, *values: object) -> AsyncGenerator[list[Row], None]:
        """A long result in pieces, between which the event loop gets its turn."""
        with self._reporting("read"):
            async with self._connection.execute(sql, values) as cursor:
                while rows := await cursor.fetchmany(_ROWS_A_PIECE):
                    yield [tuple(row) for row in rows]

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with self._reporting("read"):
            return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def commit(self, statements: Iterable[Statement]) -> None:
        """Run the statements as one transaction."""
        if self._damage:
            raise StoreError(self._damage)
        wide = [statement for sql, rows in statements for statement in widened(sql, rows)]
        with self._reporting("written"):
            # One call, as each await would queue on a busy event loop. aiosqlite has no public way to.
            await self._connection._execute(_transact, self._connection._conn, wide)  # type: ignore[no-untyped-call]

    async def close(self) -> None:
        await self._resources.aclose()

    @contextmanager
    def _reporting(self, done: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
            ):
                # Writing on could spread the damage.
                self._damage = f"The database is damaged: {error}. {_RESTORE}"
                raise StoreError(self._damage) from error
            raise StoreError(f"The database cannot be {done}: {error}.") from error


def _transact(connection: sqlite3.Connection, statements: list[Statement]) -> None:
    try:
        connection.execute("BEGIN IMMEDIATE")
        for sql, rows in statements:
            if len(rows) == 1:
                connection.execute(sql, rows[0])
            else:
                connection.executemany(sql, rows)
        connection.commit()
    except BaseException:
        # After a full disk SQLite has rolled back already: the method allows that, the SQL does not.
        connection.rollback()
        raise


def read_only(path: Path) -> str:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Check CROUPIER_DATABASE.")
    return f"{path.resolve().as_uri()}?mode=ro"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the right to write a database, through a file beside it."""
    full = path.resolve()
    lock = FileLock(full.with_name(f"{full.name}.lock"), blocking=False, thread_local=False)
    try:
        full.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise StoreError(
            f"Another Croupier is using {path}, so nothing was changed. Stop it first."
        ) from None
    except OSError as error:
        raise StoreError(f"The database {path} cannot be opened: {error}.") from error
    try:
        yield
    finally:
        lock.release()
