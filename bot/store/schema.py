"""Bringing a database up to date with the numbered files in migrations/."""

import re
from importlib.resources import files

from bot.store.driver import Driver, StoreError


def migrations() -> list[str]:
    """The SQL of each migration, oldest first. A database's version is how many it has had."""
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


async def migrate(driver: Driver) -> None:
    """Apply each missing migration in a transaction of its own."""
    await driver.commit(
        [("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY) STRICT", [()])]
    )
    [(version,)] = await driver.fetch("SELECT COALESCE(MAX(version), 0) FROM migrations")
    scripts = migrations()
    if version > len(scripts):
        raise StoreError(
            f"The database is at version {version}, and this Croupier knows only {len(scripts)}. "
            "Upgrade Croupier to open it."
        )
    for number, script in enumerate(scripts[version:], version + 1):
        statements = [(sql, [()]) for sql in re.sub("--.*", "", script).split(";") if sql.strip()]
        await driver.commit([*statements, ("INSERT INTO migrations VALUES (?)", [(number,)])])
