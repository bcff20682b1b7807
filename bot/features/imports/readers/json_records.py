"""Finding the users in a JSON document, whether they are listed, or mapped by ID, or wrapped in a key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import SHORTEST_ID, looks_like_id
from bot.features.imports.readers.json_shapes import (
    as_mapping,
    fields_of,
    has_chips,
    holds_users,
    is_by_id,
    is_record,
    joined,
    server_of,
)
from bot.features.imports.readers.limits import Limits
from bot.features.imports.readers.records import Record, Table
from bot.features.imports.readers.rows import Remark, Where, some_of
from bot.features.imports.readers.servers import Servers
from bot.features.imports.readers.titles import (
    ID_IN_KEY,
    LONGEST_TITLE,
    MONEY,
    USERS,
    Kind,
    kind_of,
    only_holds,
)

_USER, _BARE = "user_id", "value"
_DEEPEST = 12


class _Place(NamedTuple):
    """What the keys above a value have said about it."""

    ids: tuple[str, ...] = ()
    label: str = ""
    """The keys that tell this value from the same user's other values."""
    wrapper: str = ""
    """The nearest key above, which is the title of a bare number."""
    depth: int = 0

    def inside(self, node: dict[str, Any]) -> "_Place":
        """Return this place, with the ID of any server that the node names."""
        server = server_of(node)
        return self._replace(ids=(*self.ids, server)) if server and server not in self.ids else self


class _Cells(dict[int, object]):
    def __missing__(self, column: int) -> None:
        return None


def json_table(
    file: str, data: object, servers: Servers, limits: Limits, remarks: list[Remark]
) -> Table | None:
    """Return this server's users in a document, if it has any. Unread keys are named in `remarks`."""
    finder = _Finder(file, servers, limits)
    finder.walk(data, _Place())
    if finder.listed and finder.keyed:
        raise Refusal("import.mixed_shapes", file=file)
    if finder.unread:
        remarks.append(Remark("import.keys_ignored", {"file": file, "keys": some_of(finder.unread)}))
    records = finder.listed or list(finder.keyed.values())
    table = Table(file, list(finder.columns), finder.sample, records, keyed=bool(finder.keyed))
    return table if records else None


