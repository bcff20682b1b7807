"""One action's view of one server: what is committed, then its batch so far, then its own changes."""

import hmac
from collections import ChainMap, Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from bot.core.chips import PASSIVE_REASONS, Transfer
from bot.core.settings import GuildSettings
from bot.store.cache import Cache
from bot.store.changes import Changes, LiveRecord
from bot.store.engines.driver import Statement
from bot.store.ranks import band_of
from bot.store.records import (
    FORMER_PLAYER,
    LEFT_SERVER,
    WAITS,
    AdminAction,
    BuyIn,
    Entry,
    Erased,
    OpenTable,
    OwnMachine,
    Player,
    Round,
    SavedBets,
    Server,
    TableKey,
)
from bot.store.totals import Total, day_of, is_activity

# ruff: noqa: ANN401 - the fields of a record, by name

L = TypeVar("L", bound=LiveRecord)


def fingerprint(erasure_key: bytes, guild_id: int, user_id: int) -> str:
    """Return the keyed hash by which an erased player is known if they come back."""
    return hmac.digest(erasure_key, f"{guild_id}:{user_id}".encode(), "sha256").hex()


class UnitOfWork:
    def __init__(self, cache: Cache, batch: Changes, server: Server, guild_id: int, now: float) -> None:
        self.guild_id, self.now = guild_id, now
        self.action_id: str | None = None
        """The ID under which transfers go in the ledger. Set it before anything is posted."""
        self.changes = Changes()
        self.stored = cache.database
        """The database itself. Read from it only rows that no action in the same batch can have changed."""
        self.commit_first = False
        """Set this if the server's later actions must not be decided until this one is on disk."""
        self.sequel: Callable[[UnitOfWork], Awaitable[Any]] | None = None
        """With `commit_first`, an action to decide next. Its value and events replace this action's."""
        self.events: list[object] = []
        """What the casino's listeners are told once the action is on disk."""
        self.stands_if_refused = False
        """Set this to keep the changes so far, although the action then raises a Refusal."""
        self._cache, self._batch, self._first_server = cache, batch, server

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block raises, its changes are dropped, and the action's earlier ones stand."""
        earlier = Changes()
        earlier.add(self.changes)
        try:
            yield
        except Exception:
            self.changes = earlier
            raise

    @property
    def server(self) -> Server:
        return self.changes.servers.get(self.guild_id, self._first_server)

    @property
    def settings(self) -> GuildSettings:
        return self.server.settings

    def set_server(self, **fields: Any) -> Server:
        server = self.changes.servers[self.guild_id] = self.server._replace(**fields)
        return server

    def next_number(self) -> int:
        return self.set_server(serial=self.server.serial + 1).serial

    def table(self, key: TableKey) -> OpenTable | None:
        for changes in (self.changes, self._batch):
            if key in changes.tables:
                return changes.tables[key]
        return self._cache.table(key)

    def tables(self) -> dict[TableKey, OpenTable]:
        latest = {**self._cache.tables(self.guild_id), **self._batch.tables, **self.changes.tables}
        return {key: table for key, table in latest.items() if table and key.guild_id == self.guild_id}

    def set_table(self, key: TableKey, table: OpenTable | None) -> None:
        assert key.guild_id == self.guild_id
        self.changes.tables[key] = table

    def live(self, kind: type[L]) -> list[L]:
        """Return the server's records of this kind that have not ended."""
        staged = self._batch.live | self.changes.live
        if not (staged or self._cache.live(self.guild_id)):
            return []
        own = {number: record for (guild, number), record in staged.items() if guild == self.guild_id}
        latest = (self._cache.live(self.guild_id) | own).values()
        return [record for record in latest if isinstance(record, kind) and record.ended_at is None]

    def put_live(self, record: L) -> L:
        self.changes.live[self.guild_id, record.id] = record
        return record

    def draws_in_batch(self, key: TableKey) -> int:
        return self._batch.drawn.count(key) + self.changes.drawn.count(key)

    async def stakes_at(self, table_id: int) -> dict[int, int]:
        """Return what each player has at a table, by the ledger and not by the table's state."""
        stakes = Counter(await self.stored.stakes_at(self.guild_id, table_id))
        for entry in (*self._batch.entries, *self.changes.entries):
            if entry.guild_id == self.guild_id and table_id in (entry.transfer.source, entry.transfer.target):
                stakes[entry.transfer.player] += entry.transfer.staking
        return +stakes

    async def swap_message(self, key: TableKey, message_id: int | None) -> int | None:
        """Store a table's live message, and return the one before."""
        self.changes.messages[key] = message_id
        return self._batch.messages[key] if key in self._batch.messages else await self.stored.message(key)

    async def player(self, account: int) -> Player:
        return self._at_hand(account) or await self._cache.player(self.guild_id, account)

    async def players(self, accounts: Iterable[int]) -> dict[int, Player]:
        found = {account: self._at_hand(account) for account in accounts}
        if missing := [account for account, player in found.items() if player is None]:
            await self._cache.load(self.guild_id, missing)
        return {account: player or await self.player(account) for account, player in found.items()}

    def player_in_memory(self, user_id: int) -> Player | None:
        """Return a user's player, if that takes no query."""
        key = self.guild_id, user_id
        if key in self.changes.members or key in self._batch.members:
            return None
        account = self._cache.cached_account(key)
        return self._at_hand(account) if account else None

    async def find_players(self, user_ids: list[int]) -> dict[int, Player]:
        """Return the players of those users who have an account, by user ID."""
        guild, staged = self.guild_id, ChainMap(self.changes.members, self._batch.members)
        accounts = await self._cache.accounts_of(guild, user_ids)
        accounts |= {user: staged[guild, user] for user in user_ids if (guild, user) in staged}
        return {user: await self.player(account) for user, account in accounts.items() if account}

    async def players_after(self, account: int, count: int) -> list[Player]:
        """Return the players whose accounts come next after this one."""
        players = {p.account: p for p in await self.stored.players_after(self.guild_id, account, count)}
        staged = self._batch.players | self.changes.players
        players |= {n: p for (guild, n), p in staged.items() if guild == self.guild_id and n > account}
        return [players[number] for number in sorted(players)[:count]]

    def open_account(self, player: Player) -> Player:
        """Give an account number to a player whose wallet is empty."""
        player = player._replace(account=self.next_number())
        self.changes.members[self.guild_id, player.user_id] = player.account
        return self._put(None, player)

    def amend(self, player: Player, **fields: Any) -> Player:
        """Change anything about a player but their chips, which only a transfer does."""
        assert not {"balance", "staked"} & fields.keys()
        if "name" in fields:
            self.changes.members[self.guild_id, player.user_id] = player.account
        return self._put(player, player._replace(**fields))

    def erase(self, player: Player) -> None:
        """Unlink an empty account from its member, keeping only their waits, under a keyed hash."""
        assert player.balance == player.staked == 0
        self.changes.members[self.guild_id, player.user_id] = None
        waits = {name: getattr(player, name) for name in WAITS}
        kept = Erased(waits=waits, after_action=self.server.admin_actions)
        self.changes.erased[self._fingerprint(player.user_id)] = kept
        name = f"{FORMER_PLAYER}{player.account}"
        self._put(player, Player(account=player.account, user_id=0, name=name, absent=LEFT_SERVER))

    async def erased(self, user_ids: list[int], *, claim: bool) -> dict[int, Erased]:
        """Return what stays of any erased users. `claim` also deletes it, as a new account takes it over."""
        users = {self._fingerprint(user): user for user in user_ids}
        stored = await self.stored.erased(self.guild_id, [mark for _, mark in users])
        found = {}
        for key, user in users.items():
            if erased := self._batch.erased.get(key, stored.get(key[1])):
                found[user] = erased
                if claim:
                    self.changes.erased[key] = None
        return found

    async def buy_in(self, key: TableKey, account: int) -> int | None:
        """Return what is left of the buy-in of a player who no longer has a seat at a table."""
        staged = ChainMap(self.changes.buy_ins, self._batch.buy_ins)
        kept = staged[key, account] if (key, account) in staged else await self.stored.buy_in(key, account)
        return kept.stack if kept and self.now < kept.expires_at else None

    def set_buy_in(self, key: TableKey, account: int, buy_in: BuyIn | None) -> None:
        self.changes.buy_ins[key, account] = buy_in

    async def saved_bets(self, account: int, game: str) -> tuple[SavedBets, ...]:
        key, staged = (
            (self.guild_id, account, game),
            ChainMap(self.changes.saved_bets, self._batch.saved_bets),
        )
        return staged[key] if key in staged else await self.stored.saved_bets(*key)

    def set_saved_bets(self, account: int, game: str, saved: Iterable[SavedBets]) -> None:
        self.changes.saved_bets[self.guild_id, account, game] = tuple(saved)

    async def machine(self, account: int, game: str) -> OwnMachine | None:
        key, staged = (self.guild_id, account, game), ChainMap(self.changes.machines, self._batch.machines)
        return staged.get(key) or await self.stored.machine(*key)

    def set_machine(self, account: int, game: str, machine: OwnMachine) -> OwnMachine:
        self.changes.machines[self.guild_id, account, game] = machine
        return machine

    def post(self, player: Player, *transfers: Transfer) -> Player:
        """Enter a player's transfers in the ledger. Pass the player's latest record, and keep the new one."""
        assert self.action_id is not None
        balance, staked, number = player.balance, player.staked, self.server.serial
        for transfer in transfers:
            number, balance, staked = number + 1, balance + transfer.gain, staked + transfer.staking
            assert transfer.player == player.account
            assert min(balance, staked) >= 0, f"{transfer} overdraws a wallet of {player.balance}"
            self.changes.entries.append(Entry(self.guild_id, number, self.action_id, int(self.now), transfer))
        self.set_server(serial=number)
        has_moved = player.has_moved or int(any(one.reason not in PASSIVE_REASONS for one in transfers))
        after = player._replace(balance=balance, staked=staked, has_moved=has_moved)
        if (today := day_of(self.now)) > player.active_day and any(map(is_activity, transfers)):
            self.changes.active.append((self.guild_id, today, player.active_day, 1))
            after = after._replace(active_day=today)
        return self._put(player, after)

    def add_round(self, played: Round) -> Round:
        played = played._replace(number=self.set_server(rounds=self.server.rounds + 1).rounds)
        self.changes.rounds[self.guild_id, played.number] = played
        return played

    async def has_round_since(self, key: TableKey, number: int) -> bool:
        """Whether the game has had a result in the channel after the one with this number."""
        if number >= self.server.rounds:
            return False
        staged = (TableKey(guild, one.channel_id, one.game) for (guild, _), one in self._batch.rounds.items())
        return key in staged or await self.stored.has_round_since(key, number)

    def add_exposure(self, account: int, terms: str, staked: int) -> None:
        self.changes.exposures.append((self.guild_id, account, terms, staked))
        self.add_to_today(Total.EXPOSURE, terms, staked)

    def add_to_today(self, kind: Total, name: str, chips: int) -> None:
        self.changes.totals.append((self.guild_id, kind, day_of(self.now), name, chips))

    def put_admin_action(self, action: AdminAction) -> AdminAction:
        self.changes.admin_actions[self.guild_id, action.number] = action
        # Later actions read admin actions from the database.
        self.commit_first = True
        return action

    def run(self, *statements: Statement) -> None:
        self.changes.statements += statements

    def _at_hand(self, account: int) -> Player | None:
        key = self.guild_id, account
        return self.changes.players.get(key) or self._batch.players.get(key) or self._cache.cached_player(key)

    def _fingerprint(self, user_id: int) -> tuple[int, str]:
        return self.guild_id, fingerprint(self._cache.erasure_key, self.guild_id, user_id)

    def _put(self, before: Player | None, player: Player) -> Player:
        self.changes.players[self.guild_id, player.account] = player
        was, worth = before.worth if before else None, player.worth
        if was != worth:
            for figure, change in ((was, -1), (worth, 1)):
                if figure is not None:
                    self.changes.bands.append((self.guild_id, band_of(figure), change))
        return player
