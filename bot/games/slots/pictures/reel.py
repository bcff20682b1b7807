"""One reel, in its true order, as its window shows it at any position."""

import math
from collections.abc import Callable
from functools import cache

from PIL import Image

from bot.games.slots.pictures.colours import GLOW, ON_REELS, PURPLE, SHADES, WINE, YELLOW, slots_palette
from bot.games.slots.pictures.symbols import SIZE, draw_symbol
from bot.games.slots.rules.reels import STRIP, Symbol
from bot.render.palette import BLACK, CREAM, GOLD, SCARLET, flattened, indexed
from bot.render.sprites import Sprite

WINDOW = (244, 376)
_PITCH = 188
"""The pixels from one stop to the next."""
_BAND = 29
_SMEAR = 16
_STREAKS = {
    Symbol.SEVEN: SCARLET,
    Symbol.BAR: BLACK,
    Symbol.BELL: GOLD,
    Symbol.PLUM: PURPLE,
    Symbol.CHERRY: SCARLET,
    Symbol.LEMON: YELLOW,
}
_HARD_EDGE = [0] * 128 + [255] * 128
_WHOLE_WINDOW = Image.new("1", WINDOW, 1)


def at_rest(stop: int, *, lit: bool = False) -> Sprite:
    return _window(stop, _smooth, lit=lit)


def slowing(position: float) -> Sprite:
    """Draw a reel at a position in stops. Jagged edges make a smaller file, and do not show in motion."""
    return _window(position, _jagged)


def at_speed(position: float) -> Sprite:
    """Draw a reel with each symbol as a streak of one colour, which reads as a blur."""
    return _window(position, _streak)


def _window(position: float, face_of: Callable[[Symbol], Image.Image], *, lit: bool = False) -> Sprite:
    width, height = WINDOW
    picture = Image.new("RGB", WINDOW, GLOW if lit else CREAM)
    for stop in range(math.floor(position) - 1, math.ceil(position) + 2):
        face = face_of(STRIP[stop % len(STRIP)])
        top = round((height - face.height) / 2 + (stop - position) * _PITCH)
        picture.paste(face, ((width - face.width) // 2, top), face)
    picture.paste(WINE, mask=_shadow())
    return Sprite(indexed(picture, slots_palette()), _WHOLE_WINDOW)


_smooth = cache(draw_symbol)


@cache
def _jagged(symbol: Symbol) -> Image.Image:
    face = flattened(_smooth(symbol), ON_REELS)
    face.putalpha(face.getchannel("A").point(_HARD_EDGE))
    return face


@cache
def _streak(symbol: Symbol) -> Image.Image:
    streak, shape = Image.new("RGBA", (SIZE, SIZE + _SMEAR)), _jagged(symbol).getchannel("A")
    for down in range(0, _SMEAR + 1, 2):
        streak.paste(_STREAKS[symbol], (0, down), shape)
    return streak


@cache
def _shadow() -> Image.Image:
    """Draw the reel's shadow in flat bands, so that it needs few colours."""
    width, height = WINDOW
    shadow = Image.new("L", WINDOW)
    for band, share in enumerate(reversed(SHADES)):
        for top in (band * _BAND, height - (band + 1) * _BAND):
            shadow.paste(round(255 * share), (0, top, width, top + _BAND))
    return shadow
