"""One action's view of one server: what is committed, then its batch so far, then its own changes."""

from dataclasses import replace

from bot.core.chips import Transfer
from bot.core.house import House
from bot.core.receipts import Receipt
from bot.store.memory import Memory
from bot.store.records import Changes, Entry, OpenTable, Place, Player, Round, Server


class Draft:
    def __init__(self, memory: Memory, batch: Changes, server: Server, guild_id: int, now: float) -> None:
        self.guild_id = guild_id
        self.now = now
        self.action_id: str | None = None
        """Must be set before anything is recorded."""
        self.changes = Changes()
        self._memory, self._batch, self._first_server = memory, batch, server

    def discard(self) -> None:
        """Forget this action's changes."""
        self.changes = Changes()

    @property
    def house(self) -> House:
        return self._server.house

    def set_house(self, house: House) -> None:
        self.changes.servers[self.guild_id] = Server(house, self._server.serial)

    def next_number(self) -> int:
        server = self.changes.servers[self.guild_id] = Server(self.house, self._server.serial + 1)
        return server.serial

    def table(self, place: Place) -> OpenTable | None:
        for changes in (self.changes, self._batch):
            if place in changes.tables:
                return changes.tables[place]
        return self._memory.tables(self.guild_id).get(place)

    def tables(self) -> dict[Place, OpenTable]:
        latest = {**self._memory.tables(self.guild_id), **self._batch.tables, **self.changes.tables}
        return {place: table for place, table in latest.items() if table and place.guild_id == self.guild_id}

    def set_table(self, place: Place, table: OpenTable | None) -> None:
        assert place.guild_id == self.guild_id
        self.changes.tables[place] = table

    async def player(self, account: int) -> Player:
        key = self.guild_id, account
        return (
            self.changes.players.get(key) or self._batch.players.get(key) or await self._memory.player(*key)
        )

    async def find_player(self, user_id: int) -> Player | None:
        key = self.guild_id, user_id
        account = (
            self.changes.members.get(key)
            or self._batch.members.get(key)
            or await self._memory.account_of(*key)
        )
        return None if account is None else await self.player(account)

    async def players(self) -> list[Player]:
        stored = {(self.guild_id, p.account): p for p in await self._memory.database.players(self.guild_id)}
        latest = stored | self._batch.players | self.changes.players
        return [player for (guild_id, _), player in latest.items() if guild_id == self.guild_id]

    def name_player(self, player: Player) -> Player:
        """Link a new account, whose wallet is empty, to its member; or store a member's new name."""
        self.changes.members[self.guild_id, player.user_id] = player.account
        return self._put(player)

    def amend(self, player: Player, **fields: int) -> Player:
        """Change anything about a player but their balance, which only a transfer does."""
        assert "balance" not in fields
        return self._put(replace(player, **fields))  # type: ignore[arg-type]

    async def receipts(self, first: int, last: int) -> list[Receipt]:
        return await self._memory.database.receipts(self.guild_id, first, last)

    async def swap_message(self, place: Place, message_id: int | None) -> int | None:
        """Store a table's live message, and return the one before."""
        staged = self._batch.messages
        self.changes.messages[place] = message_id
        return staged[place] if place in staged else await self._memory.database.message(place)

    def post(self, transfer: Transfer, player: Player) -> Player:
        """Enter a transfer in the ledger. Takes its player as they now stand, and returns them after it."""
        assert transfer.player == player.account
        self.record(transfer)
        gain = transfer.amount * ((transfer.target == player.account) - (transfer.source == player.account))
        # The database would refuse this too, but at the cost of the whole batch.
        assert player.balance + gain >= 0, f"{transfer} overdraws a wallet of {player.balance}"
        return self._put(replace(player, balance=player.balance + gain)) if gain else player

    def record(self, what: Transfer | Round) -> int:
        """Add a line to the server's history, and return its number."""
        assert self.action_id is not None
        number = self.next_number()
        self.changes.entries.append(Entry(self.guild_id, number, self.action_id, int(self.now), what))
        return number

    @property
    def _server(self) -> Server:
        return self.changes.servers.get(self.guild_id, self._first_server)

    def _put(self, player: Player) -> Player:
        self.changes.players[self.guild_id, player.account] = player
        return player
