"""A player's chips over their latest changes."""

from collections.abc import Sequence
from io import BytesIO

from bot.render.palette import CREAM, DEEP, GOLD, NIGHT


def draw_balance(balances: Sequence[int]) -> bytes:
    # Only the worker that draws this needs matplotlib, which is slow to load.
    from matplotlib.figure import Figure  # noqa: PLC0415
    from matplotlib.ticker import MaxNLocator, StrMethodFormatter  # noqa: PLC0415

    paper, ink, grid, line = ("#{:02x}{:02x}{:02x}".format(*colour) for colour in (NIGHT, CREAM, DEEP, GOLD))
    figure = Figure(figsize=(6.8, 3.2), dpi=130, facecolor=paper, layout="constrained")
    axes = figure.subplots(subplot_kw={"facecolor": paper})
    steps, chips = range(len(balances)), [float(value) for value in balances]
    axes.plot(steps, chips, color=line, linewidth=2.4)
    axes.fill_between(steps, chips, min(chips), color=line, alpha=0.14, linewidth=0)
    axes.plot(steps[-1], chips[-1], "o", color=line, clip_on=False)
    axes.set_title("Balance, with stakes", color=ink, fontsize=16, loc="left")
    axes.set_xlabel("Changes, oldest first", color=ink, fontsize=13)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True))
        axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.tick_params(colors=ink, labelsize=13, length=0)
    axes.grid(color=grid)
    axes.spines[:].set_visible(False)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
