"""What the store asks of a database engine. Queries are written once, with `?` for each value."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from bot.store.engines.shards import ALL, Shards

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[Row]]
"""SQL, and the rows to run it with."""

R = TypeVar("R", bound=NamedTuple)
V = TypeVar("V", int, str)

ROWS_A_PIECE = 1_000


class StoreError(Exception):
    """The database cannot be used. The message says why, for the host."""


class Unsure(StoreError):
    """The connection was lost during a commit, which may or may not have been made."""


class Rejected(StoreError):
    """The database works, but something in this commit cannot be stored."""


class Taken(StoreError):
    """Another process, or a newer version, has the right to write. Trying again will not help."""


class Readable(ABC):
    """A connection that can at least read."""

    @abstractmethod
    async def fetch(self, sql: str, *values: object) -> list[Row]: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def records(self, kind: type[R], sql: str, *values: object) -> list[R]:
        """Run a query that selects the fields of `kind`, in their order."""
        return [kind._make(row) for row in await self.fetch(sql, *values)]

    async def first(self, kind: type[R], sql: str, *values: object) -> R | None:
        return next(iter(await self.records(kind, sql, *values)), None)

    async def value(self, kind: type[V], sql: str, *values: object) -> V | None:
        """Return a query's one value, or None if it is NULL or there is no row."""
        rows = await self.fetch(sql, *values)
        return kind(rows[0][0]) if rows and rows[0][0] is not None else None

    async def note(self, name: str) -> str | None:
        return await self.value(str, "SELECT value FROM notes WHERE name = ?", name)


class Snapshot(Readable):
    """A connection that can read a long result. Opened to read, it sees the database as of one moment."""

    @abstractmethod
    def stream(self, sql: str, *values: object) -> AsyncGenerator[list[Row], None]:
        """Yield a long result in pieces, between which the event loop gets its turn."""

    async def check_intact(self) -> None:
        """Read the whole database, and raise StoreError if it is damaged. PostgreSQL checks itself."""


class Driver(Snapshot):
    """The one connection that may write the servers of its shards."""

    shards: Shards = ALL
    is_remote = False
    """Whether the connection can be lost, so that a commit can raise Unsure."""

    @abstractmethod
    async def commit(self, statements: Iterable[Statement], script: str = "") -> None:
        """Run a script of SQL, if there is one, and then the statements, as one transaction."""

    async def reconnect(self) -> None:
        """Connect again. Once this returns, a commit that was in doubt is either made, or never will be."""

    def hurry(self) -> None:
        """Stop waiting long for a database that does not answer, because the bot is stopping."""

    async def check_alone(self) -> None:
        """Before a migration, raise Taken if another process is writing, and shut out any that is unseen."""

    async def fence(self) -> None:
        """Stop every earlier writer of these shards from committing. This needs the latest schema."""

    @abstractmethod
    async def was_replaced(self) -> bool:
        """Whether this is a copy of the database that was last written, and so may lack some commits."""

    @abstractmethod
    async def adopt(self) -> None:
        """Make this the database that `was_replaced` compares with."""

    def note_progress(self, guild_id: int, progress: int) -> None:
        """Remember outside the database how many rounds and admin actions a server has now had."""

    async def wipe_free_space(self) -> None:
        """Leave no trace in the database's files of the values that have been overwritten."""


Prepare = Callable[[Driver], Awaitable[None]]
"""Work that is done whenever a driver connects, by one process at a time."""
