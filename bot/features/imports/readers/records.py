"""What every format is turned into, before any column has a meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.features.imports.readers.rows import Where


class TextFile(NamedTuple):
    name: str
    text: str


class Cells(Protocol):
    def __getitem__(self, column: int, /) -> object:
        """Return text or a JSON value: "" for an empty cell or a null, and None for a missing field."""


class Record(NamedTuple):
    where: Where
    cells: Cells


@dataclass(frozen=True)
class Table:
    file: str
    titles: Sequence[str]
    sample: Sequence[object]
    """An early value of each column."""
    records: Iterable[Record]
    separator: str = ","
    keyed: bool = False
    """Whether users are the keys of a mapping. Such a file may list a user only for a cooldown or a level."""
