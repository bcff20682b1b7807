"""The services, wired to one database."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from functools import partial

from bot.core.game import Game
from bot.core.house import House
from bot.metrics import Metrics
from bot.service.admin import Admin
from bot.service.chronicle import Chronicle
from bot.service.clock import Callback, Clock
from bot.service.deeds import Journal
from bot.service.floor import Floor
from bot.service.house_rules import HouseRules
from bot.service.housekeeping import Housekeeping
from bot.service.long_reads import LongReads
from bot.service.privacy import Privacy
from bot.service.recovery import Recovery, see_through
from bot.service.reports import Announcer
from bot.service.results import Results
from bot.service.study import Study
from bot.service.sweeps import Sweeps
from bot.service.tables import Tables
from bot.service.timers import Timers
from bot.service.uploads import Uploads
from bot.service.wallets import Wallets
from bot.store.changes import Changes
from bot.store.database import Database
from bot.store.draft import Draft
from bot.store.location import Location, open_to_read
from bot.store.memory import Memory
from bot.store.reader import Reader
from bot.store.records import Place
from bot.store.schema import ERASURE_KEY, open_migrated
from bot.store.shards import ALL, Claim
from bot.store.writer import Writer


class Casino:
    def __init__(
        self, location: Location, memory: Memory, reader: Reader, floor: Floor, clock: Clock, metrics: Metrics
    ) -> None:
        self.location, self.reader, self.games = location, reader, floor.games
        self._memory, self._floor, self._clock = memory, floor, clock
        self.is_open = True
        self.on_recovered: Callback | None = None
        writer = self._writer = Writer(memory, clock.now, self._committed, metrics)
        self._timers = Timers(writer, memory, floor, clock, metrics)
        self.recovery = Recovery(writer, clock, self._recovered)
        memory.database.driver.on_lost = self.recovery.begin
        metrics.open_tables.set_function(memory.count_tables)
        self.tables = Tables(writer, floor)
        self.wallets = Wallets(writer)
        self.study = Study(writer, floor.games, clock)
        self.chronicle = Chronicle(writer, reader, floor.games, self.study)
        self.privacy = Privacy(writer, reader, floor)
        self.long_reads = LongReads()
        self.uploads = Uploads()
        self.journal = Journal(writer, self._timers)
        self.admin = Admin(self.journal, floor)
        self.sweeps = Sweeps(writer, self.journal, floor, clock)
        self.house = HouseRules(self.journal, floor.games, self.study)
        self.housekeeping = Housekeeping(writer, reader, clock, location)

    @classmethod
    async def open(
        cls,
        location: Location,
        games: Iterable[Game],
        clock: Clock,
        results: Results,
        claim: Claim = ALL,
        metrics: Metrics | None = None,
    ) -> "Casino":
        """Open the database for the servers of a claim, migrating it if need be. Raises StoreError."""
        by_name = {game.name: game for game in games}
        async with AsyncExitStack() as on_failure:
            driver = await open_migrated(location, claim)
            on_failure.push_async_callback(driver.close)
            database = Database(driver, by_name)
            key = str(await database.note(ERASURE_KEY)).encode()
            memory = Memory(database, await database.open_tables(), key)
            reader = Reader(await open_to_read(location), driver.shards)
            casino = cls(location, memory, reader, Floor(by_name, results), clock, metrics or Metrics())
            on_failure.pop_all()
        return casino

    async def start(self, announcer: Announcer, backups_kept: int = 0) -> None:
        """Resume the open tables' timers and any admin action that was cut short, and begin housekeeping."""
        await self._timers.start(announcer)
        await self._resume_sweeps()
        self.housekeeping.start(backups_kept)

    async def stop(self) -> None:
        """Finish the actions in hand, and take no more. Queries that only look work until `close`."""
        self.is_open = False
        self._timers.stop()
        self.recovery.stop()
        self.housekeeping.stop()
        self.study.close()
        self.uploads.close()
        await self._writer.close()

    async def close(self) -> None:
        await self.stop()
        await self.reader.driver.close()
        await self._memory.database.driver.close()

    async def settings_of(self, guild_id: int) -> House:
        async def decide(draft: Draft) -> House:
            return draft.house

        server = self._memory.cached_server(guild_id)
        return server.house if server else await self._writer.submit(guild_id, None, decide)

    async def live_messages(self) -> dict[Place, int | None]:
        """Every open table, and every table whose live message is still up, with that message."""
        return dict.fromkeys(self._memory.all_tables()) | await self.reader.messages()

    async def note(self, name: str) -> str | None:
        return await self._writer.submit(0, None, lambda draft: draft.stored.note(name))

    async def set_note(self, name: str, value: str) -> None:
        async def decide(draft: Draft) -> None:
            draft.changes.notes[name] = value

        await self._writer.submit(0, None, decide)

    async def try_writing(self) -> None:
        """To a row of this process's own, so that it waits for no other."""
        shards = self._memory.database.driver.shards
        await self.set_note(f"written by {shards.ids[0]}/{shards.count}", str(self._clock.now()))

    async def _resume_sweeps(self) -> None:
        for guild_id, sweeping, _ in await self.reader.servers():
            if sweeping:
                self._clock.call_at(self._clock.now(), partial(self.sweeps.resume, guild_id))

    async def _recovered(self) -> None:
        """Another process may have written meanwhile, or commits may be lost, so all is taken up anew."""
        await self._timers.restart()
        if self.on_recovered:
            await self.on_recovered()
        await see_through(self._resume_sweeps, self._clock, lambda: self.is_open)

    def _committed(self, changes: Changes) -> None:
        self._floor.spend_queued(changes.rounds)
        self._timers.follow(changes)
