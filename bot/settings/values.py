"""Reading a value as its host meant it."""

import os
import re
from pathlib import Path

from bot.store.engines.location import Location, location_of

_QUOTES = "\"'“”‘’"
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}](?:\s+#.*)?")
_COMMENT = re.compile(r"(?:^|\s+)#(?:\s.*|[^\d/\\][^/\\]*)?$")
"""The `#` of `casino #2.db`, or of `casino #b/chips.db`, starts no comment."""


def bare(typed: str) -> str:
    """Without the quotes, spaces and comment that `docker --env-file` and `set` on Windows leave on."""
    text = typed.strip()
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else _COMMENT.sub("", text)


def token_in(typed: str) -> str | None:
    """discord.py adds the `Bot ` of the Authorization header itself."""
    return bare(re.sub(r"(?i)^bot\s+", "", bare(typed))) or None


def database_at(typed: str) -> Location:
    """Raises ValueError if it is not clear which database is meant."""
    text = typed.strip()
    if text.startswith(tuple(_QUOTES)) or text.endswith(tuple(_QUOTES)):
        raise ValueError("it has a quote at only one end")
    location = location_of(text)
    if not isinstance(location, Path):
        return location
    # `Path.expanduser` raises for a user who does not exist.
    meant = Path(os.path.expanduser(os.path.expandvars(text)))  # noqa: PTH111
    if meant == location or not os.path.isfile(location):  # noqa: PTH113 - `is_file` raises if it may not look
        return meant
    # A casino that is in a folder really named `~` must not be left behind.
    if meant.exists():
        raise ValueError(f"it could mean {location.absolute()} or {meant}. Give the full path of one")
    return location
