"""What every picture of a result shares."""

from typing import TYPE_CHECKING, NamedTuple

from bot.render.chips import Chips

if TYPE_CHECKING:
    # A worker that draws only tables would otherwise load the odds and the parser of bets.
    from bot.odds.runs import Run
    from bot.odds.systems import Trial


class ResultScene(NamedTuple):
    """What a result's picture shows, beside the wheel or the dice."""

    chips: Chips
    winners: tuple[str, ...] = ()
    """The spots to light."""
    lost: frozenset[str] = frozenset()
    """The spots on which every chip lost."""


def simulation_chart(run: "Run") -> bytes:
    from bot.render.odds_chart import draw_chart  # noqa: PLC0415 - only a worker should load matplotlib

    return draw_chart(run)


def system_chart(trial: "Trial", title: str) -> bytes:
    from bot.render.system_chart import draw_trial  # noqa: PLC0415 - only a worker should load matplotlib

    return draw_trial(trial, title)
