"""The SQLite connection: all that is particular to that engine."""

import asyncio
import os
import secrets
import sqlite3
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import ClassVar

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.engines.bookmark import A_COPY, Bookmark, BookmarkFile, bookmark_path, check_own_log
from bot.store.engines.driver import (
    ROWS_A_PIECE,
    Driver,
    Prepare,
    Rejected,
    Row,
    Statement,
    StoreError,
    Taken,
)
from bot.store.engines.shards import Claim, Shards

_REJECTIONS = sqlite3.IntegrityError, sqlite3.DataError, sqlite3.ProgrammingError
_RESTORE = "Stop Croupier, and put a backup back with `croupier restore`."
_LOCKED_SECONDS = 0.7
"""How long a write waits for another program's, such as the sqlite3 shell's."""
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # Without this, macOS leaves a commit in the drive's own cache.
    "cache_size = -16384",  # 16 MB. The default of 2 MB thrashes on the index of a large server's members.
    "secure_delete = FAST",  # Erased names must not linger in the file's free space.
)


class SqliteDriver(Driver):
    _damage: ClassVar[dict[Path, str]] = {}
    """The damage found in each file. It is shared, as any of this process's connections may find it."""
    _bookmark_file: BookmarkFile
    """The bookmark's file, which only the connection that writes has."""

    def __init__(self, path: Path, connection: aiosqlite.Connection, resources: AsyncExitStack) -> None:
        self._path, self._connection, self._resources = path, connection, resources
        self._is_closed = False

    @classmethod
    async def open(cls, path: Path, claim: Claim, prepare: Prepare) -> "SqliteDriver":
        """Open the database for writing, which only one process at a time may do, whatever its shards."""
        async with AsyncExitStack() as resources:
            try:
                resources.enter_context(locked(path))
                create_private(path)
                check_access(path, to_write=True)
                check_own_log(path)
                bookmark_file = resources.enter_context(closing(BookmarkFile(path)))
                connecting = aiosqlite.connect(
                    path, timeout=_LOCKED_SECONDS, isolation_level=None, cached_statements=512
                )
                connection = await resources.enter_async_context(connecting)
                for pragma in _PRAGMAS:
                    await connection.execute_fetchall(f"PRAGMA {pragma}")
            except (OSError, sqlite3.Error) as error:
                advice = f" {_RESTORE}" if _is_damage(error) else ""
                raise StoreError(f"The database {path} cannot be opened: {error}.{advice}") from error
            driver = cls(path, connection, AsyncExitStack())
            driver._bookmark_file = bookmark_file
            cls._damage.pop(path, None)
            if isinstance(claim, Shards):
                driver.shards = claim
            await prepare(driver)
            driver._resources = resources.pop_all()
            return driver

    @classmethod
    async def open_to_read(cls, path: Path) -> "SqliteDriver":
        resources = AsyncExitStack()
        try:
            connecting = aiosqlite.connect(read_only(path), uri=True, isolation_level=None)
            return cls(path, await resources.enter_async_context(connecting), resources)
        except sqlite3.Error as error:
            raise StoreError(f"The database {path} cannot be opened: {error}.") from error

    @classmethod
    async def open_snapshot(cls, path: Path) -> "SqliteDriver":
        driver = await cls.open_to_read(path)
        await driver.fetch("BEGIN")
        return driver

    async def stream(self, sql: str, *values: object) -> AsyncGenerator[list[Row], None]:
        with self._reporting("read"):
            async with self._connection.execute(sql, values) as cursor:
                while rows := await cursor.fetchmany(ROWS_A_PIECE):
                    yield [tuple(row) for row in rows]

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with self._reporting("read"):
            return list(map(tuple, await self._connection.execute_fetchall(sql, values)))

    async def check_intact(self) -> None:
        [(verdict,)] = await self.fetch("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise StoreError(f"The database is damaged: {' '.join(verdict.split())}. {_RESTORE}")

    async def commit(self, statements: Iterable[Statement], script: str = "") -> None:
        if self._path in self._damage:
            raise StoreError(self._damage[self._path])
        with self._reporting("written"):
            # One trip to aiosqlite's thread, for which it has no public call. A trip for each statement would
            # wait its turn in the event loop each time, behind whatever else the bot is doing.
            run: Callable[..., Awaitable[None]] = self._connection._execute
            await run(_transact, self._connection._conn, list(statements), script)

    async def was_replaced(self) -> bool:
        run, guild_id, progress = self._bookmark_file.bookmark
        sql = "SELECT COALESCE(MAX(rounds + admin_actions), 0) FROM servers WHERE guild_id = ?"
        [(reached,)] = await self.fetch(sql, guild_id)
        [(own_run,)] = await self.fetch("PRAGMA user_version")
        return bool(reached < progress or own_run == A_COPY or run not in (0, own_run))

    async def adopt(self) -> None:
        """Number this run, in the bookmark and in the main file, so that `check_own_log` can pair the two."""
        bookmark = Bookmark() if await self.was_replaced() else self._bookmark_file.bookmark._replace(run=0)
        await asyncio.to_thread(self._bookmark_file.write, bookmark, flush=True)
        run = 1 + secrets.randbelow(2**31 - 1)
        await self.commit([], f"PRAGMA user_version = {run}")
        if await self._empty_log():
            self._bookmark_file.write(bookmark._replace(run=run))

    def note_progress(self, guild_id: int, progress: int) -> None:
        self._bookmark_file.write(Bookmark(self._bookmark_file.bookmark.run, guild_id, progress))

    async def wipe_free_space(self) -> None:
        with self._reporting("rewritten"):
            await self._connection.executescript("VACUUM")
        await self._empty_log()

    async def _empty_log(self) -> bool:
        """Move the `-wal` file's commits into the main file. Return False if a reader is in the way."""
        with self._reporting("written"):
            [(is_busy, *_)] = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_busy

    async def close(self) -> None:
        self._is_closed = True
        await self._resources.aclose()

    @contextmanager
    def _reporting(self, done: str) -> Iterator[None]:
        if self._is_closed:
            raise StoreError(f"The database cannot be {done}: it has been closed.")
        try:
            yield
        except sqlite3.Error as error:
            if _is_damage(error):
                # Writing on could spread the damage.
                self._damage[self._path] = f"The database is damaged: {error}. {_RESTORE}"
                raise StoreError(self._damage[self._path]) from error
            kind = Rejected if isinstance(error, _REJECTIONS) else StoreError
            raise kind(f"The database cannot be {done}: {error}.") from error


def _transact(connection: sqlite3.Connection, statements: Iterable[Statement], script: str) -> None:
    try:
        connection.executescript(f"BEGIN IMMEDIATE; {script}")
        for sql, rows in statements:
            connection.executemany(sql, rows)
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def create_private(path: Path) -> None:
    """Create a missing file for its owner alone, as it has players' data. SQLite's log takes its mode."""
    with suppress(FileExistsError):
        path.resolve().touch(mode=0o600, exist_ok=False)


def check_access(path: Path, *, to_write: bool = False) -> None:
    """Name the file that this user may not open. SQLite would say only that it is unable to."""
    full = path.resolve()
    parts = (full, Path(f"{full}-wal"), Path(f"{full}-shm"), bookmark_path(full))
    needs = [(folder, os.X_OK, "enter") for folder in reversed(full.parents)]
    needs += [(part, os.R_OK, "read") for part in parts]
    needs += [(part, os.W_OK, "write to") for part in parts if to_write]
    for place, mode, verb in needs:
        is_there = place.is_dir() if mode == os.X_OK else place.exists()
        if is_there and not os.access(place, mode):
            raise StoreError(
                f"Permission denied: this user may not {verb} {place}. "
                "Give it to the bot's user with `chown`, or run Croupier as its owner."
            )


def read_only(path: Path) -> str:
    check_access(path)
    if not path.is_file():
        raise StoreError(
            f"There is no database at {path}. Check CROUPIER_DATABASE, or the path that you gave."
        )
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
        raise Taken(f"Another Croupier is using {path}, so nothing was changed. Stop it first.") from None
    except OSError as error:
        raise StoreError(f"The database {path} cannot be opened: {error}.") from error
    try:
        yield
    finally:
        lock.release()
