"""Bringing a database up to date with the numbered files in migrations/."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from bot.store import backups
from bot.store.driver import Driver, Queries, Row, Snapshot, StoreError, Taken
from bot.store.location import Location, open_snapshot, open_to_write
from bot.store.shards import ALL, Claim

_NOTE = "SELECT value FROM notes WHERE name = ?"
OLDEST_SNAPSHOT = 1
"""The oldest version that has all that audits and exports read."""
ERASURE_KEY = "erasure key"
"""The note with the key of erased players' fingerprints."""


@cache
def migrations() -> list[str]:
    """The SQL of each migration, oldest first. A database's version is how many it has had.

    Read once, as the files may be upgraded under a bot that is running.
    """
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


async def open_migrated(location: Location, claim: Claim = ALL, *, back_up: bool = True) -> Driver:
    """Open the database to write, bringing it up to date first. A file is copied before each migration."""
    copied = location if back_up and isinstance(location, Path) else None
    first_key: list[Row] = []

    async def prepare(driver: Driver) -> None:
        """Only the first connection migrates. A later one must find the same casino."""
        if not first_key:
            await _migrate(driver, copied)
            first_key.extend(await driver.fetch(_NOTE, ERASURE_KEY))
        elif (
            await _version(driver) < len(migrations()) or await driver.fetch(_NOTE, ERASURE_KEY) != first_key
        ):
            raise Taken("The database has been replaced by another.")

    return await open_to_write(location, claim, prepare)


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
    if not await driver.fetch(_NOTE, ERASURE_KEY):
        await driver.commit([("INSERT INTO notes VALUES (?, ?)", [(ERASURE_KEY, secrets.token_hex(32))])])


@asynccontextmanager
async def snapshot(location: Location) -> AsyncIterator[Snapshot]:
    """The database as of one moment, whether or not the bot is running. It is never migrated."""
    driver = await open_snapshot(location)
    try:
        if await _version(driver) < OLDEST_SNAPSHOT:
            raise StoreError(
                "The database is from an older Croupier. Start the bot once, to bring it up to date."
            )
        yield driver
    finally:
        await driver.close()


async def _version(driver: Queries) -> int:
    try:
        [(version,)] = await driver.fetch("SELECT COALESCE(MAX(version), 0) FROM migrations")
    except StoreError as error:
        if re.search("no such table|does not exist", str(error)):
            raise StoreError("That database holds no casino. Check CROUPIER_DATABASE.") from error
        raise
    if version > (known := len(migrations())):
        raise Taken(
            f"The database is at version {version}, and this knows {known}. Upgrade Croupier to open it."
        )
    return int(version)
