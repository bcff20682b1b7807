"""Looking at seeds, and at what someone with a copy of the database could see of them."""

import subprocess
from pathlib import Path

from bot.service.tables.fairness import redraw
from bot.store.vault import Vault
from loopback.postgres import programs
from tests.support.books import query

TOKEN = "the.bots.token"


def stored_seeds(database, table="open_tables"):
    """Unlock them, as only the bot could."""
    vault = Vault(TOKEN, {}, redraw)
    return [vault.unlock(stored) for (stored,) in query(database, f"SELECT seed FROM {table}")]


def all_bytes_of(database):
    """Return a dump, or every file in the database's folder: its log, free pages and backups."""
    if not isinstance(database, Path):
        return subprocess.check_output([programs() / "pg_dump", database.secret])
    # In another process, as closing a file in this one would drop SQLite's locks on it.
    return subprocess.check_output(["cat", *filter(Path.is_file, database.parent.rglob("*"))])
