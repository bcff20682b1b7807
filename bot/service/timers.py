"""Waking each table at its stored deadline."""

import asyncio
import logging
from functools import partial

from bot.core.actions import Resume, Tick
from bot.service.clock import Alarm, Clock
from bot.service.floor import Floor
from bot.service.reports import Announcer, Report
from bot.store.draft import Draft
from bot.store.memory import Memory
from bot.store.records import Changes, Place
from bot.store.writer import Writer

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
_TICK = Tick()


class Timers:
    def __init__(self, writer: Writer, memory: Memory, floor: Floor, clock: Clock) -> None:
        self._writer, self._memory, self._floor = writer, memory, floor
        self._clock = clock
        self._alarms: dict[Place, Alarm] = {}
        self._running = False

    async def start(self, announcer: Announcer) -> None:
        """Take up the stored tables. Their timers that ran out while the bot was down start afresh."""
        self._running, self._announcer = True, announcer
        resuming = []
        for place, table in self._memory.all_tables().items():
            if table.deadline <= self._clock.now():
                resuming.append(self._ring(place, Resume()))
            else:
                self._follow(place)
        await asyncio.gather(*resuming)

    def stop(self) -> None:
        self._running = False
        for place in list(self._alarms):
            self._set(place, None)

    def follow(self, committed: Changes) -> None:
        for place in committed.tables:
            self._follow(place)

    def _follow(self, place: Place) -> None:
        table = self._memory.tables(place.guild_id).get(place)
        self._set(place, table.deadline if table else None)

    def _set(self, place: Place, when: float | None, action: Tick | Resume = _TICK) -> None:
        if alarm := self._alarms.pop(place, None):
            alarm.cancel()
        if when is not None and self._running:
            self._alarms[place] = self._clock.call_at(when, partial(self._ring, place, action))

    async def _ring(self, place: Place, action: Tick | Resume) -> None:
        try:
            report = await self._if_due(place, action)
        except Exception:
            if self._running:
                log.exception("The timer of %s failed, and will be tried again", place)
                self._set(place, self._clock.now() + RETRY_SECONDS, action)
            return
        if report is None:
            self._follow(place)
        else:
            await self._announcer.announce(report)

    async def _if_due(self, place: Place, action: Tick | Resume) -> Report | None:
        async def decide(draft: Draft) -> Report | None:
            table = draft.table(place)
            # A player may have got in first, or the wall clock may have been set back.
            if table is None or table.deadline > draft.now:
                return None
            draft.action_id = f"timer:{table.id}:{table.version}"
            return await self._floor.act(draft, place, action)

        return await self._writer.submit(place.guild_id, None, decide)
