"""The values that are stored as JSON: a table's state, a server's settings and a round's receipts."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Any, TypeVar

import orjson
from lru import LRU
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


def _once_each(write: Callable[[V], W], most_kept: int) -> Callable[[V], W]:
    """Remember what was written for frozen values. By identity, as hashing one costs more than writing it."""
    kept: LRU[int, tuple[V, W]] = LRU(most_kept)

    def written(value: V) -> W:
        if (entry := kept.get(id(value))) is None:
            entry = kept[id(value)] = value, write(value)
        return entry[1]

    return written


def _plainer(value: object) -> object:
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, tuple | frozenset):
        return list(value)
    raise TypeError(f"A table's state cannot hold a {type(value).__name__}")


def _fragment(value: object) -> orjson.Fragment:
    return orjson.Fragment(_dumps(value))


def _write_seat(seat: Seat[Any]) -> orjson.Fragment:
    parts = {name: list(map(_part, getattr(seat, name))) for name in ("wagers", "undo", "last_bets")}
    return _fragment(vars(seat) | parts)


_dumps = partial(orjson.dumps, default=_plainer)
_part = _once_each(_fragment, 20_000)
_seat = _once_each(_write_seat, 1_000)
house_json: Callable[[House], str] = _once_each(lambda house: HOUSE.dump_json(house).decode(), 1_000)


def state_json(table: Table[Any]) -> str:
    """What pydantic, which reads it back, would write. A bet changes little, so the rest is written once."""
    return _dumps(
        vars(table) | {"rules": _part(table.rules), "seats": list(map(_seat, table.seats))}
    ).decode()
