"""Whether this Python's SQLite can hold a casino."""

import sqlite3

from bot.settings.errors import SetupError

_OLDEST = (3, 37)
"""The first version of SQLite that has STRICT tables."""


def need_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Croupier needs 3.37 or later. "
            "Use a Python that brings its own, as `uv run --managed-python croupier` does, or a newer image."
        )
