"""Keeping secrets out of a backup, which may be of a database that is not migrated yet."""

import sqlite3

from bot.store.vault import EXPOSED

# Table and column names here are all literals of this package.
# ruff: noqa: S608


def remove_exposed_secrets(copy: sqlite3.Connection) -> None:
    """Replace the seeds and hole cards that no token locks. Its own Croupier can still open the copy."""
    tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    if "machines" in tables:
        copy.execute(f"DELETE FROM machines WHERE {EXPOSED}")
    if "seats" in tables:
        copy.execute(
            "UPDATE open_tables SET draws = '[]', "
            f"state = IIF(json_valid(state), json_remove(state, '$.dealer[1]'), state) WHERE {EXPOSED}"
        )
    if "open_tables" in tables:
        copy.execute(f"UPDATE open_tables SET seed = lower(hex(randomblob(32))), inputs = '' WHERE {EXPOSED}")
    copy.commit()
    if copy.total_changes:
        copy.execute("VACUUM")
