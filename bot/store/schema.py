"""Bringing a database up to date with the numbered files in migrations/."""

import asyncio
import json
import logging
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from bot.store import rollback
from bot.store.engines.driver import Driver, Readable, Row, Snapshot, StoreError, Taken
from bot.store.engines.location import Location, open_snapshot, open_to_write
from bot.store.engines.shards import ALL, Claim
from bot.store.maintenance import backups
from bot.store.rows import insert

log = logging.getLogger(__name__)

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


async def open_migrated(
    location: Location,
    claim: Claim = ALL,
    *,
    back_up: bool = True,
    on_lost: Callable[[], None] = lambda: None,
) -> Driver:
    """Open the database to write, bringing it up to date first. A file is copied before each migration."""
    copied = location if back_up and isinstance(location, Path) else None
    first_key: list[Row] = []

    async def prepare(driver: Driver) -> None:
        """Only the first connection migrates. A later one must find the same casino."""
        if not first_key:
            await _migrate(driver, copied)
            first_key.extend(await driver.fetch(_NOTE, ERASURE_KEY))
        elif (
            await version_of(driver) < len(migrations())
            or await driver.fetch(_NOTE, ERASURE_KEY) != first_key
        ):
            raise Taken("The database has been replaced by another.")
        else:
            await driver.fence()

    return await open_to_write(location, claim, prepare, on_lost)


async def _migrate(driver: Driver, back_up: Path | None) -> None:
    """Apply each missing migration in a transaction of its own."""
    await driver.commit(
        [("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY) STRICT", [()])]
    )
    version = await version_of(driver)
    for number, script in enumerate(migrations()[version:], version + 1):
        await driver.check_alone()
        if back_up and version:
            target = backups.folder_for(back_up) / f"{back_up.stem}-before-migration-{number}.db"
            await asyncio.to_thread(backups.copy, back_up, target)
        await driver.commit([("INSERT INTO migrations VALUES (?)", [(number,)])], script)
    await driver.fence()
    await _split_off_seats(driver)
    if not await driver.fetch(_NOTE, ERASURE_KEY):
        await driver.commit([("INSERT INTO notes VALUES (?, ?)", [(ERASURE_KEY, secrets.token_hex(32))])])
    if await driver.was_replaced() and version:
        await driver.commit(rollback.forget_secrets(ALL))
        log.warning(rollback.WARNING)
    await driver.adopt()


async def _split_off_seats(driver: Driver) -> None:
    """Bring tables from state format 1 to 2. One that cannot be read is left for an admin to close."""
    statements = []
    for guild_id, table_id, stored in await driver.fetch(
        "SELECT guild_id, id, state FROM open_tables WHERE format = 1"
    ):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            state = json.loads(stored)
            seats = [
                {
                    "guild_id": guild_id,
                    "table_id": table_id,
                    "number": seat["number"],
                    "state": json.dumps(seat),
                }
                for seat in state.pop("seats")
            ]
            sql = "UPDATE open_tables SET format = 2, state = ? WHERE guild_id = ? AND id = ?"
            statements += [*insert("seats", seats), (sql, [(json.dumps(state), guild_id, table_id)])]
    if statements:
        await driver.commit(statements)


@asynccontextmanager
async def snapshot(location: Location) -> AsyncIterator[Snapshot]:
    """The database as of one moment, whether or not the bot is running. It is never migrated."""
    driver = await open_snapshot(location)
    try:
        if await version_of(driver) < OLDEST_SNAPSHOT:
            raise StoreError(
                "The database is from an older Croupier. Start the bot once, to bring it up to date."
            )
        yield driver
    finally:
        await driver.close()


async def version_of(driver: Readable) -> int:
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
