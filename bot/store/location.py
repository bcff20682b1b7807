"""Where the database is, and so which driver opens it."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from bot.store import sqlite
from bot.store.driver import Driver, Prepare, Queries, Snapshot, StoreError
from bot.store.shards import Claim

# asyncpg is an extra, so its driver is imported only when it is needed.
# ruff: noqa: PLC0415

SCHEMES = ("postgresql", "postgres")
_MEANT_FOR_POSTGRES = re.compile(r"(?i)postgres(ql)?(:|/.*:.*@)|(host|hostaddr|port|dbname|user|password) *=")


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    secret: str

    def __repr__(self) -> str:
        """Without the password, which must reach no log."""
        parts = urlsplit(self.secret)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = Path | PostgresUrl


def location_of(typed: str) -> Location:
    """Raises ValueError, which never repeats the text."""
    scheme, is_url, rest = typed.strip().partition("://")
    if not (is_url or _MEANT_FOR_POSTGRES.match(scheme)):
        return Path(typed)
    if not is_url or scheme.lower() not in SCHEMES:
        raise ValueError("it must be a file, or start with postgresql://")
    url = f"{scheme.lower()}://{rest}"
    try:
        parts = urlsplit(url)
        misread = "@" in parts.path or "#" in url or parts.netloc.count("@") > 1
        misread |= "@" in parts.query and "@" not in parts.netloc and "=" not in parts.query.partition("@")[0]
    except ValueError:
        misread = True
    if misread:
        raise ValueError("a password's @ / ? # [ ] must be written as %40 %2F %3F %23 %5B %5D")
    # asyncpg would send this option of libpq's on to the server. Croupier has a limit of its own.
    return PostgresUrl(re.sub(r"(?<=[?&])connect_timeout=[0-9]*&?", "", url).rstrip("?&"))


async def open_to_write(location: Location, claim: Claim, prepare: Prepare) -> Driver:
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open(location, claim, prepare)
    need_asyncpg()
    from bot.store.postgres.driver import PostgresDriver

    return await PostgresDriver.open(location.secret, str(location), claim, prepare)


async def open_to_read(location: Location) -> Queries:
    """Any number of these can be open beside the writer."""
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open_to_read(location)
    need_asyncpg()
    from bot.store.postgres.reading import PooledQueries

    return await PooledQueries.open(location.secret)


async def open_snapshot(location: Location) -> Snapshot:
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open_snapshot(location)
    need_asyncpg()
    from bot.store.postgres.reading import PostgresSnapshot

    return await PostgresSnapshot.open(location.secret, str(location))


def need_asyncpg() -> None:
    if find_spec("asyncpg") is None:
        raise StoreError(
            "PostgreSQL needs the extra `postgres`. In a checkout: `uv run --extra postgres croupier`."
        )
