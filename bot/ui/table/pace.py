"""One queue for all that tables send unprompted, which keeps within Discord's global rate limit."""

import math
from collections import OrderedDict
from collections.abc import Hashable

from bot.service.clock import Alarm, Callback, Clock

_CATCH_UP_SECONDS = 0.2
"""A busy event loop wakes the queue late. It makes up this much of the lost time."""

_Lane = OrderedDict[Hashable, tuple[int, Callback]]


class Pace:
    def __init__(self, clock: Clock, requests_a_second: float) -> None:
        self._clock, self._rate = clock, requests_a_second
        self._urgent: _Lane = OrderedDict()
        self._spare: _Lane = OrderedDict()
        self._free_at = -math.inf
        self._alarm: Alarm | None = None

    def add(self, key: Hashable, requests: int, job: Callback, *, urgent: bool = True) -> None:
        """Start a job in its turn. A key that is waiting keeps its place. Urgent jobs go before the rest."""
        if urgent:
            self._spare.pop(key, None)
        if key not in self._urgent:
            (self._urgent if urgent else self._spare)[key] = requests, job
        if self._alarm is None:
            self._free_at = max(self._free_at, self._clock.now())
            self._alarm = self._clock.call_at(self._free_at, self._release)

    def drop(self, key: Hashable) -> None:
        self._urgent.pop(key, None)
        self._spare.pop(key, None)

    async def flush(self) -> None:
        """Run every waiting job now, whatever the pace."""
        while lane := self._urgent or self._spare:
            _, (_, job) = lane.popitem(last=False)
            await job()

    async def _release(self) -> None:
        now = self._clock.now()
        self._free_at = max(self._free_at, now - _CATCH_UP_SECONDS)
        while (lane := self._urgent or self._spare) and self._free_at <= now:
            _, (requests, job) = lane.popitem(last=False)
            self._free_at += requests / self._rate
            self._clock.call_at(now, job)
        self._alarm = self._clock.call_at(self._free_at, self._release) if lane else None
