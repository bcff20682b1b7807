"""What to tell a host about the database that the settings name."""

import stat
import sys
from pathlib import Path

from bot.store.engines.driver import StoreError
from bot.store.engines.location import Location
from bot.store.schema import snapshot

IF_NOT_NEW = "If you have a casino already, check CROUPIER_DATABASE and the folder that you start in."


def full_name(database: Location) -> str:
    """A file's whole path, or a URL without its password."""
    return str(database.absolute() if isinstance(database, Path) else database)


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
            "Other users of this machine may read the tables' secret seeds. "
            f"Run `chmod 600 {database}*`, and the same for its backups."
        )
    return None
