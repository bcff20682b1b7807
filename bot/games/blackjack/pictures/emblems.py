"""The suits, which the font lacks, and the figures on the picture cards."""

import math
from collections.abc import Iterable
from functools import partial

from bot.render.canvas import Box, Canvas, Point, bezier
from bot.render.palette import Colour

Outline = list[Point]
"""The points of a shape, in a square that reaches 1 each way from its centre."""

_curve = partial(bezier, steps=12)


def _mirrored(half: Outline) -> Outline:
    return [*half, *((-x, y) for x, y in reversed(half))]


def _circle(x: float, y: float, radius: float) -> Outline:
    angles = (math.tau * step / 28 for step in range(28))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


_HEART = _mirrored(
    _curve((0, -0.5), (0.15, -1.1), (0.95, -1.05), (0.95, -0.35))
    + _curve((0.95, -0.35), (0.95, 0.15), (0.3, 0.5), (0, 1))
)
_STEM = _mirrored(_curve((0.06, 0), (0.06, 0.6), (0.15, 0.85), (0.4, 1)))
_SUITS = {
    "♠": [[(x * 0.95, -0.82 * y - 0.18) for x, y in _HEART], _STEM],
    "♥": [_HEART],
    "♦": [
        _mirrored(
            _curve((0, -1), (0.25, -0.6), (0.5, -0.28), (0.8, 0))
            + _curve((0.8, 0), (0.5, 0.28), (0.25, 0.6), (0, 1))
        )
    ],
    "♣": [
        *(_circle(x, y, 0.44) for x, y in ((0, -0.55), (-0.53, 0.2), (0.53, 0.2))),
        _circle(0, 0, 0.25),
        _STEM,
    ],
}

_ROBE = _mirrored(_curve((0.2, 0.2), (0.7, 0.28), (1, 0.4), (1, 1)))
_SASH = _mirrored([(0, 0.62), (0.42, 0.24), (0.62, 0.3), (0, 0.88)])
_FACE = _circle(0, -0.12, 0.4)
_EYES = [_circle(x, -0.17, 0.05) for x in (-0.16, 0.16)]
_HAIR = {
    "J": _mirrored(_curve((0.42, -0.5), (0.6, -0.3), (0.6, 0), (0.5, 0.1))),
    "Q": _mirrored(_curve((0.36, -0.52), (0.8, -0.3), (0.5, 0), (0.82, 0.34))),
    "K": _mirrored(_curve((0.44, -0.5), (0.62, -0.2), (0.6, 0.3), (0, 0.6))),
}
_BEARD = _mirrored([(0, -0.02), (0.2, 0.07), (0.46, -0.02), (0.3, 0.36), (0, 0.56)])
_HATS = {
    "J": [[(-0.52, -0.36), *_curve((-0.66, -0.52), (-0.5, -0.9), (0.5, -0.95), (0.72, -0.62)), (0.48, -0.4)]],
    "Q": [
        _mirrored([(0, -0.9), (0.18, -0.62), (0.5, -0.78), (0.38, -0.4)]),
        *(_circle(x, y, 0.09) for x, y in ((0, -0.91), (-0.5, -0.79), (0.5, -0.79))),
    ],
    "K": [_mirrored([(0, -1), (0.26, -0.68), (0.62, -0.95), (0.48, -0.38)])],
}
FIGURES = frozenset(_HATS)


def paint_suit(canvas: Canvas, box: Box, suit: str, ink: Colour) -> None:
    _fill(canvas, box, _SUITS[suit], ink)


def paint_figure(canvas: Canvas, box: Box, rank: str, *, ink: Colour, trim: Colour, skin: Colour) -> None:
    """Paint a jack in a cap, a queen in a coronet or a bearded king, from the shoulders up."""
    _fill(canvas, box, [_ROBE, _HAIR[rank]], ink)
    _fill(canvas, box, [_SASH], trim)
    _fill(canvas, box, [_FACE], skin)
    _fill(canvas, box, [*_EYES, _BEARD] if rank == "K" else _EYES, ink)
    _fill(canvas, box, _HATS[rank], trim)
    for hat in _HATS[rank]:
        canvas.line(_placed(box, [*hat, *hat[:2]]), ink, box.width / 44)


def _fill(canvas: Canvas, box: Box, outlines: Iterable[Outline], colour: Colour) -> None:
    for outline in outlines:
        canvas.polygon(_placed(box, outline), colour)


def _placed(box: Box, outline: Outline) -> list[Point]:
    across, down = box.centre
    return [(across + x * box.width / 2, down + y * box.height / 2) for x, y in outline]
