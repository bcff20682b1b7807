"""The overview's chart: the chips in circulation, above each day's active players."""

from bot.features.overview.commands import Overview
from bot.features.overview.words import date_label
from bot.language import _

_MOST_DATES = 4


def draw_overview(overview: Overview) -> bytes:
    # Only the worker that draws this needs matplotlib, which is slow to load.
    from matplotlib.ticker import MaxNLocator  # noqa: PLC0415

    from bot.render.charts import GOLD, INK, SKY, dress, new_figure, saved, short_numbers  # noqa: PLC0415

    figure, days = new_figure(height=3.6), overview.days
    chips, players = figure.subplots(nrows=2, sharex=True, height_ratios=(5, 2))
    # A day is one unit wide, and its circulation is drawn at its end.
    ends = [place - 0.5 for place in range(len(days) + 1)]
    held = [float(overview.opening), *(float(day.circulation) for day in days)]
    chips.plot(ends, held, color=GOLD, linewidth=2.5)
    chips.fill_between(ends, held, color=GOLD, alpha=0.14, linewidth=0)
    chips.plot(ends[-1], held[-1], "o", color=GOLD, clip_on=False)
    active = [day.active for day in days]
    players.bar(range(len(days)), active, color=SKY)
    for axes, title, values, ticks in (
        (chips, _("Chips in circulation"), held, 4),
        (players, _("Active players"), active, 2),
    ):
        dress(axes, "")
        axes.grid(visible=False, axis="x")
        axes.set_title(title, color=INK, fontsize=15, loc="left")
        axes.set(xlim=(ends[0], ends[-1]), ylim=(0, 1.1 * max(1, *values)))
        axes.yaxis.set_major_locator(MaxNLocator(ticks, integer=True))
        axes.yaxis.set_major_formatter(short_numbers())
    dated = range(len(days) - 1, -1, -len(days) // _MOST_DATES)
    players.set_xticks(dated, [date_label(days[place].date) for place in dated])
    return saved(figure, "png")
