"""The machine around the reels: its lamps, its two signs and the marks of the centre line."""

from functools import cache

from PIL import Image

from bot.games.slots.pictures.colours import BRASS, GLOW, WINE, slots_palette
from bot.games.slots.pictures.reel import WINDOW
from bot.games.slots.rules.reels import REELS
from bot.render.canvas import Box, Canvas, Point
from bot.render.felt import SIZE, WHOLE
from bot.render.palette import BLACK, CREAM, GOLD, MAROON, OAK, SCARLET, WHITE, WOOD, Colour, indexed
from bot.render.sprites import Piece, Sprite

_GAP = 12
_GLASS = Box.around((WHOLE.centre[0], 322), REELS * (WINDOW[0] + _GAP) + _GAP, WINDOW[1] + 2 * _GAP)
_MARQUEE = Box(_GLASS.left, 22, _GLASS.width, 88)
_PLATE = Box(_GLASS.left, 536, _GLASS.width, 62)
_LAMPS = [(x, _GLASS.centre[1] + 53 * row) for x in (39, WHOLE.right - 39) for row in range(-5, 6) if row]

REEL_CENTRES: list[Point] = [
    (_GLASS.centre[0] + (reel - (REELS - 1) / 2) * (WINDOW[0] + _GAP), _GLASS.centre[1])
    for reel in range(REELS)
]


def draw_cabinet(*, lit: bool = False) -> Image.Image:
    """Draw the machine with empty windows and signs."""
    return _cabinet(lit=lit).copy()


def marquee(text: str, *, lit: bool = False) -> Piece:
    return _sign(_MARQUEE, text, 80, *((WINE, GOLD) if lit else (GOLD, WINE)))


def plate(text: str) -> Piece:
    return _sign(_PLATE, text, 46, CREAM, WINE)


@cache
def _cabinet(*, lit: bool) -> Image.Image:
    canvas = Canvas(SIZE, WOOD, scale=2)
    canvas.box(WHOLE.inset(2), OAK, radius=16)
    canvas.box(WHOLE.inset(7), MAROON, radius=11)
    canvas.box(_MARQUEE, GOLD if lit else WINE, BRASS, 4, radius=16)
    canvas.box(_PLATE, WINE, BRASS, 3, radius=14)
    canvas.box(_GLASS, BLACK, GOLD, 8, radius=14)
    for lamp in _LAMPS:
        canvas.disc(lamp, 15 if lit else 12, GLOW if lit else BRASS, GOLD if lit else WINE, 3)
        canvas.disc(lamp, 7 if lit else 4, WHITE if lit else GOLD)
    line = _GLASS.centre[1]
    for tip, way in ((_GLASS.left + _GAP - 1, -1), (_GLASS.right - _GAP + 1, 1)):
        arrow = [(tip, line), (tip + 58 * way, line - 30), (tip + 58 * way, line + 30)]
        canvas.polygon(arrow, SCARLET)
        canvas.line([*arrow, *arrow[:2]], GOLD, 5)
    return indexed(canvas.finish(), slots_palette())


def _sign(frame: Box, text: str, size: int, ink: Colour, ground: Colour) -> Piece:
    width, height = round(frame.width) - 32, round(frame.height) - 8
    canvas = Canvas((width, height), ground, scale=1)
    canvas.text((width / 2, height / 2), text.upper(), size, ink, room=width)
    return Sprite(indexed(canvas.finish(), slots_palette()), Image.new("1", (width, height), 1)), frame.centre
