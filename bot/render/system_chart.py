"""A betting system as a picture: some sessions over the median and its bands, and where all of them ended."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from bot.language import _
from bot.odds.exact import percent
from bot.odds.systems import Trial
from bot.render.charts import CORAL, GOLD, INK, SKY, Percentages, dress, new_figure, saved, short_numbers

_MINT = "#8fe3a8"
_BARS = 30


def draw_trial(trial: Trial, title: str, file_type: str = "png") -> bytes:
    figure = new_figure()
    sessions, endings = figure.subplots(ncols=2, sharey=True, width_ratios=(3, 1))
    figure.suptitle(title, color=INK, fontsize=16, x=0.02, ha="left")
    _draw_sessions(sessions, trial)
    _draw_endings(endings, trial)
    figure.legend(loc="outside lower center", ncols=3, frameon=False, labelcolor=INK, fontsize=12)
    return saved(figure, file_type)


def _draw_sessions(axes: Axes, trial: Trial) -> None:
    terms, marks = trial.terms, np.array(trial.marks)
    # A long shot can end far above the goal, which would flatten the rest.
    lowest, low, median, high, highest = np.minimum(trial.bands, terms.goal)
    axes.fill_between(marks, low, high, color=SKY, alpha=0.3, lw=0, label=_("Middle half"))
    axes.fill_between(marks, lowest, highest, color=SKY, alpha=0.13, lw=0, label=_("9 in 10"))
    for path in np.minimum(trial.paths, terms.goal):
        ended = np.flatnonzero((path < terms.stake) | (path >= terms.goal))
        last = ended[0] if ended.size else -1
        colour = CORAL if path[last] < terms.stake else _MINT if ended.size else INK
        shown = slice(last + 1 or None)
        axes.plot(marks[shown], path[shown], color=colour, alpha=0.45, linewidth=0.7)
        axes.plot(marks[last], path[last], ".", color=colour, markersize=4, clip_on=False)
    axes.plot(marks, median, color=GOLD, linewidth=2.5, label=_("Median"))
    axes.axhline(terms.bankroll, color=INK, linestyle=":", linewidth=1)
    axes.set(xlim=(0, marks[-1]), ylim=(-0.11 * terms.goal, 1.11 * terms.goal))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.xaxis.set_major_formatter(short_numbers())
    axes.yaxis.set_major_formatter(short_numbers())
    dress(axes, _("Rounds played"), _("Chips"))


def _draw_endings(axes: Axes, trial: Trial) -> None:
    terms = trial.terms
    counts, edges = np.histogram(
        list(trial.finals), _BARS, (terms.stake, terms.goal), weights=_between(trial)
    )
    height = terms.goal / _BARS
    axes.barh(edges[:-1], counts / terms.sessions, np.diff(edges), align="edge", color=SKY)
    for chips, share, colour, label, side in (
        (0, trial.bust.value, CORAL, _("Bust {share}", share=percent(trial.bust.value, 1)), 1),
        (
            terms.goal,
            trial.reached_goal.value,
            _MINT,
            _("Goal {share}", share=percent(trial.reached_goal.value, 1)),
            -1,
        ),
    ):
        axes.barh(chips, share, height, color=colour)
        axes.text(0, chips - 1.8 * side * height, label, color=colour, fontsize=12, va="center")
    axes.xaxis.set_major_locator(MaxNLocator(2))
    axes.xaxis.set_major_formatter(Percentages(1, decimals=0))
    dress(axes, _("Where all ended"))


def _between(trial: Trial) -> list[int]:
    """Count the sessions that ended with each number of chips, but none that reached the goal."""
    return [count * (chips < trial.terms.goal) for chips, count in trial.finals.items()]
