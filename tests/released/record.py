"""Records the surface of the code that is checked out. CONTRIBUTING.md says when and how to run it."""

import asyncio
import json
import re
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import surface
from tests.released.adapter import empty_world, programs, throwaway_postgres
from tests.released.monitoring import monitoring
from tests.released.shell import croupier, exports
from tests.released.tour import take_tour


def write(path, value):
    """Each item gets one line."""
    dump = json.JSONEncoder(ensure_ascii=False).encode
    if isinstance(value, list):
        text = "[\n" + ",\n".join(f"  {dump(item)}" for item in value) + "\n]"
    else:
        text = "{\n" + ",\n".join(f"  {dump(key)}: {dump(item)}" for key, item in value.items()) + "\n}"
    path.write_text(f"{text}\n", encoding="utf-8")


async def record_casino(folder, database):
    async with empty_world(database) as world:
        write(folder / "slash-commands.json", surface.slash_commands(world.synced_commands()))
        await take_tour(world)


def dump_sqlite(database):
    with closing(sqlite3.connect(database)) as connection:
        pragmas = {
            name: connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        }
        return "\n".join(
            [*connection.iterdump(), *(f"PRAGMA {k} = {v};" for k, v in pragmas.items() if v), ""]
        )


def dump_postgres(database):
    """The same casino, as the release's own `croupier migrate` stores it."""
    with throwaway_postgres() as server:
        croupier("migrate", "--to", server.url, database=database)
        dump = subprocess.check_output(
            [programs() / "pg_dump", "--inserts", "--no-owner", server.url], text=True
        )
    # Comments, blank lines and psql's own commands.
    return re.sub(r"(?m)^(--.*|\\.*|)\n", "", dump)


def record(folder):
    folder.mkdir(parents=True)
    write(folder / "shell-commands.json", surface.shell_commands())
    write(folder / "settings.json", surface.settings())
    write(folder / "script-language.json", surface.script_language())
    with TemporaryDirectory() as scratch:
        write(folder / "monitoring.json", asyncio.run(monitoring(Path(scratch))))
        database = Path(scratch, "casino.db")
        asyncio.run(record_casino(folder, database))
        write(folder / "exports.json", exports(database))
        (folder / "casino-sqlite.sql").write_text(dump_sqlite(database), encoding="utf-8")
        (folder / "casino-postgres.sql").write_text(dump_postgres(database), encoding="utf-8")


if __name__ == "__main__":
    record(Path(__file__).parent / "recorded" / version("croupier"))
