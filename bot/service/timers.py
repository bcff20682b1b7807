"""Waking each table at its stored deadline."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

from bot.core.actions import Resume, Tick
from bot.core.refusal import Refusal
from bot.core.table import TABLE_IDLE_SECONDS
from bot.metrics import Metrics
from bot.service.clock import Alarm, Clock, run_logged
from bot.service.floor import Floor
from bot.service.reports import Announcer, Report
from bot.store.changes import Changes
from bot.store.draft import Draft
from bot.store.driver import Rejected, StoreError
from bot.store.memory import Memory
from bot.store.records import OpenTable, Place
from bot.store.writer import Writer

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
LATEST_TICK_SECONDS = 30
"""A timer that is later than this starts afresh, as after a restart: its players could not act either."""
WAKINGS_A_SECOND = 5
"""For overdue tables. Each leads to about five requests, of the 40 a second that tables may make."""


class Timers:
    def __init__(self, writer: Writer, memory: Memory, floor: Floor, clock: Clock, metrics: Metrics) -> None:
        self._writer, self._memory, self._floor = writer, memory, floor
        self._clock, self._lag = clock, metrics.timer_lag_seconds
        self._alarms: dict[Place, Alarm] = {}
        self._overdue: set[Place] = set()
        """Tables whose timers ran out while the bot was down, until they start afresh."""
        self._next_retry = -math.inf
        self._running = False

    async def start(self, announcer: Announcer) -> None:
        """Take up the stored tables. Overdue ones wake a few a second, or as soon as a player acts there."""
        self._running, self._announcer = True, announcer
        tables, now = self._memory.all_tables(), self._clock.now()
        overdue = sorted((p for p in tables if tables[p].deadline <= now), key=lambda p: -tables[p].deadline)
        self._overdue = set(overdue)
        for place in tables:
            if place not in self._overdue:
                self._follow(place)
        for turn, place in enumerate(overdue[WAKINGS_A_SECOND:], WAKINGS_A_SECOND):
            self._set(place, now + turn / WAKINGS_A_SECOND)
        await asyncio.gather(*(run_logged(partial(self._ring, p)) for p in overdue[:WAKINGS_A_SECOND]))

    async def restart(self) -> None:
        """After the database was away, as after a restart of the bot."""
        if self._running:
            self.stop()
            await self.start(self._announcer)

    def stop(self) -> None:
        self._running = False
        for place in list(self._alarms):
            self._set(place, None)

    async def draw_sealed(self, guild_id: int) -> None:
        """Try now to pay each result that a server's tables wait for, and pass over one that cannot be."""
        for place, table in list(self._memory.tables(guild_id).items()):
            if table.state.seal and self._running:
                with suppress(Exception):  # The table's own timer tries again, and logs why it fails.
                    if report := await self._if_due(place):
                        await self._announcer.announce(report)

    def follow(self, committed: Changes) -> None:
        for place in committed.tables:
            self._follow(place)

    def _follow(self, place: Place) -> None:
        table, now = self._memory.tables(place.guild_id).get(place), self._clock.now()
        if table is None or table.deadline > now:
            self._overdue.discard(place)
        if table is None or table.damaged:
            self._set(place, None)
        else:
            self._set(place, now if _is_due(table, now) else table.deadline)

    def _retry(self, place: Place) -> None:
        when = max(self._clock.now() + RETRY_SECONDS, self._next_retry)
        self._next_retry = when + 1 / WAKINGS_A_SECOND
        self._set(place, when)

    def _set(self, place: Place, when: float | None) -> None:
        if alarm := self._alarms.pop(place, None):
            alarm.cancel()
        if when is not None and self._running:
            self._alarms[place] = self._clock.call_at(when, partial(self._ring, place))

    async def _ring(self, place: Place) -> None:
        try:
            report = await self._if_due(place)
        except Exception as error:
            if not _is_outage(error):
                log.exception("The timer of %s failed, and will be tried again", place)
            self._retry(place)
            return
        if report is None:
            self._follow(place)
        else:
            await self._announcer.announce(report)

    async def _if_due(self, place: Place) -> Report | None:
        async def decide(draft: Draft) -> Report | None:
            table = draft.table(place)
            # A player may have got in first.
            if table is None or not _is_due(table, draft.now):
                return None
            if table.state.seal:
                return await self._floor.draw(draft, await self._floor.survey(draft, place))
            on_time = place not in self._overdue and 0 <= draft.now - table.deadline <= LATEST_TICK_SECONDS
            if place not in self._overdue:
                self._lag.observe(max(0, draft.now - table.deadline))
            draft.action_id = f"timer:{table.id}:{table.version}"
            report = await self._floor.act(draft, place, Tick() if on_time else Resume())
            return self._floor.draw_next(draft, report)

        return await self._writer.submit(place.guild_id, None, decide)


def _is_due(table: OpenTable, now: float) -> bool:
    played_in_the_future = table.state.closes_at > now + TABLE_IDLE_SECONDS + 1  # The clock was set back.
    return not table.damaged and (
        table.deadline <= now or played_in_the_future or table.state.seal is not None
    )


def _is_outage(error: Exception) -> bool:
    """Whether nothing can be stored just now, through no fault of the table's."""
    return isinstance(error, StoreError | Refusal) and not isinstance(error, Rejected)
