"""Reading a value as its host meant it."""

import os
import re
from pathlib import Path
from unicodedata import normalize

from yarl import URL

from bot.store.engines.location import Location, location_of

# Path's own methods raise for an unknown `~user`, and for a folder that this user may not read.
# ruff: noqa: PTH110, PTH111, PTH113

_QUOTES = "\"'“”‘’"
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}](?:\s+#.*)?")
_COMMENT = re.compile(r"(?:^|\s+)#(?:\s.*|[^\d/\\][^/\\]*)?$")
"""The `#` of `casino #2.db`, or of `casino #b/chips.db`, starts no comment."""
_VARIABLE = re.compile(r"\$[{\w]|%\w+%")


def bare(typed: str) -> str:
    """Strip the quotes, spaces and comment that `docker --env-file` and `set` on Windows leave on."""
    text = typed.strip()
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else _COMMENT.sub("", text)


def token_in(typed: str) -> str | None:
    """Return a token without `Bot ` before it, which discord.py adds itself."""
    return bare(re.sub(r"(?i)^bot\s+", "", bare(typed))) or None


def public_address(typed: str | None) -> str | None:
    """Return a web address as browsers write it, with no slash at the end, or raise ValueError."""
    if typed is None:
        return None
    url = URL(typed)
    if url.scheme not in ("http", "https") or not url.host or url.user or url.query or url.fragment:
        raise ValueError("it should be an address such as https://casino.example.com")
    return str(url).rstrip("/")


def database_at(typed: str) -> Location:
    """Return the file or URL that a host means, or raise ValueError if that is not clear."""
    text = typed.strip()
    if text.startswith("psql "):
        raise ValueError("it is a psql command. Keep only its URL")
    if text.startswith(tuple(_QUOTES)) or text.endswith(tuple(_QUOTES)):
        raise ValueError("it has a quote at only one end")
    location = location_of(text)
    if not isinstance(location, Path):
        return location
    meant = _as_on_disk(os.path.expanduser(os.path.expandvars(text)))
    if _VARIABLE.match(str(meant)) and not os.path.isfile(location):
        raise ValueError("it starts with a variable that is not set. Write the value out")
    if meant == location or not os.path.isfile(location):
        return meant
    # A casino that is in a folder really named `~` must not be left behind.
    if os.path.exists(meant):
        raise ValueError(f"it could mean {location.absolute()} or {meant}. Give the full path of one")
    return location


def _as_on_disk(path: str) -> Path:
    """Spell a path as the disk does. `é` may be one character or two, which on Linux name two files."""
    try:
        os.fsencode(path)
    except UnicodeError:
        raise ValueError("this system's locale cannot spell it. Set PYTHONUTF8=1") from None
    forms = [Path(form) for form in (path, normalize("NFC", path), normalize("NFD", path))]
    files = (form for form in forms if os.path.exists(form))
    folders = (form for form in forms if os.path.exists(form.parent))
    return next(files, None) or next(folders, forms[1])
