"""Naming files that are often sent in place of balances."""

import re

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import text_of
from bot.features.imports.readers.text_files import TextFile

_WEB_PAGE = re.compile(r"(?i)\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype\s+html|!--|html|head|body|meta|table)")
_ERROR_KEYS = ("message", "error_description", "error", "errors", "detail", "retry_after")


def opened(name: str, content: bytes) -> TextFile:
    """The file as text, unless it is empty, a database or a web page."""
    if content.startswith(b"SQLite format 3\0"):
        raise Refusal("import.sqlite", file=name)
    file = TextFile(name, content)
    if not any(block.strip() for block in file.blocks()):
        raise Refusal("import.empty", file=name)
    if _WEB_PAGE.match(file.opening()):
        raise Refusal("import.web_page", file=name)
    return file


def check_not_an_error(file: str, data: object) -> None:
    """For JSON in which no user was found."""
    if not isinstance(data, dict) or not (key := next(filter(data.get, _ERROR_KEYS), None)):
        return
    said = data[key][0] if isinstance(data[key], list) else data[key]
    raise Refusal(
        "import.api_error",
        file=file,
        said=text_of(said.get("message") if isinstance(said, dict) else said) or key,
    )
