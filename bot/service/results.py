"""Where spins and throws come from."""

import secrets
from typing import Protocol

from bot.core.game import ResultStream
from bot.store.records import TableKey


class Results(Protocol):
    def new_seed(self) -> str: ...

    def stream(self, key: TableKey, fair: ResultStream) -> ResultStream:
        """The results that the next action at this table may draw, given those that its seed yields."""

    def spend(self, key: TableKey, count: int) -> int:
        """This many draws are now stored. Returns how many of the first did not come from the seed."""


class SecureResults:
    """Every result comes from its table's seed, and every seed from the operating system's secure source."""

    def new_seed(self) -> str:
        return secrets.token_hex(32)

    def stream(self, key: TableKey, fair: ResultStream) -> ResultStream:
        return fair

    def spend(self, key: TableKey, count: int) -> int:
        return 0
