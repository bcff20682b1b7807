"""The statements that write a batch of changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from bot.core.chips import HIGHEST_TOTAL, Transfer
from bot.store.changes import Changes
from bot.store.documents import DRAWS, RECEIPTS, SETTINGS, seat_json, table_json
from bot.store.engines.driver import Row, Statement
from bot.store.records import OpenTable, Player, TableKey
from bot.store.rows import AT_TABLE, columns, delete, insert, insert_rows, storable, upsert
from bot.store.vault import Vault

WALLET_FIELDS = tuple(name for name in Player._fields if name not in ("user_id", "name"))

StoredTable = Callable[[TableKey], OpenTable | None]
"""Finds a table as the database has it before this batch."""


def statements(changes: Changes, stored: StoredTable, vault: Vault) -> list[Statement]:
    return [
        *_books(changes),
        *_people(changes),
        *_history(changes),
        *_tables(changes, vault),
        *_seats(changes, stored),
        *_machines(changes, vault),
        *(statement for record in changes.live.values() for statement in record.saving()),
        *changes.statements,
    ]


def _books(changes: Changes) -> Iterator[Statement]:
    servers = [
        {"guild_id": guild, **server._asdict(), "settings": SETTINGS.dump_json(server.settings).decode()}
        for guild, server in changes.servers.items()
    ]
    yield from upsert("servers", ["guild_id"], servers)
    wallets = [
        {"guild_id": guild, "worth": player.worth} | {name: getattr(player, name) for name in WALLET_FIELDS}
        for (guild, _), player in changes.players.items()
    ]
    yield from upsert("wallets", ["guild_id", "account"], wallets)
    yield from _add_to("worth_bands", ["guild_id", "band"], "wallets", changes.bands)
    yield from _add_to("exposures", ["guild_id", "account", "terms"], "staked", changes.exposures)
    yield from upsert(
        "notes", ["name"], [{"name": name, "value": value} for name, value in changes.notes.items()]
    )


def _add_to(table: str, keys: list[str], column: str, rows: Iterable[Row]) -> list[Statement]:
    """Add each row's last value to the stored total, until that reaches HIGHEST_TOTAL."""
    sums: Counter[Row] = Counter()
    for row in rows:
        sums[row[:-1]] += row[-1]
    total = f"{table}.{column}"
    added = f"{total} + CASE WHEN {total} < {HIGHEST_TOTAL} THEN excluded.{column} ELSE 0 END"
    changed = [(*key, change) for key, change in sums.items() if change]
    return insert_rows(
        table, [*keys, column], changed, f"ON CONFLICT ({columns(keys)}) DO UPDATE SET {column} = {added}"
    )


def _people(changes: Changes) -> Iterator[Statement]:
    unlinked = (key for key, account in changes.members.items() if account is None)
    yield from delete("members", "guild_id = ? AND user_id = ?", unlinked)
    members = [
        {
            "guild_id": guild,
            "user_id": user,
            "account": account,
            "name": storable(changes.players[guild, account].name),
        }
        for (guild, user), account in changes.members.items()
        if account is not None
    ]
    yield from upsert("members", ["guild_id", "user_id"], members)
    yield from delete("erased", "guild_id = ? AND fingerprint = ?", changes.erased)
    erased = [
        {"guild_id": guild, "fingerprint": fingerprint, "after_action": kept.after_action, **kept.waits}
        for (guild, fingerprint), kept in changes.erased.items()
        if kept
    ]
    yield from insert("erased", erased)


def _history(changes: Changes) -> Iterator[Statement]:
    yield from insert(
        "actions",
        [{"guild_id": guild, "id": action, "at": at} for (guild, action), at in changes.actions.items()],
    )
    transfers = [(e.guild_id, e.id, e.action_id, e.at, *e.transfer) for e in changes.entries]
    yield from insert_rows("transfers", ("guild_id", "id", "action_id", "at", *Transfer._fields), transfers)
    rounds = [
        {
            "guild_id": guild,
            **played._asdict(),
            "draws": DRAWS.dump_json(played.draws).decode(),
            "receipts": RECEIPTS.dump_json(played.receipts).decode(),
        }
        for (guild, _), played in changes.rounds.items()
    ]
    yield from insert("rounds", rounds)
    admin_actions = [
        {
            "guild_id": guild,
            **action._asdict(),
            "reason": storable(action.reason),
            "admin_name": storable(action.admin_name),
        }
        for (guild, _), action in changes.admin_actions.items()
    ]
    yield from upsert("admin_actions", ["guild_id", "number"], admin_actions)


def _tables(changes: Changes, vault: Vault) -> Iterator[Statement]:
    yield from delete(
        "buy_ins", f"{AT_TABLE} AND account = ?", ((*key, account) for key, account in changes.buy_ins)
    )
    buy_ins = [
        {**key._asdict(), "account": account, **buy_in._asdict()}
        for (key, account), buy_in in changes.buy_ins.items()
        if buy_in
    ]
    yield from insert("buy_ins", buy_ins)
    yield from delete("table_messages", AT_TABLE, changes.messages)
    messages = [{**key._asdict(), "message_id": shown} for key, shown in changes.messages.items() if shown]
    yield from insert("table_messages", messages)
    yield from delete("open_tables", AT_TABLE, (key for key, table in changes.tables.items() if not table))
    hidden = ((key, vault.hide(key, table)) for key, table in changes.tables.items() if table)
    tables = [
        {
            **key._asdict(),
            "id": table.id,
            "version": table.version,
            "deadline": table.deadline,
            "seed": table.seed,
            "inputs": ",".join(table.inputs),
            "draws": DRAWS.dump_json(table.draws).decode(),
            "state": table_json(table.state),
        }
        for key, table in hidden
    ]
    yield from upsert("open_tables", TableKey._fields, tables)


def _machines(changes: Changes, vault: Vault) -> list[Statement]:
    machines = [
        {
            "guild_id": guild,
            "account": account,
            "game": game,
            **machine._asdict(),
            "seed": vault.lock(machine.seed),
        }
        for (guild, account, game), machine in changes.machines.items()
    ]
    return upsert("machines", ["guild_id", "account", "game"], machines)


def _seats(changes: Changes, stored: StoredTable) -> Iterator[Statement]:
    """Write only the seats that have changed. A table never loses a seat while it is open."""
    closed, changed = [], []
    for key, table in changes.tables.items():
        before = stored(key)
        if before and (table is None or table.id != before.id):
            closed.append((key.guild_id, before.id))
            before = None
        if table:
            # Seats are frozen, so one that has not changed is the same object.
            changed += [
                {
                    "guild_id": key.guild_id,
                    "table_id": table.id,
                    "number": seat.number,
                    "state": seat_json(seat),
                }
                for seat, was in zip_longest(table.state.seats, before.state.seats if before else ())
                if seat is not was
            ]
    yield from delete("seats", "guild_id = ? AND table_id = ?", closed)
    yield from upsert("seats", ["guild_id", "table_id", "number"], changed)
