"""Text files as people really save them."""

import codecs


def encoding_of(content: bytes) -> str:
    """Windows editors and shells save with a byte-order mark, as UTF-16, or in a code page."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        content.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
