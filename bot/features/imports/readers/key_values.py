"""Stores such as quick.db, whose rows are each a key and a JSON value."""

from typing import Any

from bot.features.imports.readers.ids import text_of
from bot.features.imports.readers.json_files import parse_value, unique_keys
from bot.features.imports.readers.json_shapes import is_pair

_KEYS = ("ID", "id", "key", "_id")
_VALUES = ("json", "value", "data")
_BOOKKEEPING = {"_id", "__v", "createdAt", "updatedAt", "expireAt"}


def as_mapping(file: str, rows: list[Any]) -> dict[str, Any] | None:
    """Return a store's rows as a mapping, or None if they are not keys and values."""
    if all(map(is_pair, rows)):
        return unique_keys(file, [(text_of(key), value) for key, value in rows])
    first = rows[0] if isinstance(rows[0], dict) else {}
    key, value = (next((name for name in names if name in first), "") for names in (_KEYS, _VALUES))
    pair = {key, value}
    if not all(isinstance(row, dict) and pair <= row.keys() <= pair | _BOOKKEEPING for row in rows):
        return None
    if not all(isinstance(row[key], str) for row in rows):
        return None
    return unique_keys(file, [(row[key], _decoded(file, row[value], value)) for row in rows])


def _decoded(file: str, value: object, title: str) -> object:
    is_json = isinstance(value, str) and (title == "json" or value.startswith("{"))
    return parse_value(file, str(value)) if is_json else value
