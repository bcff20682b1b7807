"""Getting back to a database whose connection was lost."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.core.refusal import Refusal
from bot.service.clock import Alarm, Callback, Clock
from bot.service.events import EventStream, ShardsLost
from bot.store.engines.driver import StoreError, Taken
from bot.store.writer import Writer

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_WORK_RETRY_SECONDS = 5


class ConnectionLost:
    """The connection to the database is lost. The driver publishes this."""


class Recovery:
    def __init__(self, writer: Writer, events: EventStream, clock: Clock, resume: Callback) -> None:
        self._events = events
        self._writer, self._clock, self._resume = writer, clock, resume
        self._alarm: Alarm | None = None
        self._trying: asyncio.Task[None] | None = None
        self._stopped = False
        self._last_failure = ""

    def begin(self, _: ConnectionLost) -> None:
        known, self._writer.disconnected = self._writer.disconnected, True
        if not (known or self._stopped):
            log.error("The connection to the database is lost. Bets are refused until it is back")
            self._last_failure = ""
            self._try_in(0)

    def stop(self) -> None:
        self._stopped = True
        self._writer.stop_waiting()
        for waiting in (self._alarm, self._trying):
            if waiting:
                waiting.cancel()

    def _try_in(self, seconds: float) -> None:
        if not self._stopped:
            self._alarm = self._clock.call_at(self._clock.now() + seconds, self._try)

    async def _try(self) -> None:
        trying = self._trying = asyncio.create_task(self._writer.recover())
        await asyncio.wait([trying])
        if trying.cancelled():
            return
        if (error := trying.exception()) is None:
            log.warning("The database is back, and play goes on")
            await self._resume()
        elif isinstance(error, Taken):
            self._events.publish(ShardsLost(error))
        else:
            if str(error) != self._last_failure:
                log.warning("%s", error, exc_info=None if isinstance(error, StoreError) else error)
            self._last_failure = str(error)
            self._try_in(RETRY_SECONDS)


async def see_through(work: Callback, clock: Clock, is_wanted: Callable[[], bool]) -> None:
    """Do work that nobody will ask for again, trying until the books can take it."""
    try:
        await work()
    except (StoreError, Refusal):
        if is_wanted():
            clock.call_at(clock.now() + _WORK_RETRY_SECONDS, partial(see_through, work, clock, is_wanted))
