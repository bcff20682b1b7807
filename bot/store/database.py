"""The queries that an action makes while the writer decides it."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.core.game import Game
from bot.core.settings import GuildSettings
from bot.store.changes import Changes
from bot.store.documents import DRAWS, SETTINGS, read_table
from bot.store.engines.driver import Driver, Rejected, Row, StoreError
from bot.store.records import (
    API_NAME,
    FORMER_PLAYER,
    WAITS,
    AdminAction,
    BuyIn,
    Erased,
    Minted,
    OpenTable,
    OwnMachine,
    Player,
    Server,
    TableKey,
)
from bot.store.rows import AT_TABLE, columns, marks, named, record
from bot.store.saving import StoredTable, statements
from bot.store.vault import Vault

# Table and column names here are all literals of this package.
# ruff: noqa: S608

log = logging.getLogger(__name__)

V = TypeVar("V")

_ROWS_A_QUERY = 256
_TABLE_FIELDS = (*TableKey._fields, "id", "version", "deadline", "seed", "inputs", "draws", "state")
_OF_MEMBER = {
    "user_id": "COALESCE(m.user_id, 0)",
    "name": f"COALESCE(m.name, '{FORMER_PLAYER}' || w.account)",
}
PLAYER_COLUMNS = ", ".join(_OF_MEMBER.get(name, f"w.{name}") for name in Player._fields)
WITH_MEMBER = "LEFT JOIN members m ON m.guild_id = w.guild_id AND m.account = w.account"
PLAYERS = f"SELECT {PLAYER_COLUMNS} FROM wallets w {WITH_MEMBER} WHERE w.guild_id = ?"
ADMIN_ACTIONS = f"SELECT {columns(AdminAction._fields)} FROM admin_actions WHERE guild_id = ?"
BY_THE_API = f"(admin_id IS NULL AND admin_name = '{API_NAME}')"
MACHINES = f"SELECT game, {columns(OwnMachine._fields)} FROM machines WHERE guild_id = ? AND account = ?"
LATEST_ROUND = "SELECT COALESCE(MAX(number), 0) FROM rounds WHERE guild_id = ? AND channel_id = ?"
REPLACED_BY = """(
    SELECT MAX(d.number) FROM admin_actions d
    WHERE d.guild_id = t.guild_id AND d.number > t.admin_action AND d.undone = 0 AND (
        d.kind IN ('set', 'reset') AND COALESCE(d.target, t.player) = t.player
        OR d.kind = 'import' AND EXISTS (
            SELECT 1 FROM imported i
            WHERE i.guild_id = t.guild_id AND i.admin_action = d.number AND i.account = t.player
        )
    )
)"""
"""The latest reset, set or import of the wallet `t.player` after `t.admin_action` that is not undone."""


class Database:
    def __init__(self, driver: Driver, games: Mapping[str, Game], vault: Vault) -> None:
        self.driver, self._games, self.vault = driver, games, vault

    async def save(self, changes: Changes, stored: StoredTable) -> None:
        """Write all of the changes, or none. Raises Rejected if they are at fault, and not the database."""
        try:
            await self.driver.commit(statements(changes, stored, self.vault))
        except (TypeError, ValueError, OverflowError) as error:
            raise Rejected(f"A value cannot be stored: {error}.") from error

    async def server(self, guild_id: int) -> Server:
        rows = await self.driver.fetch(
            f"SELECT {columns(Server._fields)} FROM servers WHERE guild_id = ?", guild_id
        )
        if not rows:
            return Server()
        stored = named(Server._fields, rows[0])
        try:
            stored["settings"] = SETTINGS.validate_json(stored["settings"])
            return Server(**stored)
        except ValidationError as error:
            raise StoreError(f"The settings of server {guild_id} are damaged. Restore a backup.") from error

    async def players_by_user(self, guild_id: int, user_ids: Sequence[int]) -> list[Player]:
        sql = (
            f"SELECT {PLAYER_COLUMNS} FROM members m JOIN wallets w ON w.guild_id = m.guild_id "
            "AND w.account = m.account WHERE m.guild_id = ? AND m.user_id"
        )
        return [record(Player, row) for row in await self._among(sql, guild_id, user_ids)]

    async def players_by_account(self, guild_id: int, accounts: Sequence[int]) -> list[Player]:
        return [
            record(Player, row) for row in await self._among(f"{PLAYERS} AND w.account", guild_id, accounts)
        ]

    async def players_after(self, guild_id: int, account: int, count: int) -> list[Player]:
        sql = f"{PLAYERS} AND w.account > ? ORDER BY w.account LIMIT ?"
        return [record(Player, row) for row in await self.driver.fetch(sql, guild_id, account, count)]

    async def erased(self, guild_id: int, fingerprints: Sequence[str]) -> dict[str, Erased]:
        sql = (
            f"SELECT fingerprint, after_action, {columns(WAITS)} FROM erased "
            "WHERE guild_id = ? AND fingerprint"
        )
        return {
            fingerprint: Erased(waits=named(WAITS, waits), after_action=after_action)
            for fingerprint, after_action, *waits in await self._among(sql, guild_id, fingerprints)
        }

    async def buy_in(self, key: TableKey, account: int) -> BuyIn | None:
        sql = f"SELECT stack, expires_at FROM buy_ins WHERE {AT_TABLE} AND account = ?"
        rows = await self.driver.fetch(sql, *key, account)
        return record(BuyIn, rows[0]) if rows else None

    async def machine(self, guild_id: int, account: int, game: str) -> OwnMachine | None:
        rows = await self.driver.fetch(f"{MACHINES} AND game = ?", guild_id, account, game)
        return self.vault.reveal_machine(record(OwnMachine, rows[0][1:])) if rows else None

    async def latest_round(self, guild_id: int, channel_id: int) -> int:
        return int((await self.driver.fetch(LATEST_ROUND, guild_id, channel_id))[0][0])

    async def has_round_since(self, key: TableKey, number: int) -> bool:
        sql = f"SELECT 1 FROM rounds WHERE {AT_TABLE} AND number > ? LIMIT 1"
        return bool(await self.driver.fetch(sql, *key, number))

    async def has_admin_actions_by(self, guild_id: int, admin_id: int) -> bool:
        return bool(await self.driver.fetch(f"{ADMIN_ACTIONS} AND admin_id = ? LIMIT 1", guild_id, admin_id))

    async def admin_action(self, guild_id: int, number: int) -> AdminAction | None:
        rows = await self.driver.fetch(f"{ADMIN_ACTIONS} AND number = ?", guild_id, number)
        return record(AdminAction, rows[0]) if rows else None

    async def latest_admin_action(self, guild_id: int, kinds: Sequence[str]) -> AdminAction | None:
        """Return the latest admin action of these kinds that is not undone, and is not another bot's."""
        where = f"undone = 0 AND NOT {BY_THE_API} AND kind IN ({marks(len(kinds))})"
        sql = f"{ADMIN_ACTIONS} AND {where} ORDER BY number DESC LIMIT 1"
        rows = await self.driver.fetch(sql, guild_id, *kinds)
        return record(AdminAction, rows[0]) if rows else None

    async def latest_bulk_action(
        self, guild_id: int, kinds: Sequence[str], before: int
    ) -> AdminAction | None:
        """Return the latest action of these kinds on many wallets that is before another, and not undone."""
        sql = (
            f"{ADMIN_ACTIONS} AND number < ? AND undone = 0 AND target IS NULL "
            f"AND kind IN ({marks(len(kinds))}) ORDER BY number DESC LIMIT 1"
        )
        rows = await self.driver.fetch(sql, guild_id, before, *kinds)
        return record(AdminAction, rows[0]) if rows else None

    async def latest_fresh_start(self, guild_id: int, account: int, after: int) -> int | None:
        """Return the number of a wallet's latest reset or new season after an action, unless undone."""
        sql = (
            "SELECT MAX(number) FROM admin_actions WHERE guild_id = ? AND number > ? AND undone = 0 "
            "AND kind IN ('reset', 'season') AND (target IS NULL OR target = ?)"
        )
        number: int | None = (await self.driver.fetch(sql, guild_id, after, account))[0][0]
        return number

    async def minted_by(
        self, guild_id: int, action: int, after: int, count: int, *, account: int | None = None
    ) -> list[Minted]:
        """Return an admin action's transfers with the mint that are not reversed, or only one account's."""
        undone = await self.driver.fetch(
            f"{ADMIN_ACTIONS} AND kind = 'undo' AND amount = ? AND cursor IS NULL", guild_id, action
        )
        spared = (
            "JOIN spared s ON s.guild_id = t.guild_id "
            "AND s.admin_action = t.admin_action AND s.account = t.player"
        )
        sql = f"""
            SELECT t.id, t.player, CASE WHEN t.target = t.player THEN t.amount ELSE -t.amount END,
                {REPLACED_BY}
            FROM transfers t {spared if undone else ""}
            WHERE t.guild_id = ? AND t.admin_action = ? AND t.id > ? AND t.player = COALESCE(?, t.player)
            ORDER BY t.id LIMIT ?"""
        rows = await self.driver.fetch(sql, guild_id, action, after, account, count)
        return [record(Minted, row) for row in rows]

    async def known_actions(self, actions: Sequence[tuple[int, str]]) -> set[Row]:
        """Return which of these (server, action ID) pairs have been decided before."""
        known: set[Row] = set()
        for start in range(0, len(actions), _ROWS_A_QUERY):
            chunk = _padded(actions[start : start + _ROWS_A_QUERY])
            pairs = ", ".join(["(CAST(? AS INTEGER), ?)"] * len(chunk))
            sql = (
                f"WITH asked (guild_id, id) AS (VALUES {pairs}) "
                "SELECT a.guild_id, a.id FROM asked CROSS JOIN actions a "
                "WHERE a.guild_id = asked.guild_id AND a.id = asked.id"
            )
            known.update(await self.driver.fetch(sql, *(value for pair in chunk for value in pair)))
        return known

    async def open_tables(self) -> dict[TableKey, OpenTable]:
        own, seats = self.driver.shards.condition, defaultdict(list)
        sql = f"SELECT guild_id, table_id, state FROM seats WHERE {own} ORDER BY guild_id, table_id, number"
        for guild_id, table_id, state in await self.driver.fetch(sql):
            seats[guild_id, table_id].append(state)
        sql = f"SELECT {columns(_TABLE_FIELDS)} FROM open_tables WHERE {own} ORDER BY 1, 2, 3"
        tables = {}
        for row in (named(_TABLE_FIELDS, row) for row in await self.driver.fetch(sql)):
            key = TableKey(row["guild_id"], row["channel_id"], row["game"])
            tables[key] = self.vault.reveal(key, self._open_table(key, row, seats[key.guild_id, row["id"]]))
        return tables

    async def stakes_at(self, guild_id: int, table_id: int) -> dict[int, int]:
        """Return what each player has at a table, by the ledger alone."""
        sql = (
            "SELECT player, SUM(CASE WHEN target = ? THEN amount ELSE -amount END) FROM transfers "
            "WHERE guild_id = ? AND id > ? AND ? IN (source, target) GROUP BY player ORDER BY player"
        )
        rows = await self.driver.fetch(sql, table_id, guild_id, table_id, table_id)
        return {player: int(chips) for player, chips in rows}

    async def message(self, key: TableKey) -> int | None:
        sql = f"SELECT message_id FROM table_messages WHERE {AT_TABLE}"
        rows = await self.driver.fetch(sql, *key)
        return rows[0][0] if rows else None

    async def note(self, name: str) -> str | None:
        rows = await self.driver.fetch("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    def _open_table(self, key: TableKey, row: dict[str, Any], seats: list[str]) -> OpenTable:
        where, game = f"The {key.game} table in channel {key.channel_id}", self._games.get(key.game)
        if game is None:
            raise StoreError(f"{where} was saved by a newer Croupier. Upgrade Croupier to open it.")
        try:
            state, draws = read_table(game.table_type, row["state"], seats), DRAWS.validate_json(row["draws"])
            damaged = False
        except ValidationError:
            log.error("%s is damaged. `/casino close` there returns its stakes", where)
            state, draws, damaged = game.open(GuildSettings(), None, 0), (), True
        return OpenTable(
            id=row["id"],
            version=row["version"],
            deadline=row["deadline"],
            seed=row["seed"],
            inputs=tuple(filter(None, row["inputs"].split(","))),
            state=state,
            draws=draws,
            damaged=damaged,
        )

    async def _among(self, sql: str, guild_id: int, values: Sequence[object]) -> list[Row]:
        rows = []
        for start in range(0, len(values), _ROWS_A_QUERY):
            chunk = _padded(values[start : start + _ROWS_A_QUERY])
            rows += await self.driver.fetch(f"{sql} IN ({marks(len(chunk))})", guild_id, *chunk)
        return rows


def _padded(values: Sequence[V]) -> list[V]:
    """Repeat the last value up to one of a few lengths, so that the engine has few queries to prepare."""
    step = 1 << max(0, len(values).bit_length() - 3)
    return [*values, *[values[-1]] * (-len(values) % step)]
