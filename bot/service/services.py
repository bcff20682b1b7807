"""The parts of the service, wired to one database. Front ends reach them only through Casino."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial

from bot.core.game import Game
from bot.features.admin.bulk import BulkActions
from bot.features.admin.gifts_back import GiftsBack
from bot.features.admin.settings import SettingsEditor
from bot.features.admin.single import SingleActions
from bot.features.api.keys import ApiKeys
from bot.features.api.lookups import ApiLookups
from bot.features.api.transfers import ApiTransfers
from bot.features.economy.leaderboards import Leaderboards
from bot.features.economy.seasons import Seasons
from bot.features.economy.wallets import Wallets
from bot.features.imports.uploads import Files
from bot.features.privacy.service import Privacy
from bot.features.shop.counter import Counter
from bot.features.shop.courier import Courier
from bot.features.shop.orders import OrderDue
from bot.features.shop.roles import Roles
from bot.features.shop.stock import Stock
from bot.features.tournaments.entries import Entries
from bot.features.tournaments.organiser import Organiser
from bot.features.tournaments.roll_call import RollCall
from bot.features.tournaments.starter import Starter
from bot.service.admin_log import AdminLog
from bot.service.clock import Clock
from bot.service.events import EventStream, Reconnected, TableChanged, WalletChanged
from bot.service.machines import Machines
from bot.service.metrics import Metrics
from bot.service.odds import OddsService
from bot.service.rate_limit import RateLimit
from bot.service.results import Results
from bot.service.tables.engine import TableEngine
from bot.service.tables.fairness import redraw
from bot.service.tables.past import Queries
from bot.service.tables.play import Tables
from bot.service.tables.timers import Timers
from bot.service.upkeep.housekeeping import Housekeeping
from bot.service.upkeep.notebook import Notebook
from bot.service.upkeep.recovery import ConnectionLost, Recovery, see_through
from bot.service.wallets.directory import Directory
from bot.service.wallets.sessions import Sessions
from bot.service.workers.turns import Turns
from bot.store.cache import Cache
from bot.store.changes import Changes
from bot.store.database import Database
from bot.store.engines.location import Location, open_to_read
from bot.store.engines.shards import ALL, Claim
from bot.store.maintenance.locking import check_no_seed_is_locked, lock_exposed_seeds
from bot.store.reader import Reader
from bot.store.schema import ERASURE_KEY, open_migrated
from bot.store.vault import Vault
from bot.store.writer import Writer


@dataclass(frozen=True, kw_only=True)
class Options:
    """How one process runs the casino."""

    token: str = field(default="", repr=False)
    """The bot's token, which locks the stored seeds. A shell command has none."""
    claim: Claim = ALL
    """The servers that it may write."""
    directory: Directory = field(default_factory=Directory)
    roles: Roles = field(default_factory=Roles)
    metrics: Metrics = field(default_factory=Metrics)
    flood_rate: float = 0
    flood_burst: int = 1
    backups: int = 0
    wallets_a_step: int = 250
    """Of a bulk action. Bets at other tables wait for one step at most."""
    reconnects: bool = True
    """Whether to wait for a database that is lost. A shell command stops instead."""


