"""Telling one PostgreSQL database from a restored copy of it, or from a replica that has taken over."""

from contextlib import suppress

from bot.store.engines.driver import Readable, Statement, StoreError

NOTE = "postgres identity"

_PARTS = (
    # Loading a dump makes each table anew.
    "SELECT CAST(CAST(to_regclass('open_tables') AS oid) AS TEXT)",
    "SELECT CAST(system_identifier AS TEXT) FROM pg_control_system()",
    # A failover, or a recovery to a point in time, starts a new timeline.
    "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)",
)


async def current(driver: Readable) -> str:
    parts = []
    for sql in _PARTS:
        # A provider may withhold a function.
        with suppress(StoreError):
            parts.append((await driver.fetch(sql))[0][0])
    return " ".join(parts)


def note(identity: str) -> Statement:
    sql = "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    return sql, [(NOTE, identity)]
