"""Where spins and throws come from."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from bot.core.game import R, ResultStream
from bot.store.records import Place


class Results(Protocol):
    def stream(self, place: Place) -> ResultStream:
        """The results that the next action at this table may draw."""

    def spend(self, place: Place, count: int) -> None:
        """That action stands, and drew this many."""


class SecureResults:
    """Draws from the operating system's secure source. `secrets` rejects and redraws, so there is no bias."""

    def stream(self, place: Place) -> ResultStream:
        return _draw

    def spend(self, place: Place, count: int) -> None:
        pass


def _draw(_index: int, outcomes: Sequence[R], /) -> R:
    return secrets.choice(outcomes)
