"""Audits and exports read a whole ledger. Only a few run at once, so that they cannot crowd out play."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.core.refusal import Refusal

MOST_AT_ONCE = 4


class LongReads:
    def __init__(self) -> None:
        self._running: set[Hashable] = set()

    @contextmanager
    def turn(self, asker: Hashable) -> Iterator[None]:
        if asker in self._running:
            raise Refusal("I am still reading the books for the last request. Try again when it is answered.")
        if len(self._running) >= MOST_AT_ONCE:
            raise Refusal("I am reading the books for others just now. Try again in a minute.")
        self._running.add(asker)
        try:
            yield
        finally:
            self._running.remove(asker)
