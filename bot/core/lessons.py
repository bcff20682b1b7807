"""What a newcomer to a game is taught, and when they have learnt it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.table import Seat, Table

Check = Callable[[Any, Seat[Any]], bool]
"""Asks something of a game's table, and of one of its seats."""

Progress = Mapping[str, int]
"""The patience that is left of each lesson that a player has met, by name. At 0 it is learnt."""


@dataclass(frozen=True)
class Lesson:
    name: str
    """Unique in its game, as it is stored."""
    matters: Check
    """Whether it is of use to the seat just now."""
    done: Check | None = None
    """Whether the seat shows that it knows this, as the table is sealed for a result."""
    patience: int = 4
    """It is learnt once it has been in view just before, or just after, this many results."""
    needs_chips: bool = False
    """Whether it suggests a bet."""


class Pupil(NamedTuple):
    """A seated player at one moment."""

    table: Table[Any]
    seat: Seat[Any]
    wallet: int


def next_lesson(lessons: Sequence[Lesson], progress: Progress, pupil: Pupil) -> Lesson | None:
    """The first of the lessons that matters now, and is not yet learnt."""
    table, seat, wallet = pupil
    if not seat.active:
        return None
    can_bet = seat.chips(wallet) >= table.rules.min_bet
    waiting = (lesson for lesson in lessons if progress.get(lesson.name) != 0)
    within_means = (lesson for lesson in waiting if can_bet or not lesson.needs_chips)
    return next((lesson for lesson in within_means if lesson.matters(table, seat)), None)


def after_result(lessons: Sequence[Lesson], progress: Progress, before: Pupil, after: Pupil) -> Progress:
    """A player's progress once a result has come."""
    left = dict(progress)
    for lesson in lessons:
        if left.get(lesson.name) != 0 and lesson.done and lesson.done(before.table, before.seat):
            left[lesson.name] = 0
    # Some lessons show only until a bet is made, and others only from then on.
    shown = next_lesson(lessons, progress, before), next_lesson(lessons, left, after)
    for lesson in dict.fromkeys(filter(None, shown)):
        left[lesson.name] = max(0, left.get(lesson.name, lesson.patience) - 1)
    return left
