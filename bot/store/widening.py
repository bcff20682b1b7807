"""Inserting many rows with one statement, which costs less than running it once for each."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

_WIDTHS = (64, 16, 4)
"""Few, so that the engine has few statements to prepare and keep."""
_VALUES = re.compile(r"(?<=VALUES )\([?, ]+\)")


def widened(sql: str, rows: Sequence[tuple[Any, ...]]) -> Iterator[tuple[str, Sequence[tuple[Any, ...]]]]:
    """Statements that do the same. Of an upsert's rows, no two may have one key."""
    done = 0
    for width in _WIDTHS:
        if (count := (len(rows) - done) // width) and (wide := _wide(sql, width)):
            starts = range(done, done + count * width, width)
            yield wide, [tuple(chain.from_iterable(rows[start : start + width])) for start in starts]
            done += count * width
    if done < len(rows):
        yield sql, rows[done:]


@lru_cache(maxsize=256)
def _wide(sql: str, width: int) -> str | None:
    wide, found = _VALUES.subn(lambda row: ", ".join([row[0]] * width), sql)
    return wide if found == 1 and sql.startswith("INSERT") else None
