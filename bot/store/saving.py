"""The statements that write a batch of changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from bot.core.chips import HIGHEST_TALLY
from bot.store.changes import Changes
from bot.store.documents import RECEIPTS, STATE_FORMAT, house_json, state_json
from bot.store.driver import Row, Statement
from bot.store.records import WAITS, Deed, Place, Player, Round, Server

WALLET_COLUMNS = Player._fields[3:]

AT_PLACE = "guild_id = ? AND channel_id = ? AND game = ?"
# Table and column names here are all literals of this package.
# ruff: noqa: S608


def statements(changes: Changes) -> list[Statement]:
    return [
        *_books(changes),
        *_people(changes),
        *_history(changes),
        *_tables(changes),
        *changes.statements,
    ]


def storable(text: str) -> str:
    """People's text without what a database refuses, which would fail a whole batch: NULs and half emoji."""
    return text.replace("\0", "").encode(errors="replace").decode()


def marks(count: int) -> str:
    return ", ".join("?" * count)


@cache
def _upsert(table: str, keys: Sequence[str], columns: Sequence[str], *, adds: bool = False) -> str:
    """With `adds`, a row's values are added to those that are stored, until they reach HIGHEST_TALLY."""
    value = "excluded.{0}"
    if adds:
        value = f"{table}.{{0}} + CASE WHEN {table}.{{0}} < {HIGHEST_TALLY} THEN {value} ELSE 0 END"
    updates = ", ".join(f"{name} = {value.format(name)}" for name in columns)
    names = ", ".join((*keys, *columns))
    return (
        f"INSERT INTO {table} ({names}) VALUES ({marks(len(keys) + len(columns))}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {updates}"
    )


def _added_up(rows: Iterable[Row]) -> list[Row]:
    """One row for each key, with the sum of their last columns."""
    sums: Counter[Row] = Counter()
    for row in rows:
        sums[row[:-1]] += row[-1]
    return [(*key, total) for key, total in sums.items() if total]


def _books(changes: Changes) -> Iterator[Statement]:
    yield (
        _upsert("servers", ("guild_id",), Server._fields),
        [(guild, house_json(s.house), *s[1:]) for guild, s in changes.servers.items()],
    )
    yield (
        _upsert("wallets", ("guild_id", "account"), ("worth", *WALLET_COLUMNS)),
        [(*key, player.worth, *player[3:]) for key, player in changes.players.items()],
    )
    yield (
        _upsert("worth_bands", ("guild_id", "band"), ("wallets",), adds=True),
        _added_up(changes.bands),
    )
    yield (
        _upsert("exposures", ("guild_id", "account", "terms"), ("staked",), adds=True),
        _added_up(changes.exposures),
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
        [(*key, account, storable(changes.players[key[0], account].name)) for key, account in linked.items()],
    )
    yield "DELETE FROM erased WHERE guild_id = ? AND fingerprint = ?", list(changes.erased)
    yield (
        _upsert("erased", ("guild_id", "fingerprint"), (*WAITS, "after_deed")),
        [(*key, *kept.waits.values(), kept.after_deed) for key, kept in changes.erased.items() if kept],
    )


def _history(changes: Changes) -> Iterator[Statement]:
    yield "INSERT INTO actions VALUES (?, ?, ?)", [(*key, at) for key, at in changes.actions.items()]
    yield (
        f"INSERT INTO transfers VALUES ({marks(11)})",
        [
            (guild, number, action, at, source, target, amount, player, str(reason), memo, deed)
            for guild, number, action, at, (
                source,
                target,
                amount,
                player,
                reason,
                memo,
                deed,
            ) in changes.entries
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
        [
            (guild, *deed._replace(reason=storable(deed.reason), admin_name=storable(deed.admin_name)))
            for (guild, _), deed in changes.deeds.items()
        ],
    )


def _tables(changes: Changes) -> Iterator[Statement]:
    yield f"DELETE FROM buy_ins WHERE {AT_PLACE} AND account = ?", list(changes.buy_ins)
    yield (
        f"INSERT INTO buy_ins VALUES ({marks(6)})",
        [(*key, *buy_in) for key, buy_in in changes.buy_ins.items() if buy_in],
    )
    yield f"DELETE FROM table_messages WHERE {AT_PLACE}", list(changes.messages)
    yield (
        "INSERT INTO table_messages VALUES (?, ?, ?, ?)",
        [(*place, message_id) for place, message_id in changes.messages.items() if message_id],
    )
    yield (
        f"DELETE FROM open_tables WHERE {AT_PLACE}",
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
                state_json(t.state),
            )
            for place, t in changes.tables.items()
            if t is not None
        ],
    )
