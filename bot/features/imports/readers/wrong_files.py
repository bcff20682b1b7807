"""Naming files that are often sent in place of balances."""

import re

from bot.core.encoding import encoding_of
from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import text_of
from bot.features.imports.readers.records import TextFile

_WEB_PAGE = re.compile(r"(?i)\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype\s+html|!--|html|head|body|meta|table)")
_DOS_END_OF_FILE = "\x1a"
_ERROR_KEYS = ("message", "error_description", "error", "errors", "detail", "retry_after")


def opened(name: str, content: bytes) -> TextFile:
    """Return a file as text. Refuse one that is empty, binary, a database or a web page."""
    if content.startswith(b"SQLite format 3\0"):
        raise Refusal("import.sqlite", file=name)
    try:
        text = content.decode(encoding_of(content)).removesuffix(_DOS_END_OF_FILE)
    except UnicodeError:
        raise Refusal("import.not_text", file=name) from None
    if not text.strip():
        raise Refusal("import.empty", file=name)
    if _WEB_PAGE.match(text):
        raise Refusal("import.web_page", file=name)
    return TextFile(name, text)


def check_not_an_error(file: str, data: object) -> None:
    """Refuse JSON that is an API's error. Call this only once no user has been found in it."""
    if not isinstance(data, dict) or not (key := next(filter(data.get, _ERROR_KEYS), None)):
        return
    said = data[key][0] if isinstance(data[key], list) else data[key]
    raise Refusal(
        "import.api_error",
        file=file,
        said=text_of(said.get("message") if isinstance(said, dict) else said) or key,
    )
