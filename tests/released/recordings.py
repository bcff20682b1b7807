"""Reading what each release recorded, and comparing it with today."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import asyncpg
import pytest

from tests.released.adapter import as_setting, empty_world
from tests.released.tour import seconds_taken

RECORDED = Path(__file__).parent / "recorded"
RELEASES = sorted(folder.name for folder in RECORDED.iterdir() if folder.is_dir())

each_release = pytest.mark.parametrize("release", RELEASES)


def recorded(release, name):
    return json.loads((RECORDED / release / f"{name}.json").read_text(encoding="utf-8"))


def breaks(released, today, path=()):
    """A line for each thing that is gone or changed. Additions pass, except to a list named `required`."""
    where = " > ".join(path)
    if isinstance(released, dict) and isinstance(today, dict):
        gone = [f"{' > '.join((*path, key))} is gone" for key in released if key not in today]
        kept = [key for key in released if key in today]
        return gone + [line for key in kept for line in breaks(released[key], today[key], (*path, key))]
    if isinstance(released, list) and isinstance(today, list):
        if path[-1:] == ("required",):
            return [f"{where} > {item} is new" for item in today if item not in released]
        return [f"{where} > {item} is gone" for item in released if item not in today]
    return [] if released == today else [f"{where} was {released!r}, and is {today!r}"]


async def load_database(release, database):
    """Replace a database of either kind with the one that a release left."""
    if isinstance(database, Path):
        _load_sqlite(dump(release, "sqlite"), database)
        return
    connection = await asyncpg.connect(as_setting(database))
    try:
        await connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        await connection.execute(dump(release, "postgres"))
    finally:
        await connection.close()


def dump(release, store):
    return (RECORDED / release / f"casino-{store}.sql").read_text(encoding="utf-8")


def _load_sqlite(dump, path):
    for suffix in ("", "-wal", "-shm", ".bookmark"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(dump)


@asynccontextmanager
async def upgraded_world(release, database):
    """Today's bot, started on a release's database one second after that release stopped."""
    async with empty_world(database) as world:
        await world.play(f"wait {seconds_taken() + 1}")
        async with world.stopped():
            await load_database(release, database)
        yield world
