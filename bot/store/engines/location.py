"""Where the database is, and so which driver opens it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from bot.store.engines import sqlite
from bot.store.engines.driver import Driver, Prepare, Readable, Snapshot, StoreError
from bot.store.engines.shards import Claim

# asyncpg is an extra, so its driver is imported only when it is needed.
# ruff: noqa: PLC0415


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    secret: str

    def __repr__(self) -> str:
        """Leave out the password, which must reach no log."""
        parts = urlsplit(self.secret)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = Path | PostgresUrl

_NO_FILE = re.compile(r"(?i)postgres(?:ql)?(?::|//)|[^/\\:]{2,}:.*@|(?:.*\s)?(?:host|dbname)=")
"""A mistyped URL, one with no scheme, or libpq's `host=… dbname=…`. As a file's name, it would be logged."""


def location_of(typed: str) -> Location:
    """Read text as a URL or else as a file's path. Raises ValueError, which never repeats the text."""
    text = typed.strip()
    if "://" not in text:
        if _NO_FILE.match(text):
            raise ValueError("it must be a file, or start with postgresql://")
        return Path(typed)
    try:
        url = urlsplit(text)
    except ValueError:
        url = None
    if url and url.scheme not in ("postgresql", "postgres"):
        raise ValueError("it must be a file, or start with postgresql://")
    if not url or "#" in text or _splits_a_password(url):
        raise ValueError("a password's @ / ? # [ ] must be written as %40 %2F %3F %23 %5B %5D")
    return PostgresUrl(f"{url.scheme}://{url.netloc}{url.path}?{url.query}".removesuffix("?"))


def _splits_a_password(url: SplitResult) -> bool:
    """Whether a password has a character that would make a part of it pass for the host, and be logged."""
    if "@" in url.query and not url.path and "@" not in url.netloc and ":" in url.netloc:
        return not (re.search(r"(:\d+|\])$", url.netloc) and re.match(r"\w+=", url.query))
    return "@" in url.path or url.netloc.count("@") > 1


async def open_to_write(
    location: Location, claim: Claim, prepare: Prepare, on_lost: Callable[[], None]
) -> Driver:
    """Open the connection that writes. `on_lost` is called whenever it loses a database server."""
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open(location, claim, prepare)
    need_asyncpg()
    from bot.store.engines.postgres.driver import PostgresDriver

    driver = PostgresDriver(location.secret, str(location), claim, prepare, on_lost)
    await driver.connect(patience=None)
    return driver


async def open_to_read(location: Location) -> Readable:
    """Open a connection that only reads. Any number can be open beside the writer."""
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open_to_read(location)
    need_asyncpg()
    from bot.store.engines.postgres.reading import PooledQueries

    return await PooledQueries.open(location.secret)


async def open_snapshot(location: Location) -> Snapshot:
    if isinstance(location, Path):
        return await sqlite.SqliteDriver.open_snapshot(location)
    need_asyncpg()
    from bot.store.engines.postgres.reading import PostgresSnapshot

    return await PostgresSnapshot.open(location.secret, str(location))


async def check_pooler(location: Location) -> None:
    """Raise the StoreError that a writer would get from a pooler in its way. This takes no lock."""
    if isinstance(location, Path):
        return
    need_asyncpg()
    from bot.store.engines.postgres.connecting import connect
    from bot.store.engines.postgres.pooling import check_own_session

    connection = await connect(location.secret, str(location))
    await check_own_session(connection, location.secret, str(location))
    await connection.close()


def need_asyncpg() -> None:
    if find_spec("asyncpg") is None:
        raise StoreError(
            "PostgreSQL needs the extra `postgres`. In a checkout: `uv run --extra postgres croupier`."
        )
