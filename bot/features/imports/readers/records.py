"""What every format is turned into, before any column has a meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.imports.readers.rows import Where


class TextFile(NamedTuple):
    name: str
    text: str


class Record(NamedTuple):
    where: Where
    cells: list[str] | dict[int, object]
    """Text or a JSON value for each column: "" for an empty cell or a null, and None for a missing field."""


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
