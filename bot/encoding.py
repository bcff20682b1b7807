"""Text files as people really save them."""

import codecs
from contextlib import suppress


def encoding_of(content: bytes) -> str:
    """Windows editors and shells save with a byte-order mark, as UTF-16, or in a code page."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    for encoding in ("utf-8-sig", "cp1252"):
        with suppress(UnicodeDecodeError):
            content.decode(encoding)
            return encoding
    return "latin-1"
