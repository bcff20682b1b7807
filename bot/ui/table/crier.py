"""Telling a channel of a result that no interaction waits for, such as a timer's spin."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

from bot.service.clock import Clock
from bot.service.priority_queue import Priority
from bot.store.records import Place
from bot.ui.delivery import SEND_FAILURES, Barred, may_pass
from bot.ui.notes import Note
from bot.ui.table.boards import RETRIES, RETRY_SECONDS
from bot.ui.table.courier import Courier
from bot.ui.table.pace import Pace

log = logging.getLogger(__name__)

MOST_RESULTS_WAITING = 1_000

Compose = Callable[[], Awaitable[Note]]


class Crier:
    def __init__(self, courier: Courier, pace: Pace, clock: Clock) -> None:
        self._courier, self._pace, self._clock = courier, pace, clock
        self._waiting: dict[str, asyncio.Future[None]] = {}

    def cry(self, place: Place, compose: Compose, then: Callable[[], None]) -> None:
        """Post a note ahead of table updates. `then` is called after the first try, however that goes."""
        self._queue(secrets.token_hex(12), place, compose, then, RETRIES)

    async def finish(self) -> None:
        """Wait for the results that are on their way out."""
        if self._waiting:
            await asyncio.wait(self._waiting.values())

    def _queue(
        self, nonce: str, place: Place, compose: Compose, then: Callable[[], None], tries: int
    ) -> None:
        async def again() -> None:
            self._queue(nonce, place, compose, lambda: None, tries - 1)

        async def post() -> None:
            try:
                self._courier.check_can_post(place)
                await self._courier.send(place, await compose(), nonce)
            except SEND_FAILURES as error:
                log.warning("A result at %s was not delivered: %s", place, error)
                if tries and may_pass(error) and not isinstance(error, Barred):
                    self._clock.call_at(self._clock.now() + RETRY_SECONDS, again)
            finally:
                self._waiting.pop(nonce).set_result(None)
                then()

        if len(self._waiting) >= MOST_RESULTS_WAITING:
            log.warning("A result at %s was not delivered: too many are waiting", place)
            then()
            return
        self._waiting[nonce] = asyncio.get_running_loop().create_future()
        self._pace.add(nonce, 1, post, Priority.HIGH)
