"""Small pieces of SQL, and the statements that insert, update and delete rows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.store.engines.driver import Row, Statement

# Table and column names here are all literals of this package.
# ruff: noqa: S608

AT_TABLE = "guild_id = ? AND channel_id = ? AND game = ?"


def columns(fields: Iterable[str]) -> str:
    return ", ".join(fields)


def named(fields: Iterable[str], row: Sequence[Any]) -> dict[str, Any]:
    """Return the values of a row that was selected with `columns(fields)`, by field."""
    return dict(zip(fields, row, strict=True))


def marks(count: int) -> str:
    return ", ".join("?" * count)


def insert(table: str, rows: Sequence[Mapping[str, object]]) -> list[Statement]:
    """Insert rows that all have the same fields, in the same order."""
    values = [tuple(row.values()) for row in rows]
    return insert_rows(table, list(rows[0]), values) if rows else []


def insert_rows(
    table: str, fields: Sequence[str], rows: Sequence[Row], on_conflict: str = ""
) -> list[Statement]:
    sql = f"INSERT INTO {table} ({columns(fields)}) VALUES ({marks(len(fields))}) {on_conflict}"
    return [(sql, rows)] if rows else []


def upsert(table: str, keys: Sequence[str], rows: Sequence[Mapping[str, object]]) -> list[Statement]:
    """Insert rows, replacing any that have the same keys."""
    return upsert_rows(table, keys, list(rows[0]), [tuple(row.values()) for row in rows]) if rows else []


def upsert_rows(
    table: str, keys: Sequence[str], fields: Sequence[str], rows: Sequence[Row]
) -> list[Statement]:
    updates = ", ".join(f"{name} = excluded.{name}" for name in fields if name not in keys)
    return insert_rows(table, fields, rows, f"ON CONFLICT ({columns(keys)}) DO UPDATE SET {updates}")


def delete(table: str, where: str, rows: Iterable[Row]) -> list[Statement]:
    return [(f"DELETE FROM {table} WHERE {where}", found)] if (found := list(rows)) else []


def storable(text: str) -> str:
    """Return text without what a database refuses: NULs and halves of emoji."""
    return text.replace("\0", "").encode(errors="replace").decode()
