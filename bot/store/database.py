"""The queries that the writer decides by."""

import logging
from collections.abc import Mapping, Sequence
from typing import TypeVar

from pydantic import ValidationError

from bot.core.game import Game
from bot.core.house import House
from bot.store.changes import Changes
from bot.store.documents import HOUSE, STATE_FORMAT, reader_of
from bot.store.driver import Driver, Rejected, Row, StoreError
from bot.store.records import (
    FORMER_PLAYER,
    WAITS,
    BuyIn,
    Deed,
    Erased,
    Minted,
    OpenTable,
    Place,
    Player,
    Server,
)
from bot.store.saving import AT_PLACE, WALLET_COLUMNS, marks, statements

# Table and column names here are all literals of this package.
# ruff: noqa: S608

log = logging.getLogger(__name__)

V = TypeVar("V")

_ROWS_A_QUERY = 256
PLAYER_COLUMNS = f"w.account, COALESCE(m.user_id, 0), COALESCE(m.name, '{FORMER_PLAYER}'), " + ", ".join(
    f"w.{name}" for name in WALLET_COLUMNS
)
WITH_MEMBER = "LEFT JOIN members m ON m.guild_id = w.guild_id AND m.account = w.account"
PLAYERS = f"SELECT {PLAYER_COLUMNS} FROM wallets w {WITH_MEMBER} WHERE w.guild_id = ?"
DEEDS = f"SELECT {', '.join(Deed._fields)} FROM deeds WHERE guild_id = ?"
LATEST_ROUND = "SELECT COALESCE(MAX(number), 0) FROM rounds WHERE guild_id = ? AND channel_id = ?"


