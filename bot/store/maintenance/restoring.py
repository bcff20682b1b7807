"""Putting a backup back."""

import asyncio
from pathlib import Path

from bot.store.engines.driver import StoreError
from bot.store.engines.sqlite import locked
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit
from bot.store.schema import open_migrated


async def restore(source: Path, database: Path) -> Path | None:
    """Check a copy and make it the database. Returns where the one that it replaces is kept."""
    candidate = database.with_name(f"{database.name}.restoring")
    with locked(database):
        try:
            await asyncio.to_thread(backups.copy, source, candidate)
            await asyncio.to_thread(backups.check, candidate)
            await (await open_migrated(candidate, back_up=False)).close()
            await asyncio.to_thread(backups.reseed, candidate)
            if faults := [fault for server in await audit(candidate) for fault in server.faults]:
                raise StoreError(f"The copy's books are wrong, so nothing was restored. {faults[0]}")
            return backups.swap_in(candidate, database)
        finally:
            for part in ("", "-wal", "-shm", ".lock"):
                await asyncio.to_thread(Path(f"{candidate}{part}").unlink, missing_ok=True)
