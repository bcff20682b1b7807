"""Where spins and throws come from."""

import secrets
from typing import Protocol

from bot.core.game import ResultStream
from bot.store.records import TableKey


class Results(Protocol):
    def new_seed(self) -> str: ...

    def stream(self, key: TableKey, fair: ResultStream) -> ResultStream:
        """Return the stream that this table's next action draws from, given the one that its seed yields."""

    def spend(self, key: TableKey, count: int) -> int:
        """Note that this many draws are now stored. Return how many of them did not come from the seed."""


class SecureResults:
    """Every result comes from its table's seed, and every seed from the operating system's secure source."""

    def new_seed(self) -> str:
        return secrets.token_hex(32)

    def stream(self, key: TableKey, fair: ResultStream) -> ResultStream:
        return fair

    def spend(self, key: TableKey, count: int) -> int:
        return 0
