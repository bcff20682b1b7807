"""The values that are stored as JSON. A new field needs a default, and any other change a migration."""

from dataclasses import replace
from functools import cache
from typing import Any, get_args, get_type_hints

import orjson
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.core.receipts import Receipt
from bot.core.settings import GuildSettings
from bot.core.table import Seat, Table
from bot.store.records import Drawn, SavedBets

SETTINGS = TypeAdapter(GuildSettings)
RECEIPTS = TypeAdapter(tuple[Receipt, ...])
SAVED_BETS = TypeAdapter(tuple[SavedBets, ...])
DRAWS = TypeAdapter(tuple[Drawn, ...])


def table_json(table: Table[Any]) -> str:
    """Write a table without its seats, which have rows of their own."""
    table_type: type = type(table)
    return _table_adapter(table_type).dump_json(table, exclude={"seats"}).decode()


def seat_json(seat: Seat[Any]) -> str:
    return orjson.dumps(seat, default=to_jsonable_python).decode()


def read_table(table_type: type, state: str, seats: list[str]) -> Table[Any]:
    """Put a table and its seats together. Raises ValueError if any part is damaged."""
    table = _table_adapter(table_type).validate_json(state)
    return replace(table, seats=tuple(map(_seat_adapter(table_type).validate_json, seats)))


@cache
def _table_adapter(table_type: type) -> TypeAdapter[Table[Any]]:
    return TypeAdapter(table_type)


@cache
def _seat_adapter(table_type: type) -> TypeAdapter[Seat[Any]]:
    seat_type, _ = get_args(get_type_hints(table_type)["seats"])
    return TypeAdapter(seat_type)
