"""Bringing a database up to date with the numbered files in migrations/."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

from bot.store import backups
from bot.store.driver import Driver, StoreError


def migrations() -> list[str]:
    """The SQL of each migration, oldest first. A database's version is how many it has had."""
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


async def migrate(driver: Driver, back_up: Path | None = None) -> None:
    """Apply each missing migration in a transaction of its own, after copying the file `back_up`."""
    await driver.commit(
        [("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY) STRICT", [()])]
    )
    version = await _version(driver)
    for number, script in enumerate(migrations()[version:], version + 1):
        if back_up and version:
            target = backups.folder_for(back_up) / f"{back_up.stem}-before-migration-{number}.db"
            await asyncio.to_thread(backups.copy, back_up, target)
        statements = [(sql, [()]) for sql in re.sub("--.*", "", script).split(";") if sql.strip()]
        await driver.commit([*statements, ("INSERT INTO migrations VALUES (?)", [(number,)])])


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Driver]:
    """The database as of one moment, whether or not the bot is running. It is never migrated."""
    driver = await Driver.open_to_read(path)
    try:
        await driver.fetch("BEGIN")
        if await _version(driver) < len(migrations()):
            raise StoreError(
                "The database is from an older Croupier. Start the bot once, to bring it up to date."
            )
        yield driver
    finally:
        await driver.close()


async def _version(driver: Driver) -> int:
    [(version,)] = await driver.fetch("SELECT COALESCE(MAX(version), 0) FROM migrations")
    if version > (known := len(migrations())):
        raise StoreError(
            f"The database is at version {version}, and this knows {known}. Upgrade Croupier to open it."
        )
    return int(version)
