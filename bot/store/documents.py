"""The values that are stored as JSON: a table's state, a server's settings and a round's receipts."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeVar

import orjson
from pydantic import TypeAdapter

from bot.core.house import House
from bot.core.receipts import Receipt
from bot.core.table import Seat, Table

STATE_FORMAT = 1
"""Raise this, and convert older states as they are read, when a table's fields change their meaning."""

HOUSE = TypeAdapter(House)
RECEIPTS = TypeAdapter(tuple[Receipt, ...])

V = TypeVar("V")
W = TypeVar("W")


@cache
def reader_of(table_type: type) -> TypeAdapter[Table[Any]]:
    return TypeAdapter(table_type)


class _Written(Generic[V, W]):
    """What was written for frozen values. By identity, as hashing one costs more than writing it."""

    def __init__(self, write: Callable[[V], W], most_kept: int) -> None:
        self._write, self._most_kept = write, most_kept
        self._kept: dict[int, tuple[V, W]] = {}

    def each(self, values: Iterable[V]) -> list[W]:
        find = self._kept.get
        return [(find(id(value)) or self._add(value))[1] for value in values]

    def _add(self, value: V) -> tuple[V, W]:
        if len(self._kept) >= self._most_kept:
            self._kept.clear()
        # The value is kept too, or another could come to have its identity.
        entry = self._kept[id(value)] = value, self._write(value)
        return entry


def _plainer(value: object) -> object:
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, tuple | frozenset):
        return list(value)
    raise TypeError(f"A table's state cannot hold a {type(value).__name__}")


def _fragment(value: object) -> orjson.Fragment:
    # Decoding copies it out of orjson's buffer, which takes kilobytes however little it holds.
    return orjson.Fragment(orjson.dumps(value, _plainer).decode())


def _write_seat(seat: Seat[Any]) -> orjson.Fragment:
    each = _PARTS.each
    lists = {"wagers": each(seat.wagers), "undo": each(seat.undo), "last_bets": each(seat.last_bets)}
    return _fragment(vars(seat) | lists)


_PARTS: _Written[object, orjson.Fragment] = _Written(_fragment, 30_000)
_SEATS = _Written(_write_seat, 1_000)
_HOUSES: _Written[House, str] = _Written(lambda house: HOUSE.dump_json(house).decode(), 1_000)


def house_json(house: House) -> str:
    return _HOUSES.each([house])[0]


def state_json(table: Table[Any]) -> str:
    """What pydantic, which reads it back, would write. A bet changes little, so the rest is written once."""
    parts = {"rules": _PARTS.each([table.rules])[0], "seats": _SEATS.each(table.seats)}
    return orjson.dumps(vars(table) | parts, _plainer).decode()