class Database:
    def __init__(self, driver: Driver, games: Mapping[str, Game]) -> None:
        self.driver, self._games = driver, games

    async def save(self, changes: Changes) -> None:
        """Write all of the changes, or none. Raises Rejected if they are at fault, and not the database."""
        try:
            await self.driver.commit(statements(changes))
        except (TypeError, ValueError, OverflowError) as error:
            raise Rejected(f"A value cannot be stored: {error}.") from error

    async def server(self, guild_id: int) -> Server:
        rows = await self.driver.fetch(
            f"SELECT {', '.join(Server._fields)} FROM servers WHERE guild_id = ?", guild_id
        )
        try:
            return Server(HOUSE.validate_json(rows[0][0]), *rows[0][1:]) if rows else Server()
        except ValidationError as error:
            raise StoreError(f"The settings of server {guild_id} are damaged. Restore a backup.") from error

    async def players_by_user(self, guild_id: int, user_ids: Sequence[int]) -> list[Player]:
        sql = (
            f"SELECT {PLAYER_COLUMNS} FROM members m JOIN wallets w ON w.guild_id = m.guild_id "
            "AND w.account = m.account WHERE m.guild_id = ? AND m.user_id"
        )
        return [Player(*row) for row in await self._among(sql, guild_id, user_ids)]

    async def players_by_account(self, guild_id: int, accounts: Sequence[int]) -> list[Player]:
        return [Player(*row) for row in await self._among(f"{PLAYERS} AND w.account", guild_id, accounts)]

    async def players_after(self, guild_id: int, account: int, count: int) -> list[Player]:
        sql = f"{PLAYERS} AND w.account > ? ORDER BY w.account LIMIT ?"
        return [Player(*row) for row in await self.driver.fetch(sql, guild_id, account, count)]

    async def erased(self, guild_id: int, fingerprints: Sequence[str]) -> dict[str, Erased]:
        columns = ", ".join(WAITS)
        sql = f"SELECT fingerprint, after_deed, {columns} FROM erased WHERE guild_id = ? AND fingerprint"
        return {
            fingerprint: Erased(dict(zip(WAITS, waits, strict=True)), after_deed)
            for fingerprint, after_deed, *waits in await self._among(sql, guild_id, fingerprints)
        }

    async def buy_in(self, place: Place, account: int) -> BuyIn | None:
        sql = f"SELECT stack, expires_at FROM buy_ins WHERE {AT_PLACE} AND account = ?"
        rows = await self.driver.fetch(sql, *place, account)
        return BuyIn(*rows[0]) if rows else None

    async def latest_round(self, guild_id: int, channel_id: int) -> int:
        return int((await self.driver.fetch(LATEST_ROUND, guild_id, channel_id))[0][0])

    async def has_deeds_by(self, guild_id: int, admin_id: int) -> bool:
        return bool(await self.driver.fetch(f"{DEEDS} AND admin_id = ? LIMIT 1", guild_id, admin_id))

    async def deed(self, guild_id: int, number: int) -> Deed | None:
        rows = await self.driver.fetch(f"{DEEDS} AND number = ?", guild_id, number)
        return Deed(*rows[0]) if rows else None

    async def latest_deed(self, guild_id: int, kinds: Sequence[str]) -> Deed | None:
        """The latest of these kinds that has not been undone."""
        sql = f"{DEEDS} AND undone = 0 AND kind IN ({marks(len(kinds))}) ORDER BY number DESC LIMIT 1"
        rows = await self.driver.fetch(sql, guild_id, *kinds)
        return Deed(*rows[0]) if rows else None

    async def latest_bulk_deed(self, guild_id: int, kinds: Sequence[str], before: int) -> Deed | None:
        """As `latest_deed`, among those that came before another and name no one wallet."""
        sql = (
            f"{DEEDS} AND number < ? AND undone = 0 AND target IS NULL AND kind IN ({marks(len(kinds))}) "
            "ORDER BY number DESC LIMIT 1"
        )
        rows = await self.driver.fetch(sql, guild_id, before, *kinds)
        return Deed(*rows[0]) if rows else None

    async def minted_by(self, guild_id: int, deed: int, after: int, count: int) -> list[Minted]:
        """An admin action's transfers with the mint, less those that an undo has reversed."""
        undone = await self.driver.fetch(
            f"{DEEDS} AND kind = 'undo' AND amount = ? AND cursor IS NULL", guild_id, deed
        )
        spared = "JOIN spared s ON s.guild_id = t.guild_id AND s.deed = t.deed AND s.account = t.player"
        sql = f"""
            SELECT t.id, t.player, CASE WHEN t.target = t.player THEN t.amount ELSE -t.amount END, (
                SELECT MAX(d.number) FROM deeds d
                WHERE d.guild_id = t.guild_id AND d.number > t.deed AND d.undone = 0 AND (
                    d.kind IN ('set', 'reset') AND COALESCE(d.target, t.player) = t.player
                    OR d.kind = 'import' AND EXISTS (
                        SELECT 1 FROM imported i
                        WHERE i.guild_id = t.guild_id AND i.deed = d.number AND i.account = t.player
                    )
                )
            )
            FROM transfers t {spared if undone else ""}
            WHERE t.guild_id = ? AND t.deed = ? AND t.id > ? ORDER BY t.id LIMIT ?"""
        return [Minted(*row) for row in await self.driver.fetch(sql, guild_id, deed, after, count)]

    async def import_rows(self, guild_id: int, after: int, count: int) -> list[Row]:
        sql = (
            "SELECT position, user_id, name, balance FROM import_rows "
            "WHERE guild_id = ? AND position > ? ORDER BY position LIMIT ?"
        )
        return await self.driver.fetch(sql, guild_id, after, count)

    async def known_actions(self, actions: Sequence[tuple[int, str]]) -> set[Row]:
        """Which of these (server, action ID) pairs have been decided before."""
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

    async def open_tables(self) -> dict[Place, OpenTable]:
        rows = await self.driver.fetch(
            "SELECT guild_id, channel_id, game, id, version, deadline, seed, inputs, format, "
            f"state FROM open_tables WHERE {self.driver.shards.condition} ORDER BY guild_id, channel_id, game"
        )
        tables = {}
        for guild_id, channel_id, game, number, version, deadline, seed, inputs, state_format, state in rows:
            where = f"The {game} table in channel {channel_id}"
            if state_format > STATE_FORMAT or game not in self._games:
                raise StoreError(f"{where} was saved by a newer Croupier. Upgrade Croupier to open it.")
            table_type: type = self._games[game].table_type
            try:
                table, damaged = reader_of(table_type).validate_json(state), False
            except ValidationError:
                log.error("%s is damaged. `/casino close` there returns its stakes", where)
                table, damaged = self._games[game].open(House(), None, 0), True
            ids = tuple(filter(None, inputs.split(",")))
            tables[Place(guild_id, channel_id, game)] = OpenTable(
                number, version, deadline, seed, ids, table, damaged
            )
        return tables

    async def stakes_at(self, guild_id: int, table_id: int) -> dict[int, int]:
        """What each player has at a table, by the ledger alone."""
        sql = (
            "SELECT player, SUM(CASE WHEN target = ? THEN amount ELSE -amount END) FROM transfers "
            "WHERE guild_id = ? AND id > ? AND ? IN (source, target) GROUP BY player ORDER BY player"
        )
        rows = await self.driver.fetch(sql, table_id, guild_id, table_id, table_id)
        return {player: int(chips) for player, chips in rows}

    async def message(self, place: Place) -> int | None:
        sql = f"SELECT message_id FROM table_messages WHERE {AT_PLACE}"
        rows = await self.driver.fetch(sql, *place)
        return rows[0][0] if rows else None

    async def note(self, name: str) -> str | None:
        rows = await self.driver.fetch("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def _among(self, sql: str, guild_id: int, values: Sequence[object]) -> list[Row]:
        rows = []
        for start in range(0, len(values), _ROWS_A_QUERY):
            chunk = _padded(values[start : start + _ROWS_A_QUERY])
            rows += await self.driver.fetch(f"{sql} IN ({marks(len(chunk))})", guild_id, *chunk)
        return rows


def _padded(values: Sequence[V]) -> list[V]:
    """With the last repeated up to one of a few lengths, so that the engine has few queries to prepare."""
    step = 1 << max(0, len(values).bit_length() - 3)
    return [*values, *[values[-1]] * (-len(values) % step)]
