"""Text files as people really save them."""

import re
from contextlib import suppress

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


def encoding_of(content: bytes) -> str:
    """Return which of the usual encodings a file is in. Raises UnicodeError if it is not text."""
    with suppress(UnicodeDecodeError):
        if not _CONTROL_CHARACTER.search(content.decode()):
            return "utf-8-sig"  # This reads UTF-8 with a byte order mark or without.
    import chardet  # noqa: PLC0415 - with its models it takes over 30 MB, which the bot would keep

    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise UnicodeError("it is not text")
    return found
