"""What every picture of a result shares."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.odds.runs import Run
from bot.render.canvas import Box, Canvas
from bot.render.felt import WIDTH, Chips
from bot.render.palette import CREAM, GOLD, ROSE
from bot.render.pieces import chip


class ResultScene(NamedTuple):
    """What a result's picture says, beside the wheel or the dice."""

    caption: str
    chips: Chips
    """As they lay when the result came."""
    winners: tuple[str, ...]
    nets: tuple[tuple[int, int], ...]
    """Each seat's net, in the order to show them."""


def stack(top: Image.Image, bottom: Image.Image) -> Image.Image:
    both = top.crop((0, 0, WIDTH, top.height + bottom.height))
    both.paste(bottom, (0, top.height))
    return both


def draw_nets(canvas: Canvas, box: Box, nets: Sequence[tuple[int, int]], *, columns: int, rows: int) -> None:
    cells = [cell for row in box.rows(*[1] * rows) for cell in row.columns(*[1] * columns)]
    shown = nets if len(nets) <= len(cells) else nets[: len(cells) - 1]
    for (seat, net), cell in zip(shown, cells, strict=False):
        y = cell.centre[1]
        canvas.stamp(chip(seat, 50), (cell.left + 27, y))
        ink = GOLD if net > 0 else ROSE if net else CREAM
        canvas.text((cell.left + 60, y), _signed(net), 40, ink, room=cell.width - 66, left=True)
    if len(shown) < len(nets):
        canvas.text(cells[-1].centre, f"{len(nets) - len(shown)} MORE", 32, CREAM)


def _signed(net: int) -> str:
    sign = "+" if net > 0 else "−" if net else "±"
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M")):
        if abs(net) >= size:
            return f"{sign}{abs(net) * 10 // size / 10:g}{letter}"
    return f"{sign}{abs(net):,}"


def simulation_chart(run: Run) -> bytes:
    from bot.render.odds_chart import draw_chart  # noqa: PLC0415 - only a worker should load matplotlib

    return draw_chart(run)
