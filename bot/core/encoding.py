"""Text files as people really save them."""

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def encoding_of(content: bytes) -> str:
    """Return which of the usual encodings a file is in. Raises UnicodeError if it is not text."""
    import chardet  # noqa: PLC0415 - it takes about 25 MB, which a process that reads no file is spared

    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise UnicodeError("it is not text")
    return found
