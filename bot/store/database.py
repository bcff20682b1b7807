"""Every query, written once in portable SQL."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.core.chips import Transfer
from bot.core.house import House
from bot.core.receipts import Receipt
from bot.store.driver import Driver, Row, Statement, StoreError
from bot.store.records import Changes, OpenTable, Place, Player, Round, Server

STATE_FORMAT = 1
"""Raise this, and convert older states as they are read, when a table's fields change their meaning."""

_ROWS_A_QUERY = 200
_HOUSE = TypeAdapter(House)
_RECEIPTS = TypeAdapter(tuple[Receipt, ...])
_PLAYERS = """
    SELECT m.account, m.user_id, m.name, w.balance, w.daily_at, w.chip, w.lessons
    FROM members m JOIN wallets w ON w.guild_id = m.guild_id AND w.account = m.account
    WHERE m.guild_id = ?"""


class Database:
    def __init__(self, driver: Driver, table_types: Mapping[str, type[Any]]) -> None:
        self._driver = driver
        self._states = {game: TypeAdapter(table_type) for game, table_type in table_types.items()}

    async def close(self) -> None:
        await self._driver.close()

    async def server(self, guild_id: int) -> Server:
        rows = await self._driver.fetch("SELECT house, serial FROM servers WHERE guild_id = ?", guild_id)
        return Server(_HOUSE.validate_json(rows[0][0]), rows[0][1]) if rows else Server()

    async def player_by_user(self, guild_id: int, user_id: int) -> Player | None:
        rows = await self._driver.fetch(f"{_PLAYERS} AND m.user_id = ?", guild_id, user_id)
        return Player(*rows[0]) if rows else None

    async def player_by_account(self, guild_id: int, account: int) -> Player:
        [row] = await self._driver.fetch(f"{_PLAYERS} AND m.account = ?", guild_id, account)
        return Player(*row)

    async def players(self, guild_id: int) -> list[Player]:
        return [Player(*row) for row in await self._driver.fetch(_PLAYERS, guild_id)]

    async def known_actions(self, actions: Sequence[tuple[int, str]]) -> set[Row]:
        """Which of these (server, action ID) pairs have been decided before."""
        known: set[Row] = set()
        for start in range(0, len(actions), _ROWS_A_QUERY):
            chunk = actions[start : start + _ROWS_A_QUERY]
            sql = (
                f"WITH asked (guild_id, id) AS (VALUES {', '.join(['(?, ?)'] * len(chunk))}) "  # noqa: S608
                "SELECT guild_id, id FROM asked CROSS JOIN actions USING (guild_id, id)"
            )
            known.update(await self._driver.fetch(sql, *(value for pair in chunk for value in pair)))
        return known

    async def open_tables(self) -> dict[Place, OpenTable]:
        rows = await self._driver.fetch(
            "SELECT guild_id, channel_id, game, id, version, deadline, format, state FROM open_tables"
        )
        tables = {}
        for guild_id, channel_id, game, number, version, deadline, state_format, state in rows:
            where = f"The {game} table in channel {channel_id}"
            if state_format > STATE_FORMAT or game not in self._states:
                raise StoreError(f"{where} was saved by a newer Croupier. Upgrade Croupier to open it.")
            try:
                table = self._states[game].validate_json(state)
            except ValidationError as error:
                raise StoreError(f"{where} is damaged. Restore the database from a backup.") from error
            tables[Place(guild_id, channel_id, game)] = OpenTable(number, version, deadline, table)
        return tables

    async def receipts(self, guild_id: int, first: int, last: int) -> list[Receipt]:
        """Those of the rounds numbered `first` to `last`, oldest first."""
        sql = "SELECT receipts FROM rounds WHERE guild_id = ? AND id BETWEEN ? AND ? ORDER BY id"
        rows = await self._driver.fetch(sql, guild_id, first, last)
        return [receipt for (receipts,) in rows for receipt in _RECEIPTS.validate_json(receipts)]

    async def messages(self) -> dict[Place, int]:
        rows = await self._driver.fetch("SELECT guild_id, channel_id, game, message_id FROM table_messages")
        return {Place(*place): message_id for *place, message_id in rows}

    async def message(self, place: Place) -> int | None:
        sql = "SELECT message_id FROM table_messages WHERE guild_id = ? AND channel_id = ? AND game = ?"
        rows = await self._driver.fetch(sql, *place)
        return rows[0][0] if rows else None

    async def note(self, name: str) -> str | None:
        rows = await self._driver.fetch("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def save(self, changes: Changes) -> None:
        """Write all of the changes, or none."""
        await self._driver.commit([*_books(changes), *_history(changes), *self._tables(changes)])

    def _tables(self, changes: Changes) -> Iterator[Statement]:
        yield (
            "DELETE FROM table_messages WHERE guild_id = ? AND channel_id = ? AND game = ?",
            list(changes.messages),
        )
        yield (
            "INSERT INTO table_messages VALUES (?, ?, ?, ?)",
            [(*place, message_id) for place, message_id in changes.messages.items() if message_id],
        )
        yield (
            "DELETE FROM open_tables WHERE guild_id = ? AND channel_id = ? AND game = ?",
            [place for place, table in changes.tables.items() if table is None],
        )
        yield (
            """INSERT INTO open_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (guild_id, channel_id, game) DO UPDATE SET id = excluded.id,
               version = excluded.version, deadline = excluded.deadline,
               format = excluded.format, state = excluded.state""",
            [
                (*place, table.id, table.version, table.deadline, STATE_FORMAT, self._dump(place, table))
                for place, table in changes.tables.items()
                if table is not None
            ],
        )

    def _dump(self, place: Place, table: OpenTable) -> str:
        return self._states[place.game].dump_json(table.state).decode()


def _books(changes: Changes) -> Iterator[Statement]:
    yield (
        """INSERT INTO servers VALUES (?, ?, ?)
           ON CONFLICT (guild_id) DO UPDATE SET serial = excluded.serial, house = excluded.house""",
        [(guild, s.serial, _HOUSE.dump_json(s.house).decode()) for guild, s in changes.servers.items()],
    )
    yield (
        """INSERT INTO members VALUES (?, ?, ?, ?)
           ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name""",
        [
            (guild, user, account, changes.players[guild, account].name)
            for (guild, user), account in changes.members.items()
        ],
    )
    yield (
        """INSERT INTO wallets VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (guild_id, account) DO UPDATE
           SET balance = excluded.balance, daily_at = excluded.daily_at,
           chip = excluded.chip, lessons = excluded.lessons""",
        [(*key, p.balance, p.daily_at, p.chip, p.lessons) for key, p in changes.players.items()],
    )
    yield (
        "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        list(changes.notes.items()),
    )


def _history(changes: Changes) -> Iterator[Statement]:
    yield "INSERT INTO actions VALUES (?, ?, ?)", [(*key, at) for key, at in changes.actions.items()]
    yield (
        "INSERT INTO transfers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (*heading, t.source, t.target, t.amount, t.player, t.reason.value, t.memo)
            for *heading, t in changes.entries
            if isinstance(t, Transfer)
        ],
    )
    yield (
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (*heading, r.table_id, r.game, r.result, _RECEIPTS.dump_json(r.receipts).decode())
            for *heading, r in changes.entries
            if isinstance(r, Round)
        ],
    )
