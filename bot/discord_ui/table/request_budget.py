"""One queue for all that tables send unprompted, which keeps within Discord's global rate limit.

Results have the highest priority. Updates that players wait for come next, and retries and checks come last.
"""

import math
from collections.abc import Hashable

from bot.service.clock import Alarm, Callback, Clock
from bot.service.workers.priority_queue import Priority, PriorityQueue

_CATCH_UP_SECONDS = 0.2
"""A busy event loop wakes the queue late. It makes up this much of the lost time."""


class RequestBudget:
    def __init__(self, clock: Clock, requests_a_second: float) -> None:
        self._clock, self._rate = clock, requests_a_second
        self._queue: PriorityQueue[tuple[int, Callback]] = PriorityQueue()
        self._free_at = -math.inf
        self._alarm: Alarm | None = None

    def add(self, key: Hashable, requests: int, job: Callback, priority: Priority) -> None:
        """Start a job in its turn. A key that is waiting keeps its place, unless its priority rises."""
        self._queue.put(key, (requests, job), priority)
        if self._alarm is None:
            self._free_at = max(self._free_at, self._clock.now())
            self._alarm = self._clock.call_at(self._free_at, self._release)

    def drop(self, key: Hashable) -> None:
        self._queue.discard(key)

    async def flush(self) -> None:
        """Run every waiting job now, whatever the budget."""
        while self._queue:
            _, job = self._queue.pop()
            await job()

    async def _release(self) -> None:
        now = self._clock.now()
        self._free_at = max(self._free_at, now - _CATCH_UP_SECONDS)
        while self._queue and self._free_at <= now:
            requests, job = self._queue.pop()
            self._free_at += requests / self._rate
            self._clock.call_at(now, job)
        self._alarm = self._clock.call_at(self._free_at, self._release) if self._queue else None