class _Finder:
    def __init__(self, file: str, servers: Servers, limits: Limits) -> None:
        self._file, self._servers, self._limits = file, servers, limits
        self.columns: dict[str, int] = {}
        self.sample: list[object] = []
        self.listed: list[Record] = []
        self.keyed: dict[str, Record] = {}
        self.unread: list[str] = []
        self._entries = 0

    def walk(self, node: object, place: _Place) -> None:
        if place.depth > _DEEPEST:
            raise Refusal("import.nested_too_deeply", file=self._file)
        place = place._replace(depth=place.depth + 1)
        if isinstance(node, list) and node:
            self._list(node, place)
        elif isinstance(node, dict) and node:
            if is_record(node):
                self._add_listed([node], place)
            elif is_by_id(node) or all(map(str.isdigit, node)):
                self._mapping(node, place)
            else:
                self._wrapper(node, place)

    def _list(self, items: list[Any], place: _Place) -> None:
        if (mapping := as_mapping(self._file, items)) is not None:
            self.walk(mapping, place)
        elif holds_users(items[0]) and not is_record(items[0]) and not _is_nested_record(items[0]):
            for item in items:
                self.walk(item, place)
        else:
            self._add_listed(items, place)

    def _wrapper(self, node: dict[str, Any], place: _Place) -> None:
        parts = {key: value for key, value in node.items() if holds_users(value)}
        if parts and all(is_record(part) and has_chips(part) for part in parts.values()):
            self.unread += [key for key in node if key not in parts and has_chips(node[key])]
            self._add_listed(list(parts.values()), place)
            return
        place = place.inside(node)
        if len(parts) > 1 and not all(
            isinstance(part, dict) and not is_record(part) for part in parts.values()
        ):
            likely = [key for key in parts if only_holds(key) or kind_of(key) in MONEY]
            if len(likely) != 1:
                raise Refusal("import.several_lists", file=self._file, keys=some_of(list(parts)))
            self.unread += [key for key in parts if key not in likely]
            parts = {likely[0]: parts[likely[0]]}
        for key, part in parts.items():
            label = joined(place.label, key) if len(parts) > 1 else place.label
            self.walk(part, place._replace(label=label, wrapper=key))

    def _mapping(self, node: dict[str, Any], place: _Place) -> None:
        values = node.values()
        if not is_by_id(node) and all(map(is_record, values)):
            self._add_listed(list(values), place)
            return
        own, place = self._servers.own, place.inside(node)
        two_levels = not place.ids and (
            own in node or (not any(map(has_chips, values)) and any(map(self._is_level, values)))
        )
        for key, value in node.items():
            in_key, label = self._split(key)
            ids = (*place.ids, *in_key)
            if not in_key:
                self.unread.append(key)
            elif len(ids) == 1 and (two_levels or ids == (own,)):
                if isinstance(value, dict | list):
                    self.walk(value, _Place(ids, joined(place.label, label), place.wrapper, place.depth))
                elif not label:
                    self.unread.append(key)
            elif len(ids) > 1 and own not in ids:
                self._servers.pass_over(ids[0])
            elif len(users := [found for found in ids if found != own]) == 1:
                self._add_keyed(users[0], value, joined(place.label, label), place.wrapper)
            else:
                self.unread.append(key)

    def _is_level(self, value: object) -> bool:
        return (isinstance(value, dict) and self._servers.own in value) or (
            holds_users(value) and not is_record(value)
        )

    def _split(self, key: str) -> tuple[list[str], str]:
        """Split a key such as `money_SERVER_USER` into its IDs and the rest."""
        own, key = self._servers.own, key[:LONGEST_TITLE]
        if key.isdigit() and len(key) < 2 * SHORTEST_ID:
            return [key], ""
        if len(own) >= SHORTEST_ID:
            key = key.replace(own, f" {own} ")
        ids = [found for run in ID_IN_KEY.findall(key) for found in _halves(run)]
        return ids, "_".join(re.findall(r"[^\W_]+", ID_IN_KEY.sub(" ", key)))

    def _add_listed(self, items: Sequence[object], place: _Place) -> None:
        if place.ids and self._servers.own not in place.ids:
            self._servers.pass_over(place.ids[0], len(items))
            return
        for item in items:
            self._entries += 1
            where = Where(self._file, "entry", self._entries)
            if not isinstance(item, dict):
                raise Refusal("import.not_a_record", where=where)
            self.listed.append(Record(where, self._filled(_Cells(), fields_of(item), where)))

    def _add_keyed(self, user: str, value: object, label: str, wrapper: str) -> None:
        where = Where(self._file, "user", user)
        if user not in self.keyed:
            self._limits.check_rows(len(self.keyed) + 1)
            self.keyed[user] = Record(where, self._filled(_Cells(), [(_USER, user)], where))
        cells = self.keyed[user].cells
        assert isinstance(cells, _Cells)
        if isinstance(value, dict):
            # A label such as `user` or `data` adds nothing to a title.
            fields = fields_of(value, "" if only_holds(label) else label)
            self._filled(cells, _without_user(fields, where), where)
        else:
            title = label or wrapper[: LONGEST_TITLE + 1]
            self._filled(cells, [(_BARE if only_holds(title) else title, value)], where)

    def _filled(self, cells: _Cells, fields: Iterable[tuple[str, object]], where: Where) -> _Cells:
        for title, value in fields:
            if title not in self.columns:
                self.columns[title] = len(self.sample)
                self.sample.append(value)
            column = self.columns[title]
            if column in cells and kind_of(title) in MONEY:
                raise Refusal("import.value_repeated", where=where, title=title)
            cells[column] = "" if value is None else value
        return cells


def _without_user(fields: Iterable[tuple[str, object]], where: Where) -> Iterator[tuple[str, object]]:
    """Yield the fields that do not name a user. Refuse one that names another user than the key did."""
    user = str(where.position)
    for title, value in fields:
        if (kind := kind_of(title)) not in USERS:
            yield title, value
        elif kind is Kind.USER_ID and isinstance(value, str) and looks_like_id(value) and user not in value:
            raise Refusal("import.two_users", where=where, title=title, other=value)


def _is_nested_record(item: object) -> bool:
    """Return whether a record's user is in an inner field, as in `{"_id": {"user_id": …}, "coins": 5}`."""
    return isinstance(item, dict) and any(
        kind_of(title) in USERS and title not in item for title, _ in fields_of(item)
    )


def _halves(digits: str) -> list[str]:
    """Split digits that are long enough to be a user's ID and another server's, joined."""
    middle = len(digits) // 2
    return [digits] if middle < SHORTEST_ID else [digits[:middle], digits[middle:]]
