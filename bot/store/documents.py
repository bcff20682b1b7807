"""The values that are stored as JSON."""

from dataclasses import replace
from functools import cache
from typing import Any, get_args, get_type_hints

import orjson
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.core.receipts import Receipt
from bot.core.settings import GuildSettings
from bot.core.table import Seat, Table
from bot.store.records import Drawn

STATE_FORMAT = 3
"""Raise this, and convert older states in schema.py, when a table's fields change their meaning."""

SETTINGS = TypeAdapter(GuildSettings)
RECEIPTS = TypeAdapter(tuple[Receipt, ...])
DRAWS = TypeAdapter(tuple[Drawn, ...])


def read_settings(stored: str) -> GuildSettings:
    """Before schema 3, the games' house rules stood among the other settings."""
    settings = SETTINGS.validate_json(stored)
    return settings.with_values(
        {name: v for name, v in orjson.loads(stored).items() if name not in vars(settings)}
    )


def table_json(table: Table[Any]) -> str:
    """Without its seats, which have rows of their own."""
    table_type: type = type(table)
    return _table_adapter(table_type).dump_json(table, exclude={"seats"}).decode()


def seat_json(seat: Seat[Any]) -> str:
    return orjson.dumps(seat, default=to_jsonable_python).decode()


def read_table(table_type: type, state: str, seats: list[str]) -> Table[Any]:
    """Raises ValueError if any part is damaged."""
    table = _table_adapter(table_type).validate_json(state)
    return replace(table, seats=tuple(map(_seat_adapter(table_type).validate_json, seats)))


@cache
def _table_adapter(table_type: type) -> TypeAdapter[Table[Any]]:
    return TypeAdapter(table_type)


@cache
def _seat_adapter(table_type: type) -> TypeAdapter[Seat[Any]]:
    seat_type, _ = get_args(get_type_hints(table_type)["seats"])
    return TypeAdapter(seat_type)
