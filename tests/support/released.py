"""A database as a release stored it."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from loopback.postgres import programs

_RELEASED = Path(__file__).parent.parent / "store" / "released"


def write_released_database(path, name="schema-1"):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((_RELEASED / f"{name}.sql").read_text(encoding="utf-8"))


def write_schema_12(database):
    """Its dumps begin by saying what is in it."""
    if isinstance(database, Path):
        write_released_database(database, "schema-12-sqlite")
    else:
        dump = _RELEASED / "schema-12-postgres.sql"
        subprocess.check_output([programs() / "psql", "-Xv", "ON_ERROR_STOP=1", "-f", dump, database.secret])
