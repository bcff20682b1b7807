"""Waking each table at its stored deadline."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

from bot.core.actions import Resume, Tick
from bot.core.refusal import Refusal
from bot.core.table import TABLE_IDLE_SECONDS
from bot.service.clock import Alarm, Clock, run_logged
from bot.service.metrics import Metrics
from bot.service.tables.engine import TableEngine
from bot.service.tables.reseeding import needs_seed, reseed
from bot.service.views import TableView
from bot.store.cache import Cache
from bot.store.changes import Changes
from bot.store.engines.driver import Rejected, StoreError
from bot.store.records import OpenTable, TableKey
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
LATEST_TICK_SECONDS = 30
"""A timer that is later than this starts afresh, as after a restart: its players could not act either."""
WAKINGS_A_SECOND = 5
"""How fast overdue tables wake. Each makes about five requests, of the 40 a second that tables may make."""


class Timers:
    def __init__(
        self, writer: Writer, cache: Cache, engine: TableEngine, clock: Clock, metrics: Metrics
    ) -> None:
        self._writer, self._cache, self._engine = writer, cache, engine
        self._clock, self._lag = clock, metrics.timer_lag_seconds
        self._alarms: dict[TableKey, Alarm] = {}
        self._overdue: set[TableKey] = set()
        """Tables whose timers ran out while the bot was down, until they start afresh."""
        self._next_retry = -math.inf
        self._running = False

    async def start(self) -> None:
        """Take up the stored tables. Overdue ones wake a few a second, or as soon as a player acts there."""
        seedless = [key for key, table in self._cache.all_tables().items() if needs_seed(table)]
        # One that fails is due, so its timer tries again.
        await asyncio.gather(*map(self._if_due, seedless), return_exceptions=True)
        self._running = True
        tables, now = self._cache.all_tables(), self._clock.now()
        overdue = sorted((p for p in tables if tables[p].deadline <= now), key=lambda p: -tables[p].deadline)
        self._overdue = set(overdue)
        for key in tables:
            if key not in self._overdue:
                self._follow(key)
        for turn, key in enumerate(overdue[WAKINGS_A_SECOND:], WAKINGS_A_SECOND):
            self._set(key, now + turn / WAKINGS_A_SECOND)
        await asyncio.gather(*(run_logged(partial(self._ring, p)) for p in overdue[:WAKINGS_A_SECOND]))

    async def restart(self) -> None:
        """Take up the stored tables again, after the database was away."""
        if self._running:
            self.stop()
            await self.start()

    def stop(self) -> None:
        self._running = False
        for key in list(self._alarms):
            self._set(key, None)

    async def draw_sealed(self, guild_id: int) -> None:
        """Try now to pay each result that a server's tables wait for, and pass over one that cannot be."""
        for key, table in list(self._cache.tables(guild_id).items()):
            if table.state.seal and self._running:
                with suppress(Exception):  # The table's own timer tries again, and logs why it fails.
                    await self._if_due(key)

    def follow(self, committed: Changes) -> None:
        for key in committed.tables:
            self._follow(key)

    def _follow(self, key: TableKey) -> None:
        table, now = self._cache.tables(key.guild_id).get(key), self._clock.now()
        if table is None or table.deadline > now:
            self._overdue.discard(key)
        if table is None or table.damaged:
            self._set(key, None)
        else:
            self._set(key, now if _is_due(table, now) else table.deadline)

    def _retry(self, key: TableKey) -> None:
        when = max(self._clock.now() + RETRY_SECONDS, self._next_retry)
        self._next_retry = when + 1 / WAKINGS_A_SECOND
        self._set(key, when)

    def _set(self, key: TableKey, when: float | None) -> None:
        if alarm := self._alarms.pop(key, None):
            alarm.cancel()
        if when is not None and self._running:
            self._alarms[key] = self._clock.call_at(when, partial(self._ring, key))

    async def _ring(self, key: TableKey) -> None:
        try:
            view = await self._if_due(key)
        except Exception as error:
            if not _is_outage(error):
                log.exception("The timer of %s failed, and will be tried again", key)
            self._retry(key)
            return
        if view is None:
            self._follow(key)

    async def _if_due(self, key: TableKey) -> TableView | None:
        async def decide(unit: UnitOfWork) -> TableView | None:
            table = unit.table(key)
            # A player may have got in first.
            if table is None or not _is_due(table, unit.now):
                return None
            if needs_seed(table):
                return self._engine.conclude(unit, await reseed(unit, self._engine, key))
            if table.state.seal:
                return await self._engine.draw(unit, await self._engine.survey(unit, key))
            on_time = key not in self._overdue and 0 <= unit.now - table.deadline <= LATEST_TICK_SECONDS
            if key not in self._overdue:
                self._lag.observe(max(0, unit.now - table.deadline))
            unit.action_id = f"timer:{table.id}:{table.version}"
            view = await self._engine.act(unit, key, Tick() if on_time else Resume())
            return self._engine.conclude(unit, view)

        return await self._writer.submit(key.guild_id, None, decide)


def _is_due(table: OpenTable, now: float) -> bool:
    played_in_the_future = table.state.closes_at > now + TABLE_IDLE_SECONDS + 1  # The clock was set back.
    return not table.damaged and (
        table.deadline <= now or played_in_the_future or table.state.seal is not None or needs_seed(table)
    )


def _is_outage(error: Exception) -> bool:
    """Return whether nothing can be stored just now, through no fault of the table's."""
    return isinstance(error, StoreError | Refusal) and not isinstance(error, Rejected)
