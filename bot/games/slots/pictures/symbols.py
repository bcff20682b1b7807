"""The six symbols, each drawn in a square of its own. They differ in shape as well as in colour."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from bot.games.slots.pictures.colours import AMBER, CRIMSON, LEAF, PURPLE, VIOLET, YELLOW
from bot.games.slots.rules.reels import Symbol
from bot.render.canvas import Box, Canvas, Point, bezier
from bot.render.palette import BLACK, GOLD, OAK, SCARLET, WHITE, Colour

SIZE = 200
_INK = 6
_TURNS = [math.tau * step / 72 for step in range(72)]
_curve = partial(bezier, steps=14)


def draw_symbol(symbol: Symbol) -> Image.Image:
    """Draw a symbol on a clear ground."""
    canvas = Canvas((SIZE, SIZE))
    _PAINTERS[symbol](canvas)
    return canvas.finish()


def _seven(canvas: Canvas) -> None:
    right, left = _curve((168, 54), (112, 108), (112, 180)), _curve((56, 180), (60, 112), (112, 64))
    shape = [(36, 22), (168, 22), *right, *left, (66, 64), (62, 80), (36, 80)]
    _outline(canvas, shape, BLACK, 24)
    _outline(canvas, shape, GOLD, 13)
    canvas.polygon(shape, SCARLET)
    canvas.line([(48, 33), (120, 33)], WHITE, 5)


def _bar(canvas: Canvas) -> None:
    plate = Box.around((100, 100), 192, 112)
    canvas.box(plate, BLACK, radius=18)
    canvas.box(plate.inset(10), None, GOLD, 5, radius=11)
    canvas.text(plate.centre, "BAR", 84, WHITE)


def _bell(canvas: Canvas) -> None:
    canvas.disc((100, 26), 14, AMBER, BLACK, _INK)
    canvas.disc((100, 164), 21, OAK, BLACK, _INK)
    side = [*_curve((100, 32), (146, 32), (148, 88)), *_curve((148, 88), (148, 126), (174, 144))]
    shape = [*side, *((SIZE - x, y) for x, y in reversed(side))]
    canvas.polygon(shape, AMBER)
    canvas.polygon([(x - (x - 100) * 0.5 * (x > 100), y) for x, y in shape], GOLD)
    _outline(canvas, shape, BLACK, _INK)
    canvas.box(Box(22, 142, 156, 18), AMBER, BLACK, _INK, radius=11)
    canvas.line(_curve((69, 98), (68, 60), (88, 51)), WHITE, 8)


def _plum(canvas: Canvas) -> None:
    _fruit(canvas, _oval((98, 114), 70, 66, tilt=50), VIOLET, PURPLE)
    canvas.line(_curve((108, 50), (146, 96), (118, 160)), VIOLET, 6)
    canvas.line(_curve((104, 54), (102, 32), (90, 18)), BLACK, 9)
    _leaf(canvas, (136, 32), tilt=-16)
    canvas.line(_curve((50, 110), (52, 80), (76, 70)), WHITE, 8)


def _cherry(canvas: Canvas) -> None:
    for stem in (_curve((56, 106), (72, 50), (116, 22)), _curve((140, 112), (138, 60), (116, 22))):
        canvas.line(stem, BLACK, 13)
        canvas.line(stem, LEAF, 5)
    _leaf(canvas, (148, 32), tilt=18)
    for x, y in ((56, 132), (140, 142)):
        _fruit(canvas, _oval((x, y), 42, 40), CRIMSON, SCARLET)
        canvas.line(_curve((x - 26, y - 2), (x - 24, y - 20), (x - 8, y - 25)), WHITE, 7)


def _lemon(canvas: Canvas) -> None:
    tips = [(x * (77 + 17 * abs(x) ** 60), y * 59) for x, y in ((math.cos(t), math.sin(t)) for t in _TURNS)]
    _fruit(canvas, _placed(tips, (100, 102), tilt=-24), AMBER, YELLOW)
    canvas.line(_curve((46, 100), (56, 68), (92, 60)), WHITE, 8)
    for pore in ((124, 118), (140, 102), (106, 132)):
        canvas.disc(pore, 3.5, AMBER)


def _fruit(canvas: Canvas, shape: Sequence[Point], shadow: Colour, colour: Colour) -> None:
    """Paint a fruit that is lit from the top left."""
    left, top = min(shape, key=sum)
    canvas.polygon(shape, shadow)
    canvas.polygon([(left + (x - left) * 0.88, top + (y - top) * 0.88) for x, y in shape], colour)
    _outline(canvas, shape, BLACK, _INK)


def _leaf(canvas: Canvas, centre: Point, tilt: float) -> None:
    edge = _curve((-32, 0), (0, -28), (32, 0))
    shape = _placed([*edge, *((-x, -y) for x, y in edge)], centre, tilt)
    canvas.polygon(shape, LEAF)
    _outline(canvas, shape, BLACK, _INK - 1)


def _outline(canvas: Canvas, shape: Sequence[Point], colour: Colour, width: float) -> None:
    canvas.line([*shape, shape[0]], colour, width)
    # Pillow leaves cracks where a wide line bends.
    for corner in shape:
        canvas.disc(corner, width / 2 - 0.2, colour)


def _oval(centre: Point, across: float, down: float, tilt: float = 0) -> list[Point]:
    return _placed([(across * math.cos(turn), down * math.sin(turn)) for turn in _TURNS], centre, tilt)


def _placed(shape: Sequence[Point], centre: Point, tilt: float) -> list[Point]:
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in shape]


_PAINTERS: dict[Symbol, Callable[[Canvas], None]] = {
    Symbol.SEVEN: _seven,
    Symbol.BAR: _bar,
    Symbol.BELL: _bell,
    Symbol.PLUM: _plum,
    Symbol.CHERRY: _cherry,
    Symbol.LEMON: _lemon,
}
