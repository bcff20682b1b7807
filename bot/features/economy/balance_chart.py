"""The chart of a player's balance over its latest changes."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO

from bot.language import _, current
from bot.render.palette import CREAM, DEEP, GOLD, NIGHT


def balance_chart(balances: Sequence[int]) -> Callable[[], bytes]:
    """Return a job that draws the chart. It carries its words, as a worker process has no language."""
    return partial(
        _draw, balances, _("Balance, with stakes"), _("Changes, oldest first"), current().separators
    )


def _draw(balances: Sequence[int], title: str, caption: str, separators: dict[int, str]) -> bytes:
    # Only the worker that draws this needs matplotlib, which is slow to load.
    from matplotlib.figure import Figure  # noqa: PLC0415
    from matplotlib.ticker import MaxNLocator  # noqa: PLC0415

    paper, ink, grid, line = ("#{:02x}{:02x}{:02x}".format(*colour) for colour in (NIGHT, CREAM, DEEP, GOLD))
    figure = Figure(figsize=(6.8, 3.2), dpi=130, facecolor=paper, layout="constrained")
    axes = figure.subplots(subplot_kw={"facecolor": paper})
    steps, chips = range(len(balances)), [float(value) for value in balances]
    axes.plot(steps, chips, color=line, linewidth=2.4)
    axes.fill_between(steps, chips, min(chips), color=line, alpha=0.14, linewidth=0)
    axes.plot(steps[-1], chips[-1], "o", color=line, clip_on=False)
    axes.set_title(title, color=ink, fontsize=16, loc="left")
    axes.set_xlabel(caption, color=ink, fontsize=13)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True))
        axis.set_major_formatter(lambda value, _position: f"{value:,.0f}".translate(separators))
    axes.tick_params(colors=ink, labelsize=13, length=0)
    axes.grid(color=grid)
    axes.spines[:].set_visible(False)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
