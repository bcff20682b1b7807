"""Bringing a database up to date with the numbered files in migrations/."""

import asyncio
import logging
import os
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import rollback
from bot.store.engines.driver import Driver, Readable, Snapshot, StoreError, Taken
from bot.store.engines.location import Location, open_snapshot, open_to_write
from bot.store.engines.shards import ALL, Claim
from bot.store.maintenance import backups
from bot.store.migrations.conversions import CONVERSIONS

log = logging.getLogger(__name__)

ERASURE_KEY = "erasure key"
"""The note with the key of erased players' fingerprints."""


class OutOfDate(StoreError):
    """The database cannot be read until the bot has started and migrated it."""


@cache
def migrations() -> list[str]:
    """Return the SQL of each migration, oldest first. A database's version is how many it has had.

    It is read once, as the files may be upgraded under a bot that is running.
    """
    entries = files("bot.store").joinpath("migrations").iterdir()
    scripts = sorted((entry for entry in entries if entry.name.endswith(".sql")), key=lambda one: one.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def open_migrated(
    location: Location, claim: Claim = ALL, *, on_lost: Callable[[], None] = lambda: None
) -> Driver:
    """Open the database to write, bringing it up to date first. A file is copied before each migration."""
    first_key: str | None = None

    async def prepare(driver: Driver) -> None:
        """Only the first connection migrates. A later one must find the same casino."""
        nonlocal first_key
        if first_key is None:
            had_data = await _apply_migrations(driver, location if isinstance(location, Path) else None)
            await _take_over(driver, had_data=had_data)
            first_key = await driver.note(ERASURE_KEY)
        elif await _is_behind(driver) or await driver.note(ERASURE_KEY) != first_key:
            raise Taken("The database has been replaced by another.")
        else:
            await driver.fence()

    return await open_to_write(location, claim, prepare, on_lost)


async def migrate(location: Location, *, back_up: bool = True) -> None:
    """Bring an existing database up to date. Unlike `open_migrated`, this ends no key, session or seed."""

    async def prepare(driver: Driver) -> None:
        await _apply_migrations(driver, location if back_up and isinstance(location, Path) else None)

    driver = await open_snapshot(location)
    try:
        is_behind = await _is_behind(driver)
    finally:
        await driver.close()
    if is_behind:
        await (await open_to_write(location, ALL, prepare, lambda: None)).close()


@asynccontextmanager
async def snapshot(location: Location) -> AsyncIterator[Snapshot]:
    """Read the database as of one moment, whether or not the bot is running. It is never changed.

    A file that lacks a migration is read through a migrated copy. PostgreSQL raises OutOfDate instead.
    """
    async with AsyncExitStack() as opened:
        driver = await open_snapshot(location)
        opened.push_async_callback(driver.close)
        if await _is_behind(driver):
            if not (isinstance(location, Path) and os.access(location.parent, os.W_OK)):
                raise OutOfDate("The database is from an older Croupier. Start the bot once, to migrate it.")
            # Beside the file, as that disk is trusted with players' data.
            copy = Path(opened.enter_context(TemporaryDirectory(dir=location.parent)), location.name)
            await asyncio.to_thread(backups.copy, location, copy)
            await migrate(copy, back_up=False)
            driver = await open_snapshot(copy)
            opened.push_async_callback(driver.close)
        yield driver


async def _apply_migrations(driver: Driver, back_up: Path | None) -> bool:
    """Apply each missing migration in a transaction of its own. Return False if the database was empty."""
    await driver.commit([], "CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY) STRICT")
    version = await _version_of(driver)
    for number, script in enumerate(migrations()[version:], version + 1):
        await driver.check_alone()
        if back_up and version:
            target = backups.folder_for(back_up) / f"{back_up.stem}-before-migration-{number}.db"
            await asyncio.to_thread(backups.copy, back_up, target)
        converted = [one for convert in CONVERSIONS.get(number, ()) for one in await convert(driver)]
        await driver.commit([*converted, ("INSERT INTO migrations VALUES (?)", [(number,)])], script)
    return version > 0


async def _take_over(driver: Driver, *, had_data: bool) -> None:
    """Become the database's writer, and end its secrets if it turns out to be a restored copy."""
    await driver.fence()
    if await driver.note(ERASURE_KEY) is None:
        await driver.commit([("INSERT INTO notes VALUES (?, ?)", [(ERASURE_KEY, secrets.token_hex(32))])])
    if await driver.was_replaced() and had_data:
        await driver.commit(rollback.forget_secrets(ALL))
        log.warning(rollback.WARNING)
    await driver.adopt()


async def _is_behind(driver: Readable) -> bool:
    return await _version_of(driver) < len(migrations())


async def _version_of(driver: Readable) -> int:
    try:
        version = await driver.value(int, "SELECT MAX(version) FROM migrations") or 0
    except StoreError as error:
        if re.search("no such table|does not exist", str(error)):
            raise StoreError("That database holds no casino. Check CROUPIER_DATABASE.") from error
        raise
    if version > (known := len(migrations())):
        raise Taken(
            f"The database is at version {version}, and this knows {known}. Upgrade Croupier to open it."
        )
    return version
