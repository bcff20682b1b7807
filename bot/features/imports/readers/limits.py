"""How much an import may hold, and what reading it may cost."""

from dataclasses import dataclass

from bot.core.refusal import Refusal

_LEAST_MEMORY = 200 * 10**6
"""Enough for Python, the readers and any small file."""
_MEMORY_FOR_A_BYTE = 1_000
"""Real balances take less than this for each byte of their file, even if it is zipped."""


@dataclass(frozen=True)
class Limits:
    most_bytes: int
    """The size of all the files together, both as they come and unzipped."""
    most_rows: int | None
    most_memory: int
    most_seconds: int
    way_out: str
    """The code of the sentence that says what to do with a larger import."""

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise Refusal("import.too_large", most=self.most_bytes // 10**6, way_out=self.way_out)

    def check_rows(self, count: int) -> None:
        if self.most_rows is not None and count > self.most_rows:
            raise Refusal("import.too_many_rows", most=self.most_rows, way_out=self.way_out)

    def memory_for(self, size: int) -> int:
        """Return how many bytes of memory the worker may use for files of this size."""
        return min(_LEAST_MEMORY + _MEMORY_FOR_A_BYTE * size, self.most_memory)


IN_SHELL = Limits(
    most_bytes=200 * 10**6, most_rows=None, most_memory=8 * 10**9, most_seconds=600, way_out="import.split_it"
)
IN_DISCORD = Limits(
    most_bytes=10 * 10**6,
    most_rows=20_000,
    most_memory=300 * 10**6,
    most_seconds=30,
    way_out="import.use_the_shell",
)
