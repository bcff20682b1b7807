"""Bringing a database up to date with the numbered files in migrations/."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path

from bot.store import backups
from bot.store.driver import Driver, Queries, Snapshot, StoreError, Taken
from bot.store.location import Location, open_snapshot, open_to_write
from bot.store.shards import ALL, Claim

ERASURE_KEY = "erasure key"
"""The note with the key of erased players' fingerprints."""


def migrations() -> list[str]:
    """The SQL of each migration, oldest first. A database's version is how many it has had."""
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


async def open_migrated(location: Location, claim: Claim = ALL, *, back_up: bool = True) -> Driver:
    """Open the database to write, bringing it up to date first. A file is copied before each migration."""
    copied = location if back_up and isinstance(location, Path) else None
    return await open_to_write(location, claim, partial(_migrate, back_up=copied))


async def _migrate(driver: Driver, back_up: Path | None) -> None:
    """Apply each missing migration in a transaction of its own."""
    await driver.commit(
        [("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY) STRICT", [()])]
    )
    version = await _version(driver)
    for number, script in enumerate(migrations()[version:], version + 1):
        await driver.check_alone()
        if back_up and version:
            target = backups.folder_for(back_up) / f"{back_up.stem}-before-migration-{number}.db"
            await asyncio.to_thread(backups.copy, back_up, target)
        statements = [(sql, [()]) for sql in re.sub("--.*", "", script).split(";") if sql.strip()]
        await driver.commit([*statements, ("INSERT INTO migrations VALUES (?)", [(number,)])])
    if not await driver.fetch("SELECT 1 FROM notes WHERE name = ?", ERASURE_KEY):
        await driver.commit([("INSERT INTO notes VALUES (?, ?)", [(ERASURE_KEY, secrets.token_hex(32))])])


@asynccontextmanager
async def snapshot(location: Location) -> AsyncIterator[Snapshot]:
    """The database as of one moment, whether or not the bot is running. It is never migrated."""
    driver = await open_snapshot(location)
    try:
        if await _version(driver) < len(migrations()):
            raise StoreError(
                "The database is from an older Croupier. Start the bot once, to bring it up to date."
            )
        yield driver
    finally:
        await driver.close()


async def _version(driver: Queries) -> int:
    [(version,)] = await driver.fetch("SELECT COALESCE(MAX(version), 0) FROM migrations")
    if version > (known := len(migrations())):
        raise Taken(
            f"The database is at version {version}, and this knows {known}. Upgrade Croupier to open it."
        )
    return int(version)
