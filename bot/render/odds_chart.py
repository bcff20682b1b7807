"""A simulation as a picture: the running result closing on the exact value."""

import numpy as np
from matplotlib.ticker import NullLocator

from bot.language import _, bet_label
from bot.odds.exact import percent
from bot.odds.runs import Run
from bot.render.charts import (
    GOLD,
    GRID,
    INK,
    PAPER,
    SKY,
    Percentages,
    dress,
    new_figure,
    saved,
    short_numbers,
)


def draw_chart(run: Run, file_type: str = "png") -> bytes:
    # The first few rounds swing so widely that they would flatten the rest.
    first = min(max(1, run.rounds // 1_000), 1_000) if run.rounds > 100 else 1
    rounds, averages = np.array([point for point in run.averages if point[0] >= first]).T
    exact = -float(run.odds.edge)
    margins = np.array([run.margin(int(count)) for count in rounds])

    figure = new_figure()
    axes = figure.subplots(subplot_kw={"xscale": "log"})
    lowest, highest = np.maximum(exact - margins, -1), exact + margins
    axes.fill_between(rounds, lowest, highest, color=SKY, alpha=0.16, lw=0, label=_("95% band"))
    expected = _("Exact {result}", result=percent(-run.odds.edge))
    axes.axhline(exact, color=SKY, linestyle="--", linewidth=1.6, label=expected)
    observed = _("Observed {result}", result=percent(-run.edge))
    axes.plot(rounds, averages, color=GOLD, linewidth=2, label=observed)
    axes.plot(rounds[-1], averages[-1], "o", color=GOLD, clip_on=False)

    title = _("{bet}: the player's average result", bet=bet_label(run.odds.name))
    axes.set_title(title, color=INK, fontsize=16, loc="left", pad=10)
    dress(axes, _("Rounds played"), _("Net per stake (minus the edge)"))
    axes.set_xlim(rounds[0], max(rounds[-1], 2))
    axes.xaxis.set_major_formatter(short_numbers())
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(Percentages(1))
    axes.legend(loc="upper right", facecolor=PAPER, edgecolor=GRID, labelcolor=INK, fontsize=12)

    return saved(figure, file_type)
