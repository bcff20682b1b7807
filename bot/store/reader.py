"""Queries that change nothing. They have a connection of their own, so they never wait for a commit."""

from bot.core.chips import Reason, Transfer
from bot.core.receipts import Receipt
from bot.store.database import ADMIN_ACTIONS, BY_THE_API, LATEST_ROUND, MACHINES
from bot.store.documents import DRAWS, RECEIPTS, SAVED_BETS
from bot.store.engines.driver import Readable
from bot.store.engines.shards import Shards
from bot.store.records import AdminAction, Entry, FinalSeat, OwnMachine, Round, SavedBets, Session, TableKey
from bot.store.rows import AT_TABLE, columns, named
from bot.store.statements import EXPIRING
from bot.store.vault import Vault

# Table and column names here are all literals of this package.
# ruff: noqa: S608

_ROUND_FIELDS = tuple(name for name in Round._fields if name != "receipts")
_SESSIONS = f"SELECT {columns(Session._fields)} FROM sessions WHERE guild_id = ?"


class Reader:
    def __init__(self, driver: Readable, shards: Shards, vault: Vault) -> None:
        self.driver, self._own, self._vault = driver, shards.condition, vault

    async def past_seasons(self, guild_id: int, account: int) -> list[tuple[int, int, int]]:
        """Return each past season of an account, with the chips and the score that it ended with."""
        sql = "SELECT season, chips, worth FROM standings WHERE guild_id = ? AND season = ? AND account = ?"
        last = await self.driver.value(int, "SELECT MAX(season) FROM standings WHERE guild_id = ?", guild_id)
        seasons = range(1, (last or 0) + 1)
        return [row for n in seasons for row in await self.driver.fetch(sql, guild_id, n, account)]

    async def entries(self, guild_id: int, account: int, skip: int, count: int) -> list[Entry]:
        """Return a player's lines of the ledger, newest first."""
        sql = (
            f"SELECT id, action_id, at, {columns(Transfer._fields)} FROM transfers "
            "WHERE guild_id = ? AND player = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        )
        rows, entries = await self.driver.fetch(sql, guild_id, account, count, skip), []
        for number, action_id, at, *row in rows:
            stored = Transfer._make(row)
            transfer = stored._replace(reason=Reason(stored.reason))
            entries.append(Entry(guild_id=guild_id, id=number, action_id=action_id, at=at, transfer=transfer))
        return entries

    async def exposures(self, guild_id: int, account: int) -> dict[str, int]:
        sql = "SELECT terms, staked FROM exposures WHERE guild_id = ? AND account = ?"
        return dict(await self.driver.fetch(sql, guild_id, account))

    async def round(self, guild_id: int, number: int) -> Round | None:
        """Return a round without its receipts."""
        return next(iter(await self._rounds("guild_id = ? AND number = ?", guild_id, number)), None)

    async def rounds_at(self, key: TableKey, count: int, account: int | None) -> list[Round]:
        """Return a table's latest rounds that decided a bet, newest first and without their receipts.

        With an account, return only the rounds of its latest receipt.
        """
        latest = "receipts <> '[]' ORDER BY number DESC LIMIT ?"
        if account is None:
            return await self._rounds(f"{AT_TABLE} AND {latest}", *key, count)
        sql = f"SELECT first_round, last_round FROM last_results WHERE {AT_TABLE} AND account = ?"
        spans = await self.driver.fetch(sql, *key, account)
        where = f"{AT_TABLE} AND number BETWEEN ? AND ? AND {latest}"
        return await self._rounds(where, *key, *spans[0], count) if spans else []

    async def latest_round(self, guild_id: int, channel_id: int) -> int:
        return await self.driver.value(int, LATEST_ROUND, guild_id, channel_id) or 0

    async def receipts(self, guild_id: int, first: int, last: int) -> list[Receipt]:
        """Return the receipts of the rounds numbered `first` to `last`, oldest first."""
        sql = "SELECT receipts FROM rounds WHERE guild_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        rows = await self.driver.fetch(sql, guild_id, first, last)
        return [receipt for (receipts,) in rows for receipt in RECEIPTS.validate_json(receipts)]

    async def final_seats(self, guild_id: int, table_id: int) -> list[FinalSeat]:
        sql = f"SELECT {columns(FinalSeat._fields)} FROM final_seats WHERE guild_id = ? AND table_id = ?"
        return await self.driver.records(FinalSeat, sql, guild_id, table_id)

    async def latest_actions(self, guild_id: int, count: int, *, by_the_api: bool) -> list[AdminAction]:
        sql = f"{ADMIN_ACTIONS} AND {'' if by_the_api else 'NOT '}{BY_THE_API} ORDER BY number DESC LIMIT ?"
        return await self.driver.records(AdminAction, sql, guild_id, count)

    async def actions_after(self, key: tuple[int, str], count: int) -> list[tuple[int, str, int]]:
        """Return the server, ID and time of this process's decided actions that sort after a key."""
        sql = f"SELECT guild_id, id, at FROM actions WHERE (guild_id, id) > (?, ?) AND {self._own}"
        return await self.driver.fetch(f"{sql} ORDER BY guild_id, id LIMIT ?", *key, count)

    async def has_rows_expired_by(self, now: float) -> bool:
        where = f"WHERE expires_at <= ? AND {self._own} LIMIT 1"
        return any([await self.driver.fetch(f"SELECT 1 FROM {table} {where}", now) for table in EXPIRING])

    async def has_admins_to_forget(self, made_by: int) -> bool:
        sql = f"SELECT 1 FROM admin_actions WHERE erased_as IS NOT NULL AND at <= ? AND {self._own} LIMIT 1"
        return bool(await self.driver.fetch(sql, made_by))

    async def session(self, guild_id: int, token_hash: str) -> Session | None:
        sql = f"{_SESSIONS} AND id = ? AND {self._own}"
        return await self.driver.first(Session, sql, guild_id, token_hash)

    async def sessions_of(self, guild_id: int, account: int) -> list[Session]:
        sql = f"{_SESSIONS} AND account = ? ORDER BY expires_at"
        return await self.driver.records(Session, sql, guild_id, account)

    async def saved_bets_of(self, guild_id: int, account: int) -> dict[str, tuple[SavedBets, ...]]:
        sql = "SELECT game, saved FROM saved_bets WHERE guild_id = ? AND account = ? ORDER BY game"
        rows = await self.driver.fetch(sql, guild_id, account)
        return {game: SAVED_BETS.validate_json(saved) for game, saved in rows}

    async def machines_of(self, guild_id: int, account: int) -> dict[str, OwnMachine]:
        rows = await self.driver.fetch(f"{MACHINES} ORDER BY game", guild_id, account)
        machines = {game: self._vault.reveal_machine(OwnMachine._make(row)) for game, *row in rows}
        return {game: machine for game, machine in machines.items() if machine}

    async def unlogged_admin_actions(self) -> list[tuple[int, AdminAction]]:
        fields = columns(AdminAction._fields)
        sql = f"SELECT guild_id, {fields} FROM admin_actions WHERE logged = 0 AND cursor IS NULL"
        rows = await self.driver.fetch(f"{sql} AND {self._own} ORDER BY guild_id, number")
        return [(guild_id, AdminAction._make(row)) for guild_id, *row in rows]

    async def servers(self) -> list[tuple[int, int | None, int | None]]:
        """List this process's servers: the ID, the admin action under way, and when it removed the bot."""
        sql = f"SELECT guild_id, bulk_action, removed_at FROM servers WHERE {self._own} ORDER BY guild_id"
        return await self.driver.fetch(sql)

    async def messages(self) -> dict[TableKey, int]:
        sql = f"SELECT guild_id, channel_id, game, message_id FROM table_messages WHERE {self._own}"
        return {TableKey(*key): message_id for *key, message_id in await self.driver.fetch(sql)}

    async def _rounds(self, where: str, *values: object) -> list[Round]:
        found = await self.driver.fetch(f"SELECT {columns(_ROUND_FIELDS)} FROM rounds WHERE {where}", *values)
        rows = [named(_ROUND_FIELDS, row) for row in found]
        return [Round(**row)._replace(draws=DRAWS.validate_json(row["draws"])) for row in rows]
