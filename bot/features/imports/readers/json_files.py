"""Parsing JSON and JSON lines, and naming what is wrong with them."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import text_of
from bot.features.imports.readers.records import TextFile
from bot.features.imports.readers.rows import Where

_FILLER = r"(?:\s*+(?://|#|```)[^\r\n]*+){0,20}+\s*+"
"""Comments between documents, and the fence that comes with text copied from a chat."""
_JSON = re.compile(_FILLER + r'(?:\{\s*+["}]|\[\s*+[\[\]{]|[\[{]\s*+$)')
_DOCUMENT = re.compile(_FILLER + r"(?=[\[{])")
_TRAILING_COMMA = re.compile(r",\s*+[\]}]")
_ERROR_KEYS = ("message", "error_description", "error", "errors", "detail", "retry_after")


def is_json(file: TextFile) -> bool:
    return bool(_JSON.match(file.text))


def parse(file: TextFile) -> object:
    """Return what a file holds. JSON lines become a list."""
    text, documents, end = file.text, [], 0
    decoder = _decoder(file.name)
    try:
        while start := _DOCUMENT.match(text, end):
            document, end = decoder.raw_decode(text, start.end())
            documents.append(document)
        if rest := re.sub(_FILLER, "", text[end:], count=1):
            raise json.JSONDecodeError("Extra data", text, len(text) - len(rest))
    except RecursionError:
        raise Refusal("import.nested_too_deeply", file=file.name) from None
    except json.JSONDecodeError as error:
        raise _fault(file.name, error) from None
    except ValueError:
        raise Refusal("import.number_too_long", file=file.name) from None
    return documents[0] if len(documents) == 1 else documents


def parse_value(file: str, text: str) -> object:
    """Parse JSON that was stored as text inside a file. Other text stays as it is."""
    try:
        return _decoder(file).decode(text)
    except (RecursionError, ValueError):
        return text


def unique_keys(file: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise Refusal("import.key_repeated", file=file, key=key)
        found[key] = value
    return found


def _fault(file: str, error: json.JSONDecodeError) -> Refusal:
    text, where = error.doc, Where(file, "line", error.lineno)
    # Python before 3.13 points at the bracket after a trailing comma, and later ones at the comma.
    comma = text.rfind(",", 0, error.pos + 1)
    if (trailing := _TRAILING_COMMA.match(text, max(comma, 0))) and trailing.end() > error.pos:
        return Refusal("import.trailing_comma", where=where._replace(position=text.count("\n", 0, comma) + 1))
    if text.count("{") + text.count("[") > text.count("}") + text.count("]"):
        return Refusal("import.json_cut", where=where)
    return Refusal("import.bad_json", where=where, cause=error.msg.removesuffix(" at"), column=error.colno)


@lru_cache(maxsize=1)
def _decoder(file: str) -> json.JSONDecoder:
    return json.JSONDecoder(object_pairs_hook=lambda pairs: _unwrapped(unique_keys(file, pairs)))


def _unwrapped(node: dict[str, Any]) -> object:
    """Return the value in one of MongoDB's wrappers, such as the 5 of `{"$numberLong": "5"}`."""
    if len(node) != 1:
        return node
    [(key, value)] = node.items()
    if key in ("$numberInt", "$numberLong", "$numberDouble", "$numberDecimal") and isinstance(value, str):
        for number in (float,) if key == "$numberDouble" else (int, float):
            with suppress(ValueError):
                return number(value)
        return value
    return value if key in ("$oid", "$date") else node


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
