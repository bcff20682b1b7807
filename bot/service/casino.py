"""The services, wired to one database."""

from collections.abc import Iterable
from pathlib import Path

from bot.core.game import Game
from bot.service.admin import Admin
from bot.service.clock import Clock
from bot.service.floor import Floor
from bot.service.house_rules import HouseRules
from bot.service.reports import Announcer
from bot.service.results import Results
from bot.service.study import Study
from bot.service.tables import Tables
from bot.service.timers import Timers
from bot.service.wallets import Wallets
from bot.store.database import Database
from bot.store.draft import Draft
from bot.store.driver import Driver
from bot.store.memory import Memory
from bot.store.records import Changes, Place
from bot.store.schema import migrate
from bot.store.writer import Writer


class Casino:
    def __init__(self, database: Database, memory: Memory, floor: Floor, clock: Clock) -> None:
        self._database, self._memory = database, memory
        self.games = floor.games
        self._writer = Writer(database, memory, clock.now, self._committed)
        self._timers = Timers(self._writer, memory, floor, clock)
        self.tables = Tables(self._writer, floor)
        self.wallets = Wallets(self._writer)
        self.admin = Admin(self._writer, floor)
        self.study = Study(self._writer, floor.games, clock)
        self.house = HouseRules(self._writer, floor.games, self.study)

    @classmethod
    async def open(cls, path: Path, games: Iterable[Game], clock: Clock, results: Results) -> "Casino":
        """Open the database, migrating it if need be. Raises StoreError."""
        by_name = {game.name: game for game in games}
        driver = await Driver.open(path)
        try:
            await migrate(driver)
            database = Database(driver, {name: game.table_type for name, game in by_name.items()})
            memory = Memory(database, await database.open_tables())
        except BaseException:
            await driver.close()
            raise
        return cls(database, memory, Floor(by_name, results), clock)

    async def start(self, announcer: Announcer) -> None:
        """Resume the open tables' timers."""
        await self._timers.start(announcer)

    async def close(self) -> None:
        self._timers.stop()
        self.study.close()
        await self._writer.close()
        await self._database.close()

    async def live_messages(self) -> dict[Place, int | None]:
        """Every open table, and every table whose live message is still up, with that message."""
        return dict.fromkeys(self._memory.all_tables()) | await self._database.messages()

    async def note(self, name: str) -> str | None:
        return await self._database.note(name)

    async def set_note(self, name: str, value: str) -> None:
        async def decide(draft: Draft) -> None:
            draft.changes.notes[name] = value

        await self._writer.submit(0, None, decide)

    def _committed(self, changes: Changes) -> None:
        self._timers.follow(changes)
