"""A felt with chips on it, for any game. The cloth and each chip are drawn once, and pasted from then on."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image

from bot.art.canvas import Box, Canvas, Point
from bot.art.palette import DIMMING, FELT, GOLD, NIGHT, OAK, WOOD, indexed
from bot.art.pieces import chip

WIDTH = 880
CHIP_SIZES = (42, 36, 28)

Chips = Mapping[str, tuple[int, ...]]
"""The seats that have chips on each spot."""


@dataclass(frozen=True, eq=False)
class Felt:
    height: int
    spots: Mapping[str, Box]
    """Where each spot's chips lie."""
    areas: Mapping[str, Box]
    """What lights up when a spot wins."""
    paint: Callable[[Canvas], None]


def paint_cloth(canvas: Canvas, felt: Felt) -> None:
    whole = Box(0, 0, WIDTH, felt.height)
    canvas.box(whole, WOOD)
    canvas.box(whole.inset(5), OAK, radius=16)
    canvas.box(whole.inset(9), FELT, GOLD, width=1.5, radius=13)
    felt.paint(canvas)


def arrange(felt: Felt, chips: Chips) -> Iterator[tuple[Point, int, int]]:
    """Each chip's centre, size and seat. Chips shrink to share a spot, and one grey chip counts the rest."""
    for spot, seats in chips.items():
        box = felt.spots[spot]
        for size in CHIP_SIZES:
            across, down = int(box.width // size), int(box.height // size)
            if across * down >= len(seats):
                break
        room = across * down
        shown = seats if len(seats) <= room else (*seats[: room - 1], room - 1 - len(seats))
        across = min(across, len(shown))
        down = -(-len(shown) // across)
        for index, seat in enumerate(shown):
            row, column = divmod(index, across)
            x, y = box.centre
            yield (x + (column - (across - 1) / 2) * size, y + (row - (down - 1) / 2) * size), size, seat


def draw_felt(felt: Felt, chips: Chips, marker: tuple[Image.Image, Point] | None = None) -> Image.Image:
    picture = _indexed_cloth(felt).copy()
    _lay(picture, felt, chips, marker)
    return picture


def draw_lit_felt(
    felt: Felt, chips: Chips, winners: Iterable[str], marker: tuple[Image.Image, Point] | None = None
) -> Image.Image:
    """The felt with its winning spots bright and framed, and the rest dimmed."""
    picture, bright = _dim_cloth(felt).copy(), _indexed_cloth(felt)
    for spot in winners:
        area = felt.areas[spot]
        picture.paste(_gold(), area.inset(-3).pixels())
        picture.paste(bright.crop(area.inset(2).pixels()), area.inset(2).pixels())
    _lay(picture, felt, chips, marker)
    return picture


def as_png(picture: Image.Image) -> bytes:
    saved = BytesIO()
    picture.save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def cut_out(sprite: Image.Image) -> tuple[Image.Image, Image.Image]:
    """A sprite in the palette, with its mask. A palette cannot blend, so the edge is hard."""
    return indexed(sprite), sprite.getchannel("A").point(lambda alpha: 255 * (alpha > 127), "1")


def put(picture: Image.Image, sprite: tuple[Image.Image, Image.Image], centre: Point) -> None:
    picture.paste(sprite[0], Box.around(centre, *sprite[0].size).pixels()[:2], sprite[1])


def _lay(picture: Image.Image, felt: Felt, chips: Chips, marker: tuple[Image.Image, Point] | None) -> None:
    if marker:
        put(picture, cut_out(marker[0]), marker[1])
    for centre, size, seat in arrange(felt, chips):
        put(picture, _chip(seat, size), centre)


@lru_cache(maxsize=2048)
def _chip(seat: int, size: int) -> tuple[Image.Image, Image.Image]:
    return cut_out(chip(seat, size))


@cache
def _cloth(felt: Felt) -> Image.Image:
    canvas = Canvas((WIDTH, felt.height), FELT)
    paint_cloth(canvas, felt)
    return canvas.finish()


@cache
def _indexed_cloth(felt: Felt) -> Image.Image:
    return indexed(_cloth(felt))


@cache
def _dim_cloth(felt: Felt) -> Image.Image:
    cloth = _cloth(felt).copy()
    inside = Box(0, 0, WIDTH, felt.height).inset(11)
    shade = Canvas(cloth.size)
    shade.box(inside, NIGHT, radius=11)
    cloth.paste(NIGHT, mask=shade.finish().getchannel("A").point(lambda alpha: round(alpha * DIMMING)))
    return indexed(cloth)


@cache
def _gold() -> int:
    return indexed(Image.new("RGB", (1, 1), GOLD)).tobytes()[0]
