"""Keeping a card's text to what a phone shows between the felt and the buttons."""

import math
import re
from collections.abc import Sequence

ROOM = 240
"""The height that the text may take, in pixels, on a screen of 390 by 844."""

_SMALL = "-# "
_LETTERS_A_LINE = {False: 35, True: 42}
_LINE_HEIGHT = {False: 22, True: 18}


def trimmed(lines: Sequence[str], spare: Sequence[Sequence[str]]) -> list[str]:
    """Drop each group of lines in `spare`, in that order, until the rest fit."""
    kept = list(lines)
    for group in spare:
        if sum(map(height, kept)) <= ROOM:
            break
        kept = [line for line in kept if line not in group]
    return kept


def height(line: str) -> int:
    """Estimate a line's height in pixels, once it has wrapped."""
    shown = re.sub(
        r"<t:\d+:R>", "in 30 seconds", re.sub(r"\*\*|\\|<a?:\w+:\d+>", "", line.removeprefix(_SMALL))
    )
    return math.ceil(len(shown) / _LETTERS_A_LINE[is_small(line)]) * _LINE_HEIGHT[is_small(line)]


def is_small(line: str) -> bool:
    return line.startswith(_SMALL)
