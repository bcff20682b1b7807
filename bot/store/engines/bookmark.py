"""The small file beside a SQLite database, by which Croupier notices that another was copied over it."""

import os
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.store.engines.driver import StoreError

A_COPY = -1
"""The `user_version` of every backup. A database that is in use has the number of its run there."""

_FORMAT = struct.Struct(">qqq")
_HEADER = struct.Struct(">16s2xB41xi")
"""The header of a SQLite file: its magic, its journal mode and its `user_version`."""
_MAGIC, _WAL_MODE = b"SQLite format 3\0", 2


class Bookmark(NamedTuple):
    run: int = 0
    """A random number for each time that the database is opened to write, or 0 if it is not known."""
    guild_id: int = 0
    progress: int = 0
    """How many rounds and admin actions that server had, after the latest commit that made either."""


def bookmark_path(database: Path) -> Path:
    return Path(f"{database.resolve()}.bookmark")


def read_bookmark(database: Path) -> Bookmark:
    try:
        return Bookmark(*_FORMAT.unpack(bookmark_path(database).read_bytes()))
    except (FileNotFoundError, struct.error):
        return Bookmark()


class BookmarkFile:
    """The bookmark on disk. It is seldom flushed, so after a power cut it may lag, which is harmless."""

    def __init__(self, database: Path) -> None:
        self.bookmark = read_bookmark(database)
        bookmark_path(database).touch(mode=0o600)
        self._file = bookmark_path(database).open("r+b", buffering=0)

    def write(self, bookmark: Bookmark, *, flush: bool = False) -> None:
        self.bookmark = bookmark
        # The commit that this follows stands, whatever happens here.
        with suppress(OSError):
            self._file.seek(0)
            self._file.write(_FORMAT.pack(*bookmark))
            if flush:
                os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()


def has_foreign_log(database: Path) -> bool:
    """Whether the `-wal` file belongs to an earlier database. SQLite would mix the two.

    This process must not have the database open, as closing any handle on a file drops its locks.
    """
    log = Path(f"{database.resolve()}-wal")
    if not (database.is_file() and log.is_file() and log.stat().st_size):
        return False
    with database.open("rb") as file:
        magic, mode, run = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size, b"\0"))
    return bool(magic == _MAGIC and (mode != _WAL_MODE or read_bookmark(database).run not in (0, run)))


def check_own_log(database: Path) -> None:
    if has_foreign_log(database):
        raise StoreError(
            f"{database} was copied over another database, whose log {database.name}-wal would override it. "
            "Nothing was changed. Do not open it with another program. "
            "Give `croupier restore` the backup, or a copy of it under another name. "
            f"If you copied nothing, but have run an older Croupier, delete {bookmark_path(database).name}."
        )
