"""A clock that moves only when it is told to."""

import heapq
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from bot.service.clock import Callback, run_logged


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
        while self._alarms and self._alarms[0].when <= float(target):
            alarm = heapq.heappop(self._alarms)
            if alarm.callback is not None:
                self._move_to(Fraction(alarm.when))
                await run_logged(alarm.callback)
        self._move_to(target)

    def _move_to(self, when: Fraction) -> None:
        self._now = max(self._now, when)
        self._on_move(self.now())
