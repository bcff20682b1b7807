"""A felt with chips on it, for any game. The cloth and each chip are drawn once, and pasted from then on."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain

from PIL import Image, ImageDraw

from bot.render.canvas import Box, Canvas, Point
from bot.render.palette import DIMMING, FELT, GOLD, NIGHT, OAK, WOOD, indexed
from bot.render.pieces import chip

WIDTH = 880
CHIP_SIZES = (42, 36, 28)

Chips = Mapping[str, tuple[int, ...]]
"""The seats that have chips on each spot."""
Lying = tuple[Point, int, int]
"""A chip's centre, size and seat."""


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


def arrange(felt: Felt, chips: Chips) -> Iterator[Lying]:
    """Where each chip lies. Chips that would hide a neighbouring spot's give way to a single small one."""
    lying = {spot: list(_spread(felt.spots[spot], seats)) for spot, seats in chips.items()}
    for spot, seats in chips.items():
        neighbours = [chip for other in _neighbours(felt)[spot] for chip in lying.get(other, ())]
        if any(math.dist(a[0], b[0]) < 0.42 * (a[1] + b[1]) for a in lying[spot] for b in neighbours):
            lying[spot] = [
                (felt.spots[spot].centre, CHIP_SIZES[-1], seats[0] if len(seats) == 1 else -len(seats))
            ]
    return chain.from_iterable(lying.values())


def _spread(box: Box, seats: tuple[int, ...]) -> Iterator[Lying]:
    """Chips shrink to share a spot, and one grey chip counts the rest."""
    for size in CHIP_SIZES:
        across, down = int(box.width // size), int(box.height // size)
        if across * down >= len(seats):
            break
    room = across * down
    shown = seats if len(seats) <= room else (*seats[: room - 1], room - 1 - len(seats))
    across = min(across, len(shown))
    down = -(-len(shown) // across)
    x, y = box.centre
    for index, seat in enumerate(shown):
        row, column = divmod(index, across)
        yield (x + (column - (across - 1) / 2) * size, y + (row - (down - 1) / 2) * size), size, seat


@cache
def _neighbours(felt: Felt) -> dict[str, list[str]]:
    """For each spot, those that overlap it, as a split does its numbers."""

    def overlap(a: Box, b: Box) -> bool:
        return (
            a is not b
            and a.left + 1 < b.right
            and b.left + 1 < a.right
            and a.top + 1 < b.bottom
            and b.top + 1 < a.bottom
        )

    return {
        spot: [other for other, b in felt.spots.items() if overlap(a, b)] for spot, a in felt.spots.items()
    }


def draw_felt(felt: Felt, chips: Chips, marker: tuple[Image.Image, Point] | None = None) -> Image.Image:
    picture = _indexed_cloth(felt).copy()
    _lay(picture, felt, chips, marker)
    return picture


def draw_lit_felt(
    felt: Felt, chips: Chips, winners: Iterable[str], marker: tuple[Image.Image, Point] | None = None
) -> Image.Image:
    """The felt with its winning spots bright and framed, and the rest dimmed."""
    picture, bright = _dim_cloth(felt).copy(), _indexed_cloth(felt)
    areas = [felt.areas[spot] for spot in winners]
    for area in areas:
        picture.paste(bright.crop(area.pixels()), area.pixels())
    _lay(picture, felt, chips, marker)
    # Over the chips, so that a crowd cannot bury a frame.
    for area in areas:
        left, top, right, bottom = area.inset(-3).pixels()
        ImageDraw.Draw(picture).rectangle((left, top, right - 1, bottom - 1), outline=_gold(), width=5)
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
