"""What a newcomer to a game is taught, and when they have learnt it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.actions import Command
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
    suggests: Command | None = None
    """The bet that the lesson suggests. It is held back while the table would refuse that bet."""
    is_cue: bool = False
    """Whether the lesson names the move that the table waits for.

    A cue is given beside any other lesson, and each time that it is `done` costs it only one of its patience.
    """


class Pupil(NamedTuple):
    """A seated player at one moment."""

    table: Table[Any]
    seat: Seat[Any]
    wallet: int


def next_lessons(
    lessons: Sequence[Lesson], progress: Progress, pupil: Pupil, accepts: Callable[[Command], object] = bool
) -> list[Lesson]:
    """Return the first lesson that matters now and is not yet learnt, and then the first such cue."""
    table, seat, wallet = pupil
    if not seat.active:
        return []
    can_bet, found = seat.chips(wallet) >= table.rules.min_bet, dict[bool, Lesson]()
    for lesson in lessons:
        if lesson.is_cue in found or progress.get(lesson.name) == 0 or not lesson.matters(table, seat):
            continue
        if lesson.suggests is None or (can_bet and accepts(lesson.suggests)):
            found[lesson.is_cue] = lesson
    return sorted(found.values(), key=lambda lesson: lesson.is_cue)


def after_result(lessons: Sequence[Lesson], progress: Progress, before: Pupil, after: Pupil) -> Progress:
    """Return a player's progress once a result has come."""
    unlearnt = (lesson for lesson in lessons if progress.get(lesson.name) != 0)
    done = [lesson for lesson in unlearnt if lesson.done and lesson.done(before.table, before.seat)]
    left = {**progress, **{lesson.name: 0 for lesson in done if not lesson.is_cue}}
    # Some lessons show only until a bet is made, and others only from then on.
    shown = *next_lessons(lessons, progress, before), *next_lessons(lessons, left, after)
    for lesson in {*done, *shown}:
        left[lesson.name] = max(0, left.get(lesson.name, lesson.patience) - 1)
    return left
