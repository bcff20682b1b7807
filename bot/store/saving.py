"""The statements that write a batch of changes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.core.house import House
from bot.core.receipts import Receipt
from bot.store.driver import Statement
from bot.store.records import WAITS, Changes, Deed, Place, Player, Round, Server

STATE_FORMAT = 1
"""Raise this, and convert older states as they are read, when a table's fields change their meaning."""

HOUSE = TypeAdapter(House)
RECEIPTS = TypeAdapter(tuple[Receipt, ...])
WALLET_COLUMNS = Player._fields[3:]

_AT_PLACE = "guild_id = ? AND channel_id = ? AND game = ?"
# Table and column names here are all literals of this package.
# ruff: noqa: S608


def statements(changes: Changes, states: Mapping[str, TypeAdapter[Any]]) -> list[Statement]:
    return [
        *_books(changes),
        *_people(changes),
        *_history(changes),
        *_tables(changes, states),
        *changes.statements,
    ]


def marks(count: int) -> str:
    return ", ".join("?" * count)


@cache
def _upsert(table: str, keys: Sequence[str], columns: Sequence[str], *, adds: bool = False) -> str:
    updates = ", ".join(f"{name} = {f'{table}.{name} + ' if adds else ''}excluded.{name}" for name in columns)
    names = ", ".join((*keys, *columns))
    return (
        f"INSERT INTO {table} ({names}) VALUES ({marks(len(keys) + len(columns))}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {updates}"
    )


def _books(changes: Changes) -> Iterator[Statement]:
    yield (
        _upsert("servers", ("guild_id",), Server._fields),
        [(guild, HOUSE.dump_json(s.house).decode(), *s[1:]) for guild, s in changes.servers.items()],
    )
    yield (
        _upsert("wallets", ("guild_id", "account"), ("worth", *WALLET_COLUMNS)),
        [(*key, player.worth, *player[3:]) for key, player in changes.players.items()],
    )
    yield (
        _upsert("worth_bands", ("guild_id", "band"), ("wallets",), adds=True),
        [(*key, count) for key, count in changes.bands.items() if count],
    )
    yield (
        _upsert("exposures", ("guild_id", "account", "terms"), ("staked",), adds=True),
        [(*key, staked) for key, staked in changes.exposures.items()],
    )
    yield _upsert("notes", ("name",), ("value",)), list(changes.notes.items())


def _people(changes: Changes) -> Iterator[Statement]:
    linked = {key: account for key, account in changes.members.items() if account is not None}
    yield (
        "DELETE FROM members WHERE guild_id = ? AND user_id = ?",
        [k for k in changes.members if k not in linked],
    )
    yield (
        _upsert("members", ("guild_id", "user_id"), ("account", "name")),
        [(*key, account, changes.players[key[0], account].name) for key, account in linked.items()],
    )
    yield "DELETE FROM erased WHERE guild_id = ? AND fingerprint = ?", list(changes.erased)
    yield (
        _upsert("erased", ("guild_id", "fingerprint"), WAITS),
        [(*key, *waits) for key, waits in changes.erased.items() if waits],
    )


def _history(changes: Changes) -> Iterator[Statement]:
    yield "INSERT INTO actions VALUES (?, ?, ?)", [(*key, at) for key, at in changes.actions.items()]
    yield (
        f"INSERT INTO transfers VALUES ({marks(11)})",
        [
            (*head, t.source, t.target, t.amount, t.player, t.reason.value, t.memo, t.deed)
            for *head, t in changes.entries
        ],
    )
    yield (
        f"INSERT INTO rounds VALUES ({marks(1 + len(Round._fields))})",
        [
            (guild, *r[:-1], RECEIPTS.dump_json(r.receipts).decode())
            for (guild, _), r in changes.rounds.items()
        ],
    )
    yield (
        _upsert("deeds", ("guild_id", "number"), Deed._fields[1:]),
        [(guild, *deed) for (guild, _), deed in changes.deeds.items()],
    )


def _tables(changes: Changes, states: Mapping[str, TypeAdapter[Any]]) -> Iterator[Statement]:
    yield f"DELETE FROM table_messages WHERE {_AT_PLACE}", list(changes.messages)
    yield (
        "INSERT INTO table_messages VALUES (?, ?, ?, ?)",
        [(*place, message_id) for place, message_id in changes.messages.items() if message_id],
    )
    yield (
        f"DELETE FROM open_tables WHERE {_AT_PLACE}",
        [p for p, table in changes.tables.items() if table is None],
    )
    yield (
        _upsert(
            "open_tables", Place._fields, ("id", "version", "deadline", "seed", "inputs", "format", "state")
        ),
        [
            (
                *place,
                t.id,
                t.version,
                t.deadline,
                t.seed,
                ",".join(t.inputs),
                STATE_FORMAT,
                states[place.game].dump_json(t.state).decode(),
            )
            for place, t in changes.tables.items()
            if t is not None
        ],
    )
