"""Copies of the database file. They go through SQLite's backup API: a plain copy would miss its log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from bot.store.engines.bookmark import A_COPY, bookmark_path
from bot.store.engines.driver import StoreError
from bot.store.engines.sqlite import create_private, read_only
from bot.store.migrations.exposed_secrets import remove_exposed_secrets

_PAGES_A_STEP = 4_096
_PARTS = ("", "-wal", "-shm")


def folder_for(database: Path) -> Path:
    return database.with_name("backups")


def copy(database: Path, target: Path, stop: Event | None = None) -> None:
    """Copy a database, running or not. The target appears whole, or after a failure or `stop` not at all."""

    def carry_on(*_progress: int) -> None:
        if stop and stop.is_set():
            raise StoreError("Croupier is stopping, so its backup is left for the next start.")

    partial = target.with_name(f"{target.name}.partial")
    try:
        with _reporting(f"{database} cannot be copied to {target}"):
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            create_private(partial)
            with (
                closing(sqlite3.connect(read_only(database), uri=True)) as source,
                closing(sqlite3.connect(partial)) as out,
            ):
                # An open transaction holds the source still. Otherwise each bet would restart the copy.
                source.executescript("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
                source.backup(out, pages=_PAGES_A_STEP, progress=carry_on)
                out.execute("PRAGMA journal_mode = DELETE")
                # A damaged copy must not push a good one out.
                out.set_progress_handler(stop.is_set if stop else None, 10_000)
                [verdict] = out.execute("PRAGMA quick_check(1)").fetchone()
                if verdict != "ok":
                    raise StoreError(
                        f"{database} is damaged, so it was not copied: {' '.join(verdict.split())}."
                    )
                remove_exposed_secrets(out)
                out.execute(f"PRAGMA user_version = {A_COPY}")
            partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()


def daily(database: Path, now: float, keep: int, stop: Event | None = None) -> None:
    """Make today's copy if there is none yet, and drop all but the latest `keep`."""
    folder, stem = folder_for(database), f"{database.stem}-daily-"
    target = folder / f"{stem}{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    if not target.exists():
        copy(database, target, stop)
    with _reporting("Old backups cannot be deleted"):
        for old in sorted(path for path in folder.glob("*.db") if path.name.startswith(stem))[:-keep]:
            old.unlink()


def check(candidate: Path) -> None:
    """Check a copy that is about to be put back."""
    with _reporting("The copy is damaged"), closing(sqlite3.connect(candidate)) as connection, connection:
        [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError(f"The copy is damaged: {verdict}.")
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'open_tables'").fetchone():
            raise StoreError("That file is not a Croupier database.")


def swap_in(candidate: Path, database: Path) -> Path | None:
    """Put a checked copy in the database's place, and return where the old one is kept, with its log."""
    kept = folder_for(database) / f"{database.stem}-replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db"
    with _reporting(f"{database} cannot be replaced"):
        kept.parent.mkdir(exist_ok=True)
        for part in _PARTS:
            if (old := Path(f"{database}{part}")).exists():
                old.replace(f"{kept}{part}")
        bookmark_path(database).unlink(missing_ok=True)
        candidate.replace(database)
        bookmark_path(candidate).replace(bookmark_path(database))
    return kept if kept.exists() else None


@contextmanager
def _reporting(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{failure}: {error}.") from error
