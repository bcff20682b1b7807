"""Putting a backup back."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from bot.store.engines.bookmark import check_own_log
from bot.store.engines.driver import StoreError
from bot.store.engines.location import Location
from bot.store.engines.sqlite import check_access, locked
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit
from bot.store.schema import migrate, snapshot


class SignIns(NamedTuple):
    api_keys: int
    sessions: int


@asynccontextmanager
async def checked_copy(source: Path, database: Path, pots: Sequence[str]) -> AsyncIterator[Path]:
    """Lock the database, and give a migrated and audited copy of a backup, for `backups.swap_in`."""
    candidate = database.with_name(f"{database.name}.restoring")
    check_access(source)
    with locked(database):
        check_own_log(source)
        try:
            await asyncio.to_thread(_delete, candidate)
            await asyncio.to_thread(backups.copy, source, candidate)
            await asyncio.to_thread(backups.check, candidate)
            await migrate(candidate, back_up=False)
            if faults := [fault for server in await audit(candidate, pots=pots) for fault in server.faults]:
                raise StoreError(f"The copy's books are wrong, so nothing was restored. {faults[0]}")
            yield candidate
        finally:
            await asyncio.to_thread(_delete, candidate)


async def count_sign_ins(location: Location) -> SignIns:
    sql = "SELECT (SELECT COUNT(*) FROM api_keys), (SELECT COUNT(*) FROM sessions)"
    async with snapshot(location) as driver:
        return SignIns(*(await driver.fetch(sql))[0])


def _delete(candidate: Path) -> None:
    for part in ("", "-wal", "-shm", ".lock", ".bookmark"):
        Path(f"{candidate}{part}").unlink(missing_ok=True)
