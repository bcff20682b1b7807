"""What to tell a host about the database that the settings name."""

import stat
import sys
from pathlib import Path
from typing import TypeVar

import click

from bot.settings import checked_settings
from bot.store.engines.bookmark import check_own_log
from bot.store.engines.driver import StoreError
from bot.store.engines.location import Location
from bot.store.engines.sqlite import check_access
from bot.store.schema import snapshot

L = TypeVar("L", bound=Location)

IF_NOT_NEW = "If you have a casino already, check CROUPIER_DATABASE and the folder that you start in."


def full_name(database: Location) -> str:
    """Return a database's whole path, or its URL without the password."""
    return str(database.absolute() if isinstance(database, Path) else database)


def named_database() -> Location:
    """Return the database of the settings, and print it, as a shell may lack the bot's settings."""
    database = checked_settings().database
    click.echo(f"Database: {full_name(database)}", err=True)
    return database


def named_file(way_out: str) -> Path:
    """Return the database of the settings, for a command that works only on SQLite."""
    database = checked_settings().database
    if not isinstance(database, Path):
        raise click.ClickException(
            f"CROUPIER_DATABASE is PostgreSQL. {way_out}: see docs/hosts/postgresql.md."
        )
    return database


def with_own_log(database: L) -> L:
    """Return a database that is about to be read, unless another's `-wal` file would override it."""
    if isinstance(database, Path):
        check_access(database)
        check_own_log(database)
    return database


async def is_new(database: Location) -> bool:
    """Whether the bot would start an empty casino there. Opening it finds any other fault."""
    try:
        if isinstance(database, Path):
            return not database.exists() or database.stat().st_size == 0
        async with snapshot(database):
            return False
    except (StoreError, OSError) as error:
        return "holds no casino" in str(error)


def privacy_warning(database: Location) -> str | None:
    if isinstance(database, Path) and sys.platform != "win32" and database.stat().st_mode & stat.S_IROTH:
        return (
            "Other users of this machine may read the players' data. "
            f"Run `chmod 600 {database}*`, and the same for its backups."
        )
    return None
