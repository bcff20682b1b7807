"""What makes a second writer impossible, even where a pooler makes the locks mean nothing.

Each connection that writes has an epoch, which is a row of `writers`. Every transaction begins by locking its
row, and whoever takes any of the same servers deletes it. So an earlier writer's commit is made before the
later writer reads anything, or never.
"""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from bot.store.engines.driver import StoreError, Taken
from bot.store.engines.postgres.connecting import Connection
from bot.store.engines.shards import Shards

WAIT_SECONDS = 5
OUSTED = "Another Croupier has taken this one's shards, so this one writes nothing more."


async def exists(connection: Connection) -> bool:
    """Whether the table `writers` exists. The migrations before the one that makes it run unfenced."""
    return bool(await connection.fetchval("SELECT to_regclass('writers') IS NOT NULL"))


async def new_epoch(connection: Connection, shards: Shards) -> str:
    """End the epoch of every writer that has any of these servers, once its commit in hand is over."""
    # Random, as a count could come round again after a restore or a failover.
    epoch = secrets.token_hex(16)
    try:
        async with connection.transaction():
            await connection.execute(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
            # This mode keeps out other newcomers, and lets other shards' commits by.
            await connection.execute("LOCK writers IN SHARE ROW EXCLUSIVE MODE")
            writers = await connection.fetch("SELECT epoch, shards, shard_count FROM writers")
            ended = [
                other
                for other, ids, count in writers
                if shards.overlap((shard, count) for shard in Shards.parse(ids, count).ids)
            ]
            await connection.execute("DELETE FROM writers WHERE epoch = ANY($1)", ended)
            sql = "INSERT INTO writers VALUES ($1, $2, $3, pg_backend_pid())"
            await connection.execute(sql, epoch, ",".join(map(str, shards.ids)), shards.count)
    except asyncpg.LockNotAvailableError as error:
        raise StoreError(
            "An earlier Croupier's commit is still open in the database. If no other is running, "
            "restart the pooler, or end the session that pg_stat_activity shows idle in a transaction."
        ) from error
    return epoch


@asynccontextmanager
async def transaction(connection: Connection, epoch: str | None) -> AsyncIterator[None]:
    """Run a block as one transaction. Raises Taken if this writer's epoch has ended."""
    try:
        await _begin(connection, epoch)
        yield
    except BaseException:
        if not connection.is_closed():
            await connection.execute("ROLLBACK")
        raise
    await connection.execute("COMMIT")


async def _begin(connection: Connection, epoch: str | None) -> None:
    if epoch is None:
        await connection.execute("BEGIN")
        return
    # Sent with BEGIN, so that the check costs no round trip. An epoch is only hex digits.
    own = f"SELECT FROM writers WHERE epoch = '{epoch}'"
    if await connection.execute(f"BEGIN; {own} AND backend = pg_backend_pid() FOR KEY SHARE") == "SELECT 1":
        return
    if await connection.execute(own) == "SELECT 1":
        # This session has neither the locks nor the settings, synchronous_commit among them.
        raise ConnectionError("a pooler has moved the connection to another session")
    raise Taken(OUSTED)
