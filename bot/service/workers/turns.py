"""Slow work of which only a little may run at once, so that it cannot crowd out play."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.core.refusal import Refusal


class Turns:
    def __init__(self, most: int, *, already: str, busy: str) -> None:
        """`already` and `busy` are the codes that refuse an asker's second job, and one job too many."""
        self._most, self._already, self._busy = most, already, busy
        self._running: set[Hashable] = set()

    @contextmanager
    def take(self, asker: Hashable) -> Iterator[None]:
        if asker in self._running:
            raise Refusal(self._already)
        if len(self._running) >= self._most:
            raise Refusal(self._busy)
        self._running.add(asker)
        try:
            yield
        finally:
            self._running.remove(asker)
