"""A felt with chips on it, for any game. The cloth and each chip are drawn once, and pasted from then on."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.render.arranging import arrange
from bot.render.canvas import Box, Canvas
from bot.render.chips import Chips, chip_sprite
from bot.render.palette import DIMMING, FELT, GOLD, NIGHT, OAK, WOOD, indexed
from bot.render.results import ResultScene
from bot.render.sprites import put

SIZE = (930, 620)
"""Every table and result has this size, so that a card never jumps. A phone shows a third of it."""
WHOLE = Box(0, 0, *SIZE)
_RAIL = 7


@dataclass(frozen=True, eq=False)
class Felt:
    spots: Mapping[str, Box]
    """Where each spot's chips lie. In a crowd, the earlier spots keep their stakes in view."""
    areas: Mapping[str, Box]
    """What lights up when a spot wins."""
    paint: Callable[[Canvas], None]


def paint_cloth(canvas: Canvas, felt: Felt) -> None:
    canvas.box(WHOLE, WOOD)
    canvas.box(WHOLE.inset(2), OAK, radius=16)
    canvas.box(WHOLE.inset(_RAIL), FELT, radius=11)
    felt.paint(canvas)


def draw_felt(felt: Felt, chips: Chips) -> Image.Image:
    return _with_chips(_bright_cloth(felt).copy(), felt, chips)


def draw_lit_felt(felt: Felt, scene: ResultScene) -> Image.Image:
    """Draw the felt with its winning spots bright and framed, and the rest dimmed."""
    picture, bright = _dim_cloth(felt).copy(), _bright_cloth(felt)
    areas = [felt.areas[spot] for spot in scene.winners if spot in felt.areas]
    for area in areas:
        picture.paste(bright.crop(area.pixels()), area.pixels())
    for area in areas:
        left, top, right, bottom = area.inset(-3).pixels()
        ImageDraw.Draw(picture).rectangle((left, top, right - 1, bottom - 1), outline=GOLD, width=6)
    return _with_chips(picture, felt, scene.chips, scene.lost)


def as_png(picture: Image.Image) -> bytes:
    saved = BytesIO()
    picture.save(saved, "PNG", compress_level=2)
    return saved.getvalue()


def _with_chips(picture: Image.Image, felt: Felt, chips: Chips, lost: Collection[str] = ()) -> Image.Image:
    put(picture, *((chip_sprite(face), centre) for centre, face in arrange(felt.spots, chips, lost)))
    return picture


@lru_cache(maxsize=32)
def _bright_cloth(felt: Felt) -> Image.Image:
    canvas = Canvas(SIZE, FELT, scale=2)
    paint_cloth(canvas, felt)
    return indexed(canvas.finish())


@lru_cache(maxsize=32)
def _dim_cloth(felt: Felt) -> Image.Image:
    cloth, shade = _bright_cloth(felt).convert("RGB"), Image.new("L", SIZE)
    ImageDraw.Draw(shade).rounded_rectangle(WHOLE.inset(_RAIL).pixels(), 11, round(255 * DIMMING))
    cloth.paste(NIGHT, mask=shade)
    return indexed(cloth)
