"""A clock that moves only when it is told to, or while it is set running."""

import asyncio
import heapq
import itertools
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from fractions import Fraction

from bot.service.clock import Callback, run_logged

TICK_SECONDS = 0.01
PARTING_SECONDS = 2
"""How long a clock that stops running waits for its callbacks to end."""


@dataclass(order=True)
class _Alarm:
    when: float
    order: int
    callback: Callback | None = field(compare=False)

    def cancel(self) -> None:
        self.callback = None


class PracticeClock:
    def __init__(self, start: float = 0, on_move: Callable[[float], None] = lambda _now: None) -> None:
        # Exact, so that waits of 9.9 s and 0.1 s reach a timer set for 10.
        self._now = Fraction(start)
        self._alarms: list[_Alarm] = []
        self._order = itertools.count()
        self._on_move = on_move

    def now(self) -> float:
        return float(self._now)

    def call_at(self, when: float, callback: Callback) -> _Alarm:
        alarm = _Alarm(max(when, self.now()), next(self._order), callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    async def advance(self, seconds: float | Fraction) -> None:
        """Move on, running each callback that falls due at exactly its time, and to its end."""
        target = self._now + Fraction(seconds)
        for callback in self._due_until(target):
            await run_logged(callback)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Move with real time, and run each callback in a task of its own, so that none waits for another."""
        started: set[asyncio.Task[None]] = set()
        ticking = asyncio.create_task(self._tick(started))
        try:
            yield
        finally:
            ticking.cancel()
            await asyncio.wait([ticking, *started], timeout=PARTING_SECONDS)
            for task in started:
                task.cancel()

    async def _tick(self, started: set[asyncio.Task[None]]) -> None:
        # Not the event loop's timers: simcord takes over any that the bot sets, and moves its clock by them.
        then = time.monotonic()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            passed, then = time.monotonic() - then, time.monotonic()
            for callback in self._due_until(self._now + Fraction(passed)):
                task = asyncio.create_task(run_logged(callback))
                started.add(task)
                task.add_done_callback(started.discard)

    def _due_until(self, target: Fraction) -> Iterator[Callback]:
        """Move to a time, stopping at each callback on the way."""
        while self._alarms and self._alarms[0].when <= float(target):
            alarm = heapq.heappop(self._alarms)
            if alarm.callback is not None:
                self._move_to(Fraction(alarm.when))
                yield alarm.callback
        self._move_to(target)

    def _move_to(self, when: Fraction) -> None:
        self._now = max(self._now, when)
        self._on_move(self.now())
