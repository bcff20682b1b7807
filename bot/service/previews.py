"""Trying a command on a table without doing it."""

from collections.abc import Sequence

from bot.core.actions import Command, Move
from bot.core.game import Game, R, Transition
from bot.core.refusal import Refusal
from bot.service.reports import Report


def preview(game: Game, report: Report, command: Command) -> Transition | None:
    """What the command would do if the report's actor gave it, or None if it would be refused."""
    assert report.actor is not None
    try:
        transition = game.apply(report.table, Move(report.actor, command), report.moment(_no_result))
    except Refusal:
        return None
    return None if transition.refusal else transition


def _no_result(_index: int, _outcomes: Sequence[R], /) -> R:
    raise AssertionError("A command only seals a table: it draws nothing")
