"""What every picture of a result shares."""

from typing import NamedTuple

from bot.odds.runs import Run
from bot.render.chips import Chips


class ResultScene(NamedTuple):
    """What a result's picture shows, beside the wheel or the dice."""

    chips: Chips
    winners: tuple[str, ...] = ()
    """The spots to light."""
    lost: frozenset[str] = frozenset()
    """The spots on which every chip lost."""


def simulation_chart(run: Run) -> bytes:
    from bot.render.odds_chart import draw_chart  # noqa: PLC0415 - only a worker should load matplotlib

    return draw_chart(run)
