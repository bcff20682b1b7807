"""A betting system as a picture: some sessions over the median and its bands, and where all of them ended."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from bot.language import N_, _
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
    axes.set_xlim(0, marks[-1])
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, prune="upper"))
    axes.xaxis.set_major_formatter(short_numbers())
    axes.yaxis.set_major_formatter(short_numbers())
    dress(axes, _("Rounds played"), _("Chips"))


def _draw_endings(axes: Axes, trial: Trial) -> None:
    terms, (low, high) = trial.terms, _range(trial)
    height = (high - low) / _BARS
    between = {chips: count for chips, count in trial.finals.items() if terms.stake <= chips < terms.goal}
    counts, edges = np.histogram(list(between), _BARS, (low, high), weights=list(between.values()))
    axes.barh(edges[:-1], counts / terms.sessions, height, align="edge", color=SKY)
    for chips, share, colour, label, side in (
        (low, trial.bust.value, CORAL, N_("Bust {share}"), -1),
        (high, trial.reached_goal.value, _MINT, N_("Goal {share}"), 1),
    ):
        axes.barh(chips, share, height, color=colour)
        text = _(label, share=percent(share, 1))
        axes.text(0, chips + 1.8 * side * height, text, color=colour, fontsize=12, va="center")
    axes.set_ylim(low - 3.3 * height, high + 3.3 * height)
    axes.xaxis.set_major_locator(MaxNLocator(2))
    axes.xaxis.set_major_formatter(Percentages(1, decimals=0))
    dress(axes, _("Where all ended"))


def _range(trial: Trial) -> tuple[int, int]:
    """Return the fewest and the most chips to show, which is no wider than the sessions went."""
    seen = [*trial.finals, *map(min, trial.paths), *map(max, trial.paths)]
    low = 0 if min(seen) < trial.terms.stake else min(seen)
    return low, max(low + 1, min(max(seen), trial.terms.goal))
