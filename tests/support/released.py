"""A database as a release stored it."""

import sqlite3
from contextlib import closing
from pathlib import Path

_SCHEMA_1 = Path(__file__).parent.parent / "store" / "released" / "schema-1.sql"


def write_released_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(_SCHEMA_1.read_text())
