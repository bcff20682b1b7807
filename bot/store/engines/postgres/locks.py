"""The right to write a shard: an advisory lock, held by the very connection that writes.

It shows who is running, so that a second process is refused at once. If a pooler defeats it, fence.py holds.
"""

import logging

from bot.store.engines.driver import Taken
from bot.store.engines.postgres.connecting import Connection
from bot.store.engines.shards import ALL, Claim, Shards

log = logging.getLogger(__name__)

_GATE = 0x4352_0000
"""A shard's lock has the keys (_GATE + its count, its number). The gate's has (_GATE, 0)."""
_HELD_BY_OTHERS = """
    SELECT objid::bigint, classid::bigint - $1, pid FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND objsubid = 2 AND pid <> pg_backend_pid()
    AND classid::bigint BETWEEN $1 AND $1 + 65535
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 2, 1"""


async def enter_gate(connection: Connection) -> None:
    """Wait until no other process is taking its shards, or migrating."""
    if not await connection.fetchval("SELECT pg_try_advisory_lock($1, 0)", _GATE):
        holders = [pid for _, count, pid in await connection.fetch(_HELD_BY_OTHERS, _GATE) if not count]
        way_out = if_stale(holders[0]) if holders else ""
        log.warning("Waiting for another Croupier, which is starting or migrating the database. %s", way_out)
        await connection.execute("SELECT pg_advisory_lock($1, 0)", _GATE)


async def leave_gate(connection: Connection) -> None:
    await connection.execute("SELECT pg_advisory_unlock($1, 0)", _GATE)


async def held_by_others(connection: Connection) -> dict[tuple[int, int], int]:
    """Return the server's process that holds each (shard, count) pair."""
    rows = await connection.fetch(_HELD_BY_OTHERS, _GATE)
    return {(shard, count): pid for shard, count, pid in rows if count}


def if_stale(pid: int) -> str:
    """Say how to free a lock, as a pooler can keep a session and its locks after its client has gone."""
    return (
        "If none is running, a pooler may have kept its lock: "
        f"restart the pooler, or run SELECT pg_terminate_backend({pid}) in the database."
    )


async def take(connection: Connection, claim: Claim) -> Shards:
    """Lock the claimed shards, or raise Taken. Call this after `enter_gate`.

    Locks under two shard counts have different keys, so their overlap is worked out here.
    """
    held = await held_by_others(connection)
    if isinstance(claim, Shards):
        shards = claim
    else:
        shards = Shards.of_server(claim.guild_id, max(count for _, count in held)) if held else ALL
    if other := shards.overlap(held):
        what = "this database" if other[1] == 1 else f"shard {other[0]} of {other[1]}"
        raise Taken(
            f"Another Croupier is using {what}, so nothing was changed. Stop it first. "
            f"{if_stale(held[other])}"
        )
    sql = "SELECT pg_advisory_lock($1, shard) FROM unnest($2::int[]) AS shard"
    await connection.execute(sql, _GATE + shards.count, shards.ids)
    return shards
