"""Telling what a piece of JSON is: a user's record, a key with its value, or something that holds records."""

from collections.abc import Iterator
from typing import Any

from bot.features.imports.readers.ids import looks_like_id, text_of
from bot.features.imports.readers.json_files import parse_value, unique_keys
from bot.features.imports.readers.titles import ID_IN_KEY, LONGEST_TITLE, MONEY, SERVERS, USERS, Kind, kind_of

_DEEPEST_FIELD = 3
_DEEPEST_USERS = 5
_KEYS = ("ID", "id", "key", "_id")
_VALUES = ("json", "value", "data")
_BOOKKEEPING = {"_id", "__v", "createdAt", "updatedAt", "expireAt"}


def fields_of(record: dict[str, Any], label: str = "", depth: int = 0) -> Iterator[tuple[str, object]]:
    """Yield a record's titles and values. An inner field has a title such as `economy.bank`."""
    for key, value in record.items():
        title = joined(label, key)
        if isinstance(value, dict) and value and depth < _DEEPEST_FIELD and not is_by_id(value):
            yield from fields_of(value, title, depth + 1)
        else:
            yield title, value


def joined(label: str, key: str) -> str:
    # A title past the limit has no meaning, and a long one would be copied for each field under it.
    return (f"{label}.{key}" if label and key else label or key)[: LONGEST_TITLE + 1]


def is_by_id(node: dict[str, Any]) -> bool:
    return any(map(ID_IN_KEY.search, node))


def has_chips(node: object) -> bool:
    return isinstance(node, dict) and any(
        text_of(value)[-1:].isdigit() and kind_of(title) in MONEY for title, value in fields_of(node)
    )


def is_record(node: object) -> bool:
    """Return whether a node is one user's. One with a bare `id` may instead be a server that holds users."""
    if not isinstance(node, dict):
        return False
    kinds = {kind for key, value in node.items() if (kind := _user_kind(key, value))}
    if kinds != {Kind.ID}:
        return bool(kinds)
    return has_chips(node) or not any(map(holds_users, node.values()))


def holds_users(node: object, depth: int = 0) -> bool:
    if not node or depth > _DEEPEST_USERS:
        return False
    if isinstance(node, list):
        return is_pair(node[0]) or holds_users(node[0], depth + 1)
    return isinstance(node, dict) and (
        is_by_id(node)
        or any(_user_kind(key, value) or holds_users(value, depth + 1) for key, value in node.items())
    )


def is_pair(node: object) -> bool:
    """Return whether a node is an ID and its value, as JavaScript saves each entry of a Map."""
    return isinstance(node, list) and len(node) == 2 and looks_like_id(node[0]) and not looks_like_id(node[1])


def server_of(wrapper: dict[str, Any]) -> str | None:
    """Return the ID of the server that is named beside a list of users, if one is."""
    beside = {key: value for key, value in wrapper.items() if not ID_IN_KEY.search(key)}
    named = {kind_of(title): value for title, value in fields_of(beside) if looks_like_id(value)}
    return next((text_of(named[kind]) for kind in (*SERVERS, Kind.ID) if kind in named), None)


def _user_kind(key: str, value: object) -> Kind | None:
    kind = kind_of(key)
    if kind is Kind.USER and isinstance(value, dict):
        value = value.get("id")
    return kind if kind is Kind.USER_ID or (kind in USERS and looks_like_id(value)) else None


def as_mapping(file: str, rows: list[Any]) -> dict[str, Any] | None:
    """Return the rows of a store such as quick.db as a mapping, or None if they are not keys and values."""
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
