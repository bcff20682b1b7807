"""The statements that write a batch of changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Any, TypeVar

from bot.core.chips import HIGHEST_TOTAL, Transfer
from bot.store.changes import Changes
from bot.store.documents import DRAWS, RECEIPTS, SAVED_BETS, SETTINGS, seat_json, table_json
from bot.store.engines.driver import Row, Statement
from bot.store.records import (
    AdminAction,
    BuyIn,
    Erased,
    OpenTable,
    OwnMachine,
    Player,
    Round,
    Server,
    TableKey,
)
from bot.store.rows import columns, delete, insert, insert_rows, named, storable, upsert, upsert_rows
from bot.store.totals import Tally
from bot.store.vault import Vault

V = TypeVar("V")

_WALLET_FIELDS = tuple(name for name in Player._fields if name not in ("user_id", "name"))
_wallet_values = attrgetter(*_WALLET_FIELDS)

StoredTable = Callable[[TableKey], OpenTable | None]
"""Finds a table as the database has it before this batch."""


def statements(changes: Changes, stored: StoredTable, vault: Vault) -> list[Statement]:
    return [
        *_books(changes),
        *_people(changes),
        *_history(changes),
        *_daily_totals(changes),
        *_tables(changes, vault),
        *_seats(changes, stored),
        *(statement for record in changes.live.values() for statement in record.saving()),
        *changes.statements,
    ]


def _put(
    table: str, keys: Sequence[str], changed: Mapping[Any, V | None], row_of: Callable[[V], dict[str, Any]]
) -> list[Statement]:
    """Write a row for each changed value, or delete it for None. Each key has the columns in `keys`."""
    if not changed:
        return []
    gone = [key for key, value in changed.items() if value is None]
    rows = [named(keys, key) | row_of(value) for key, value in changed.items() if value is not None]
    return [*delete(table, " AND ".join(f"{key} = ?" for key in keys), gone), *upsert(table, keys, rows)]


def _books(changes: Changes) -> Iterator[Statement]:
    servers = [{"guild_id": guild, **_server_row(server)} for guild, server in changes.servers.items()]
    yield from upsert("servers", ["guild_id"], servers)
    wallets = [(guild, one.worth, *_wallet_values(one)) for (guild, _), one in changes.players.items()]
    yield from upsert_rows(
        "wallets", ["guild_id", "account"], ["guild_id", "worth", *_WALLET_FIELDS], wallets
    )
    yield from _add_to("worth_bands", ["guild_id", "band"], "wallets", changes.bands)
    yield from _add_to("exposures", ["guild_id", "account", "terms"], "staked", changes.exposures)
    yield from upsert("notes", ["name"], [{"name": name, "value": v} for name, v in changes.notes.items()])


def _add_to(table: str, keys: list[str], column: str, rows: Iterable[Row]) -> list[Statement]:
    """Add each row's last value to the stored total, until that reaches HIGHEST_TOTAL."""
    sums: Counter[Row] = Counter()
    for row in rows:
        sums[row[:-1]] += row[-1]
    total = f"{table}.{column}"
    added = f"{total} + CASE WHEN {total} < {HIGHEST_TOTAL} THEN excluded.{column} ELSE 0 END"
    changed = [(*key, change) for key, change in sums.items() if change]
    on_conflict = f"ON CONFLICT ({columns(keys)}) DO UPDATE SET {column} = {added}"
    return insert_rows(table, [*keys, column], changed, on_conflict)


def _people(changes: Changes) -> Iterator[Statement]:
    members = {
        (guild, user): None if account is None else changes.players[guild, account]
        for (guild, user), account in changes.members.items()
    }
    yield from _put("members", ["guild_id", "user_id"], members, _member_row)
    yield from _put("erased", ["guild_id", "fingerprint"], changes.erased, _erased_row)


