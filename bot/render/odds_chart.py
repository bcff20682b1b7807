"""A simulation as a picture: the running result closing on the exact value."""

from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator, PercentFormatter

from bot.language import NP_, _, bet_label, current, pgettext
from bot.odds.exact import percent
from bot.odds.runs import Run

_PAPER, _INK, _GRID, _GOLD, _SKY = "#0f2a1f", "#f2efe6", "#2b4a3c", "#f0c24b", "#7fd1e8"


class _Percentages(PercentFormatter):
    def format_pct(self, x: float, display_range: float) -> str:
        figure = super().format_pct(x, display_range).removesuffix("%")
        return _("{number}%", number=figure.translate(current().separators))


def draw_chart(run: Run, file_type: str = "png") -> bytes:
    # The first few rounds swing so widely that they would flatten the rest.
    first = min(max(1, run.rounds // 1_000), 1_000) if run.rounds > 100 else 1
    rounds, averages = np.array([point for point in run.averages if point[0] >= first]).T
    exact = -float(run.odds.edge)
    margins = np.array([run.margin(int(count)) for count in rounds])

    figure = Figure(figsize=(7.2, 4.4), dpi=130, facecolor=_PAPER, layout="constrained")
    axes = figure.subplots(subplot_kw={"facecolor": _PAPER, "xscale": "log"})
    lowest, highest = np.maximum(exact - margins, -1), exact + margins
    axes.fill_between(rounds, lowest, highest, color=_SKY, alpha=0.16, lw=0, label=_("95% band"))
    expected = _("Exact {result}", result=percent(-run.odds.edge))
    axes.axhline(exact, color=_SKY, linestyle="--", linewidth=1.6, label=expected)
    observed = _("Observed {result}", result=percent(-run.edge))
    axes.plot(rounds, averages, color=_GOLD, linewidth=2, label=observed)
    axes.plot(rounds[-1], averages[-1], "o", color=_GOLD, clip_on=False)

    title = _("{bet}: the player's average result", bet=bet_label(run.odds.name))
    axes.set_title(title, color=_INK, fontsize=16, loc="left", pad=10)
    axes.set_xlabel(_("Rounds played"), color=_INK, fontsize=13)
    axes.set_ylabel(_("Net per stake (minus the edge)"), color=_INK, fontsize=13)
    axes.set_xlim(rounds[0], max(rounds[-1], 2))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda count, _position: _short(count)))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(_Percentages(1))
    axes.tick_params(colors=_INK, labelsize=12, length=0, pad=6)
    axes.grid(color=_GRID)
    axes.spines[:].set_visible(False)
    axes.legend(loc="upper right", facecolor=_PAPER, edgecolor=_GRID, labelcolor=_INK, fontsize=12)

    picture = BytesIO()
    figure.savefig(picture, format=file_type)
    return picture.getvalue()


def _short(count: float) -> str:
    for size, wording in ((1e6, NP_("short number", "{number}M")), (1e3, NP_("short number", "{number}k"))):
        if count >= size:
            return pgettext("short number", wording, number=format(count / size, "g"))
    return f"{count:g}"
