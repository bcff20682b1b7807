"""Text files as people really save them."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def encoding_of(content: bytes) -> str:
    """Raises UnicodeError if it is text in none of the usual encodings."""
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    if not readings:
        raise UnicodeError("it is not text")
    # Where UTF-8 fits it is right, although `ë` read as `Ã«` may score better.
    return "utf_8_sig" if any(reading.encoding == "utf_8" for reading in readings) else readings[0].encoding
