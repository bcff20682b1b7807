"""The connection that writes."""

import asyncio
import math
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

import asyncpg

from bot.store.engines.driver import (
    ROWS_A_PIECE,
    Driver,
    Prepare,
    Rejected,
    Row,
    Statement,
    StoreError,
    Taken,
    Unsure,
)
from bot.store.engines.postgres import fence, identity, locks, pooling
from bot.store.engines.postgres.connecting import (
    BY_INDEX,
    FAILURES,
    OLDEST_SERVER,
    QUERY_SECONDS,
    SILENT,
    Connection,
    connect,
    in_words,
)
from bot.store.engines.postgres.dialect import translated
from bot.store.engines.shards import ALL, Claim

# The server notices in about 25 s that this machine has vanished, and frees its shards.
_SESSION = f"""{BY_INDEX};
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 25000; SET idle_session_timeout = 0;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""
_PARTING_SECONDS = 1
_REJECTIONS = (
    asyncpg.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.ProgramLimitExceededError,
    asyncpg.RaiseError,
)
_OTHER_SESSION = (asyncpg.InvalidSQLStatementNameError, asyncpg.DuplicatePreparedStatementError)
"""Signs that a pooler has moved the connection. Connecting again names the cause."""
_OWN_EARLIER_SESSIONS = "FROM pg_stat_activity WHERE application_name = $1 AND pid <> pg_backend_pid()"


class PostgresDriver(Driver):
    is_remote = True

    def __init__(
        self, url: str, name: str, claim: Claim, prepare: Prepare, on_lost: Callable[[], None]
    ) -> None:
        self._url, self._name, self._claim, self._prepare = url, name, claim, prepare
        self._on_lost = on_lost
        self._application = f"croupier {secrets.token_hex(8)}"
        self._connection: Connection | None = None
        self._patience: float | None = None
        self._epoch: str | None = None
        self._ousted = False

    async def reconnect(self) -> None:
        # The locks did not keep the other process out, so they would not stop this one ousting it in turn.
        if self._ousted:
            raise Taken(fence.OUSTED)
        await self.connect(QUERY_SECONDS)

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        async with self._using("read") as connection:
            return [tuple(row) for row in await connection.fetch(translated(sql), *values)]

    async def stream(self, sql: str, *values: object) -> AsyncGenerator[list[Row], None]:
        """Yield a long result in pieces. This works only inside `transaction`."""
        # asyncpg's cursors work only in a transaction that it began itself.
        cursor = f"pieces_{secrets.token_hex(8)}"
        await self.fetch(f"DECLARE {cursor} NO SCROLL CURSOR FOR {sql}", *values)
        while rows := await self.fetch(f"FETCH {ROWS_A_PIECE} FROM {cursor}"):
            yield rows

    async def commit(self, statements: Iterable[Statement], script: str = "") -> None:
        async with self.transaction(self._patience) as connection:
            if script:
                await connection.execute(translated(script))
            for sql, rows in statements:
                await connection.executemany(translated(sql), rows)

    @asynccontextmanager
    async def transaction(self, patience: float | None = None) -> AsyncIterator[Connection]:
        usual, self._patience, committing = self._patience, patience, False
        try:
            async with self._using("written") as connection, fence.transaction(connection, self._epoch):
                yield connection
                committing = True
        except Taken:
            self._ousted = True
            self._drop(self._connection)
            raise
        except StoreError as error:
            if committing and self._connection is None:
                raise Unsure(str(error)) from error
            raise
        finally:
            self._patience = usual

    def hurry(self) -> None:
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._drop, self._connection)

    async def check_alone(self) -> None:
        async with self._using("read") as connection:
            if held := await locks.held_by_others(connection):
                raise Taken(
                    "This version changes the database. Stop every other Croupier, then start it. "
                    + locks.if_stale(min(held.values()))
                )
            if await fence.exists(connection):
                self._epoch = await fence.new_epoch(connection, ALL)

    async def fence(self) -> None:
        async with self._using("opened") as connection:
            self._epoch = await fence.new_epoch(connection, self.shards)

    async def was_replaced(self) -> bool:
        return await self.note(identity.NOTE) not in (None, await identity.current(self))

    async def adopt(self) -> None:
        if (current := await identity.current(self)) != await self.note(identity.NOTE):
            await self.commit([identity.note(current)])

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            try:
                # Wait for the unlock, so that whoever starts next finds the shards free.
                await asyncio.wait_for(connection.execute("SELECT pg_advisory_unlock_all()"), 0.5)
            except FAILURES:
                pass
            finally:
                connection.terminate()

    async def connect(self, patience: float | None) -> None:
        """Connect, take the shards and prepare. With no `patience`, each step may take any time."""
        await self.close()
        self._connection, self._patience = await connect(self._url, self._name, self._application), patience
        self._connection.add_termination_listener(self._drop)
        try:
            async with self._using("opened") as connection:
                _check_server(connection)
                await pooling.check_own_session(connection, self._url, self._name)
                await connection.execute(_SESSION)
                await self._end_earlier_sessions(connection)
                await locks.enter_gate(connection)
                self._claim = self.shards = await locks.take(connection, self._claim)
            await self._prepare(self)
            async with self._using("opened") as connection:
                await locks.leave_gate(connection)
        except BaseException:
            await self.close()
            raise
        self._patience = QUERY_SECONDS

    async def _end_earlier_sessions(self, connection: Connection) -> None:
        """End this process's lost sessions. One that the server still has holds its locks, and may commit."""
        sql = f"SELECT pg_terminate_backend(pid, 5000) {_OWN_EARLIER_SESSIONS}"
        await connection.execute(sql, self._application)
        if await connection.fetch(f"SELECT 1 {_OWN_EARLIER_SESSIONS}", self._application):
            raise StoreError("The database has not yet ended this process's last connection.")

    @asynccontextmanager
    async def _using(self, done: str) -> AsyncIterator[Connection]:
        connection = self._connection
        if connection is None:
            # Report the loss again, in case the connection was lost just as a recovery ended.
            self._on_lost()
            raise StoreError(f"The database cannot be {done}: the connection to it is lost.")
        # Cutting the connection ends any wait on it at once. Cancelling would wait for the server to agree.
        loop = asyncio.get_running_loop()
        alarm = loop.call_later(self._patience, self._drop, connection) if self._patience else None
        deadline = loop.time() + (self._patience or math.inf)
        try:
            yield connection
        except FAILURES as error:
            # Anything but a refused statement or value leaves the connection in doubt.
            harmless = getattr(error, "severity_en", None) == "ERROR" or isinstance(error, asyncpg.DataError)
            if connection.is_closed() or not harmless or isinstance(error, _OTHER_SESSION):
                self._drop(connection)
            cause = SILENT if loop.time() >= deadline - 0.01 else in_words(error)
            kind = Rejected if isinstance(error, _REJECTIONS) and self._connection else StoreError
            raise kind(f"The database cannot be {done}: {cause}.") from error
        finally:
            if alarm:
                alarm.cancel()

    def _drop(self, connection: object) -> None:
        if self._connection is connection and self._connection is not None:
            lost, self._connection = self._connection, None
            lost.terminate()
            self._on_lost()


def _check_server(connection: Connection) -> None:
    if connection.get_server_version().major < OLDEST_SERVER:
        raise StoreError(f"Croupier needs PostgreSQL {OLDEST_SERVER} or later.")
    if (encoding := connection.get_settings().server_encoding) != "UTF8":
        raise StoreError(
            f"The database's encoding is {encoding}. Create one with UTF8, so that any name fits."
        )
