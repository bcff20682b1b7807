"""The things that lie on a table: chips, the puck and dice."""

from functools import cache, lru_cache

from PIL import Image

from bot.render.canvas import Box, Canvas, Point
from bot.render.palette import BLACK, GOLD, RED, SLATE, WHITE, seat_colour

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Each face's pips, as places in a 3 by 3 grid."""


def paint_chip(canvas: Canvas, centre: Point, size: int, seat: int) -> None:
    """A seat's chip. A negative `seat` is the grey chip that stands for that many more players."""
    colour, ink = (seat_colour(seat), BLACK) if seat > 0 else (SLATE, WHITE)
    radius = size / 2
    canvas.disc(centre, radius - 0.5, BLACK)
    canvas.disc(centre, radius - 2, colour)
    for bearing in range(0, 360, 60):
        canvas.wedge(centre, radius - 2, bearing, 24, WHITE)
    canvas.disc(centre, radius * 0.7, colour)
    canvas.text(centre, str(seat) if seat > 0 else f"+{-seat}", round(size * 0.68), ink, room=size * 0.68)


@lru_cache(maxsize=2048)
def chip(seat: int, size: int) -> Image.Image:
    canvas = Canvas((size, size))
    paint_chip(canvas, (size / 2, size / 2), size, seat)
    return canvas.finish()


@cache
def puck(point: int | None) -> Image.Image:
    """OFF, or ON with the number that it covers."""
    face, ink = (WHITE, BLACK) if point else (BLACK, WHITE)
    canvas, centre = Canvas((66, 66)), (33, 33)
    canvas.disc(centre, 32.5, GOLD if point else WHITE)
    canvas.disc(centre, 29, face)
    if point:
        canvas.text((33, 17), "ON", 21, RED)
        canvas.text((33, 41), str(point), 38, ink)
    else:
        canvas.text(centre, "OFF", 27, ink)
    return canvas.finish()


@cache
def die(face: int) -> Image.Image:
    canvas = Canvas((120, 120))
    canvas.box(Box(3, 3, 113, 113), RED, WHITE, 3, radius=22)
    for place in map(int, _PIPS[face]):
        canvas.disc((30 + place % 3 * 30, 30 + place // 3 * 30), 11, WHITE)
    return canvas.finish()
