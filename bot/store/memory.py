"""What has been committed, kept in memory: every open table, and the servers and players in use."""

from cachetools import LRUCache

from bot.store.database import Database
from bot.store.records import Changes, OpenTable, Place, Player, Server

CACHED_SERVERS = 10_000
CACHED_PLAYERS = 50_000


class Memory:
    """Only the writer calls this, between commits, so it never holds a value that is not stored."""

    def __init__(self, database: Database, tables: dict[Place, OpenTable]) -> None:
        self.database = database
        self._tables: dict[int, dict[Place, OpenTable]] = {}
        self._servers: LRUCache[int, Server] = LRUCache(CACHED_SERVERS)
        self._players: LRUCache[tuple[int, int], Player] = LRUCache(CACHED_PLAYERS)
        self._accounts: LRUCache[tuple[int, int], int] = LRUCache(CACHED_PLAYERS)
        self.absorb(Changes(tables=dict(tables)))

    def tables(self, guild_id: int) -> dict[Place, OpenTable]:
        return self._tables.get(guild_id, {})

    def all_tables(self) -> dict[Place, OpenTable]:
        return {place: table for tables in self._tables.values() for place, table in tables.items()}

    async def server(self, guild_id: int) -> Server:
        if guild_id not in self._servers:
            self._servers[guild_id] = await self.database.server(guild_id)
        return self._servers[guild_id]

    async def account_of(self, guild_id: int, user_id: int) -> int | None:
        if (guild_id, user_id) not in self._accounts:
            player = await self.database.player_by_user(guild_id, user_id)
            if player is None:
                return None
            self._accounts[guild_id, user_id] = player.account
            self._players[guild_id, player.account] = player
        return self._accounts[guild_id, user_id]

    async def player(self, guild_id: int, account: int) -> Player:
        if (guild_id, account) not in self._players:
            self._players[guild_id, account] = await self.database.player_by_account(guild_id, account)
        return self._players[guild_id, account]

    def absorb(self, committed: Changes) -> None:
        self._servers.update(committed.servers)
        self._players.update(committed.players)
        self._accounts.update(committed.members)
        for place, table in committed.tables.items():
            tables = self._tables.setdefault(place.guild_id, {})
            if table is None:
                tables.pop(place, None)
            else:
                tables[place] = table
            if not tables:
                del self._tables[place.guild_id]
