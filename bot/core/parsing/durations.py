"""Lengths of time, as people type them."""

import re

from bot.core.parsing.names import fold

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

_UNITS = {
    **dict.fromkeys(("s", "sec", "second"), 1),
    **dict.fromkeys(("m", "min", "minute"), MINUTE),
    **dict.fromkeys(("h", "hr", "hour"), HOUR),
    **dict.fromkeys(("d", "day"), DAY),
    **dict.fromkeys(("w", "week"), 7 * DAY),
    "month": 30 * DAY,
    **dict.fromkeys(("y", "year"), 365 * DAY),
}
_PART = re.compile(r"([0-9]{1,7}) ?([a-z]+) ?")


def seconds_in(typed: str) -> int | None:
    """Read "45m", "2 days" or "1h 30m" as seconds. Return None for text that is no length of time."""
    text, seconds = fold(typed), 0
    while part := _PART.match(text):
        unit = _UNITS.get(part[2]) or _UNITS.get(part[2].removesuffix("s"))
        if unit is None:
            return None
        text, seconds = text[part.end() :], seconds + int(part[1]) * unit
    return None if text or not seconds else seconds
