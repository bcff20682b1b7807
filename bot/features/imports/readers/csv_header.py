"""Finding a CSV's header row and its separator."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import is_id, looks_like_id
from bot.features.imports.readers.numbers import looks_like_amount
from bot.features.imports.readers.records import TextFile
from bot.features.imports.readers.titles import MONEY, USERS, kind_of, likeliest

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_CHARACTERS_SEARCHED = 100_000


class Header(NamedTuple):
    line: int
    """The header's line number, or 0 in a file that has no header."""
    separator: str
    cells: list[str]
    user: int
    """The column by which a row of totals, or the header again, is told from a player's row."""
    sample: list[str]
    """The first row below the header that has an ID. It is empty if none is near."""


def find_header(file: TextFile) -> Header:
    """Return the first row that has titles for both a user and chips.

    Failing that, take the last row above the IDs that has a user's title, or else the last row of words.
    """
    fallback = unknown = None
    for separator in _SEPARATORS:
        named = words = None
        rows = _rows(file.text[:_CHARACTERS_SEARCHED], separator)
        for line, cells in rows:
            if named and not fallback and _has_id(cells):
                fallback = _header(*named, separator, cells)
            filled = list(filter(None, cells))
            has_id, has_amount = any(map(is_id, filled)), any(map(looks_like_amount, filled))
            if has_id and has_amount and not unknown:
                numbered = 0, [f"column {n}" for n, _ in enumerate(cells, 1)]
                unknown = _header(*(words or numbered), separator, cells)
            if not (has_id or has_amount) and len(filled) > 1:
                words = line, cells
            kinds = set(map(kind_of, cells))
            if kinds.isdisjoint(USERS):
                continue
            if not kinds.isdisjoint(MONEY):
                return _header(line, cells, separator, next((row for _, row in rows if _has_id(row)), []))
            named = line, cells
    if header := fallback or unknown:
        return header
    raise Refusal("import.no_header", file=file.name)


def _rows(opening: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    records = csv.reader(io.StringIO(opening, newline=""), delimiter=separator, skipinitialspace=True)
    for record in islice(records, _LINES_ABOVE_HEADER + 1):
        if len(record) > 1:
            yield records.line_num, [cell.strip() for cell in record]


def _has_id(cells: list[str]) -> bool:
    return any(map(looks_like_id, filter(None, cells)))


def _header(line: int, cells: list[str], separator: str, sample: list[str]) -> Header:
    while not cells[-1]:
        cells.pop()
    kinds = [kind_of(cell) for cell in cells]
    with_ids = [n for n, cell in enumerate(sample[: len(cells)]) if looks_like_id(cell)]
    users = likeliest(with_ids, kinds, USERS) or with_ids or likeliest(range(len(cells)), kinds, USERS) or [0]
    return Header(line, separator, cells, users[0], sample)
