"""What the pages share: paging through a list, the choice of a period, and the colour of a figure."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.features.dashboard.protocol import Choice, Field, Query, Tone
from bot.features.dashboard.visit import whole_number
from bot.language import _, ngettext
from bot.service.access import LARGEST_NUMBER

V = TypeVar("V")

ROWS = 20
PERIODS = 7, 30, 90, 365


def before(query: Query) -> int:
    """Return the number below which a page of a list that goes newest first begins."""
    return whole_number(query.after, "after") if query.after else LARGEST_NUMBER


def next_page(found: Sequence[V], place: Callable[[V], object]) -> str | None:
    """Given up to one more than a page of rows, return where the next page begins, if there is one."""
    return str(place(found[ROWS - 1])) if len(found) > ROWS else None


def tone_of(chips: int) -> Tone:
    return "won" if chips > 0 else "lost" if chips < 0 else ""


def period(query: Query) -> Field:
    choices = [Choice(str(days), ngettext("{count} day", "{count} days", days)) for days in PERIODS]
    return Field("days", _("Period"), "choice", str(query.days), choices=choices)
