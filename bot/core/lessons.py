"""What a newcomer to a game is taught, and when they have learnt it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.table import Seat, Table

Check = Callable[[Any, Seat[Any]], bool]
"""A check asks something about a game's table and one of its seats."""

Progress = Mapping[str, int]
"""The patience that is left of each lesson that a player has met, by name. At 0 the lesson is learnt."""


@dataclass(frozen=True)
class Lesson:
    name: str
    """The name is stored, and must be unique in its game."""
    matters: Check
    """Whether the lesson is of use to the seat just now."""
    done: Check | None = None
    """Whether the player's bets, just before a result, show that they know the lesson."""
    patience: int = 4
    """The lesson is learnt once it has been in view just before, or just after, this many results."""
    needs_chips: bool = False
    """Whether the lesson suggests a bet."""


class Pupil(NamedTuple):
    """A seated player at one moment."""

    table: Table[Any]
    seat: Seat[Any]
    wallet: int


def next_lesson(lessons: Sequence[Lesson], progress: Progress, pupil: Pupil) -> Lesson | None:
    """Return the first of the lessons that matters now, and is not yet learnt."""
    table, seat, wallet = pupil
    if not seat.active:
        return None
    can_bet = seat.chips(wallet) >= table.rules.min_bet
    waiting = (lesson for lesson in lessons if progress.get(lesson.name) != 0)
    within_means = (lesson for lesson in waiting if can_bet or not lesson.needs_chips)
    return next((lesson for lesson in within_means if lesson.matters(table, seat)), None)


def after_result(lessons: Sequence[Lesson], progress: Progress, before: Pupil, after: Pupil) -> Progress:
    """Return a player's progress once a result has come."""
    left = dict(progress)
    for lesson in lessons:
        if left.get(lesson.name) != 0 and lesson.done and lesson.done(before.table, before.seat):
            left[lesson.name] = 0
    # Some lessons show only until a bet is made, and others only from then on.
    shown = next_lesson(lessons, progress, before), next_lesson(lessons, left, after)
    for lesson in dict.fromkeys(filter(None, shown)):
        left[lesson.name] = max(0, left.get(lesson.name, lesson.patience) - 1)
    return left