class Services:
    def __init__(
        self,
        *,
        location: Location,
        cache: Cache,
        reader: Reader,
        engine: TableEngine,
        events: EventStream,
        clock: Clock,
        options: Options,
    ) -> None:
        self.cache, self.reader, self.events, self.games = cache, reader, events, engine.games
        self.is_open, self._clock, self.engine = True, clock, engine
        self.rate_limit = RateLimit(clock, options.flood_rate, options.flood_burst)
        writer = self.writer = Writer(cache, clock.now, events.publish, options.metrics.commit_seconds)
        self.recovery = Recovery(writer, events, clock, self._resume)
        self.timers = Timers(writer, cache, engine, clock, options.metrics)
        self.tables = Tables(writer, engine)
        self.machines = Machines(writer, engine)
        self.wallets = Wallets(writer)
        self.sessions = Sessions(writer, reader, clock)
        self.odds = OddsService(clock)
        self.queries = Queries(writer, reader, engine.games, self.odds)
        self.leaderboards = Leaderboards(writer, reader, options.directory)
        long_reads = Turns(4, already="already_reading", busy="readers_busy")
        self.privacy = Privacy(writer, reader, engine, long_reads)
        self.admin_log = AdminLog(writer, reader, self.timers)
        self.admin = SingleActions(self.admin_log, engine)
        self.bulk = BulkActions(writer, self.admin_log, engine, clock, options.wallets_a_step)
        self.gifts_back = GiftsBack(writer, self.admin_log)
        self.seasons = Seasons(self.bulk, self.leaderboards)
        self.settings = SettingsEditor(self.admin_log, engine.games, self.odds)
        self.starter = Starter(writer, cache, engine, clock)
        self.organiser = Organiser(self.admin_log, engine, self.starter)
        self.entries = Entries(writer, reader)
        self.courier = Courier(writer, reader, cache.database.driver.shards, options.roles, clock)
        self.counter = Counter(writer, reader, options.roles, self.courier)
        self.stock = Stock(self.admin_log, options.roles)
        self.files = Files(location, self.admin_log, long_reads)
        self.api_keys = ApiKeys(self.admin_log, reader, cache.database.driver.shards, clock)
        self.api_lookups = ApiLookups(writer, reader)
        self.api_transfers = ApiTransfers(writer, self.admin_log, options.directory)
        self.housekeeping = Housekeeping(writer, reader, clock, location, options.directory, options.backups)
        self.notebook = Notebook(writer, reader, cache)
        events.handle(Changes, engine.spend_queued)
        events.handle(Changes, self.timers.follow)
        events.handle(Changes, self.starter.follow)
        events.handle(Changes, self._publish_wallets)
        events.handle(TableChanged, RollCall(writer, engine, options.directory, clock).follow)
        events.handle(OrderDue, self.courier.follow)
        events.handle(ConnectionLost, self.recovery.begin)
        options.metrics.open_tables.set_function(cache.count_tables)
        if not options.reconnects:
            self.recovery.stop()

    @classmethod
    async def open(
        cls, location: Location, games: Iterable[Game], clock: Clock, results: Results, options: Options
    ) -> "Services":
        """Open the database, migrating it if need be. Raises StoreError."""
        by_name, events = {game.name: game for game in games}, EventStream(clock)
        async with AsyncExitStack() as on_failure:
            driver = await open_migrated(
                location, options.claim, on_lost=partial(events.publish, ConnectionLost())
            )
            on_failure.push_async_callback(driver.close)
            database = Database(driver, by_name, Vault(options.token, by_name, redraw))
            if options.token:
                await lock_exposed_seeds(database)
            cache = Cache(database, str(await database.note(ERASURE_KEY)).encode())
            await cache.start_over()
            services = cls(
                location=location,
                cache=cache,
                reader=Reader(await open_to_read(location), driver.shards, database.vault),
                engine=TableEngine(by_name, results),
                events=events,
                clock=clock,
                options=options,
            )
            on_failure.pop_all()
        return services

    async def start(self) -> None:
        if not self.cache.database.vault.has_token:
            await check_no_seed_is_locked(self.cache.database)
        await self.timers.start()
        self.starter.start()
        self.courier.start()
        await self._resume_bulk_actions()
        self.housekeeping.start()

    async def stop(self) -> None:
        self.is_open = False
        self.timers.stop()
        self.starter.stop()
        self.courier.stop()
        self.recovery.stop()
        self.housekeeping.stop()
        self.odds.close()
        self.files.close()
        await self.writer.close()

    async def close(self) -> None:
        await self.stop()
        await self.reader.driver.close()
        await self.cache.database.driver.close()

    async def _resume_bulk_actions(self) -> None:
        for guild_id, bulk_action, _ in await self.reader.servers():
            if bulk_action:
                self._clock.call_at(self._clock.now(), partial(self.bulk.resume, guild_id))

    async def _resume(self) -> None:
        """Another process may have written meanwhile, or commits may be lost, so all is taken up anew."""
        await self.timers.restart()
        self.starter.restart()
        self.courier.restart()
        self.events.publish(Reconnected())
        await see_through(self._resume_bulk_actions, self._clock, lambda: self.is_open)

    def _publish_wallets(self, committed: Changes) -> None:
        for (guild_id, _), player in committed.players.items():
            self.events.publish(WalletChanged(guild_id, player))