def _history(changes: Changes) -> Iterator[Statement]:
    actions = [(*key, at) for key, at in changes.actions.items()]
    yield from insert_rows("actions", ("guild_id", "id", "at"), actions)
    transfers = [(e.guild_id, e.id, e.action_id, e.at, *e.transfer) for e in changes.entries]
    yield from insert_rows("transfers", ("guild_id", "id", "action_id", "at", *Transfer._fields), transfers)
    rounds = [{"guild_id": guild, **_round_row(played)} for (guild, _), played in changes.rounds.items()]
    yield from insert("rounds", rounds)
    spans = [(*key, account, *span) for (key, account), span in changes.last_results.items()]
    keys = [*TableKey._fields, "account"]
    yield from upsert_rows("last_results", keys, [*keys, "first_round", "last_round"], spans)
    yield from _put("admin_actions", ["guild_id", "number"], changes.admin_actions, _admin_action_row)


def _daily_totals(changes: Changes) -> Iterator[Statement]:
    tally = Tally()
    for entry in changes.entries:
        tally.add(entry.guild_id, entry.at, entry.transfer)
    for row in changes.totals:
        tally.totals[row[:-1]] += row[-1]
    yield from tally.saving()
    yield from _add_to("daily_players", ["guild_id", "day", "last_day"], "players", changes.active)


def _tables(changes: Changes, vault: Vault) -> Iterator[Statement]:
    buy_ins = {(*key, account): buy_in for (key, account), buy_in in changes.buy_ins.items()}
    yield from _put("buy_ins", [*TableKey._fields, "account"], buy_ins, BuyIn._asdict)
    yield from _put("table_messages", TableKey._fields, changes.messages, lambda shown: {"message_id": shown})
    hidden = {key: vault.hide(key, table) if table else None for key, table in changes.tables.items()}
    yield from _put("open_tables", TableKey._fields, hidden, _table_row)
    locked = {key: own._replace(seed=vault.lock(own.seed)) for key, own in changes.machines.items()}
    yield from _put("machines", ["guild_id", "account", "game"], locked, OwnMachine._asdict)
    saved = {
        key: SAVED_BETS.dump_json(own).decode() if own else None for key, own in changes.saved_bets.items()
    }
    yield from _put("saved_bets", ["guild_id", "account", "game"], saved, lambda text: {"saved": text})


def _seats(changes: Changes, stored: StoredTable) -> Iterator[Statement]:
    """Write only the seats that have changed. A table never loses a seat while it is open."""
    closed, changed = [], []
    for key, table in changes.tables.items():
        guild, before = key.guild_id, stored(key)
        if before and (table is None or table.id != before.id):
            closed.append((guild, before.id))
            before = None
        if table:
            # Seats are frozen, so one that has not changed is the same object.
            changed += [
                {"guild_id": guild, "table_id": table.id, "number": seat.number, "state": seat_json(seat)}
                for seat, was in zip_longest(table.state.seats, before.state.seats if before else ())
                if seat is not was
            ]
    yield from delete("seats", "guild_id = ? AND table_id = ?", closed)
    yield from upsert("seats", ["guild_id", "table_id", "number"], changed)


def _server_row(server: Server) -> dict[str, Any]:
    return server._asdict() | {"settings": SETTINGS.dump_json(server.settings).decode()}


def _member_row(player: Player) -> dict[str, Any]:
    return {"account": player.account, "name": storable(player.name)}


def _erased_row(kept: Erased) -> dict[str, Any]:
    return {"after_action": kept.after_action, **kept.waits}


def _round_row(played: Round) -> dict[str, Any]:
    draws, receipts = DRAWS.dump_json(played.draws), RECEIPTS.dump_json(played.receipts)
    return played._asdict() | {"draws": draws.decode(), "receipts": receipts.decode()}


def _admin_action_row(action: AdminAction) -> dict[str, Any]:
    return action._asdict() | {"reason": storable(action.reason), "admin_name": storable(action.admin_name)}


def _table_row(table: OpenTable) -> dict[str, Any]:
    return {
        "id": table.id,
        "version": table.version,
        "deadline": table.deadline,
        "seed": table.seed,
        "inputs": ",".join(table.inputs),
        "draws": DRAWS.dump_json(table.draws).decode(),
        "state": table_json(table.state),
    }
