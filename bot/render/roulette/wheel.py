"""The wheel, in its true order, and the ball's path to a pocket."""

from functools import cache

from PIL import Image

from bot.games.roulette.wheel import colour, label
from bot.render.canvas import Canvas, Point, polar
from bot.render.palette import BLACK, CREAM, GOLD, NIGHT, OAK, WHITE, WOOD, blend
from bot.render.roulette.felt import POCKET_COLOURS

SIZE = 420
CENTRE = (SIZE / 2, SIZE / 2)
NUMBER_RADIUS = 167
NUMBER_SIZE = 23
POCKET_RADIUS = 135
_TRACK_RADIUS = 192
_LAPS = 2.4


def bearing_of(pocket: int, wheel: tuple[int, ...]) -> float:
    return 360 * wheel.index(pocket) / len(wheel)


@cache
def draw_wheel(wheel: tuple[int, ...]) -> Image.Image:
    canvas, spread = Canvas((SIZE, SIZE), NIGHT), 360 / len(wheel)
    canvas.disc(CENTRE, 208, OAK, GOLD, 1.5)
    canvas.disc(CENTRE, 201, WOOD)
    for pocket in wheel:
        fill, bearing = POCKET_COLOURS[colour(pocket)], bearing_of(pocket, wheel)
        canvas.wedge(CENTRE, 183, bearing, spread, fill)
        canvas.wedge(CENTRE, 150, bearing, spread, blend(fill, NIGHT, 0.25))
    for pocket in wheel:
        bearing = bearing_of(pocket, wheel)
        canvas.line([polar(CENTRE, radius, bearing + spread / 2) for radius in (120, 183)], GOLD, 1.2)
        canvas.turned_text(polar(CENTRE, NUMBER_RADIUS, bearing), label(pocket), NUMBER_SIZE, CREAM, bearing)
    canvas.disc(CENTRE, 184, None, GOLD, 2)
    canvas.disc(CENTRE, 151, None, GOLD, 1.5)
    canvas.disc(CENTRE, 121, OAK, GOLD, 2.5)
    for bearing in range(0, 360, 90):
        canvas.wedge(CENTRE, 118, bearing + 45, 45, blend(WOOD, OAK, 0.5))
    canvas.disc(CENTRE, 44, WOOD, GOLD, 2)
    for bearing in range(0, 360, 90):
        canvas.line([CENTRE, polar(CENTRE, 78, bearing)], GOLD, 7)
        canvas.disc(polar(CENTRE, 80, bearing), 9, GOLD, WOOD, 1.5)
    canvas.disc(CENTRE, 19, GOLD, WOOD, 2)
    canvas.disc(CENTRE, 8, CREAM)
    return canvas.finish()


@cache
def ball() -> Image.Image:
    canvas = Canvas((22, 22))
    canvas.disc((11, 11), 10.5, WHITE, BLACK, 1)
    return canvas.finish()


def ball_path(pocket: int, wheel: tuple[int, ...], frames: int) -> list[Point]:
    """Round the track against the numbers, slowing, then down into the pocket."""
    path = []
    for frame in range(1, frames + 1):
        left = 1 - frame / frames
        height = min(1, max(0, left - 0.08) / 0.3)
        radius = POCKET_RADIUS + (_TRACK_RADIUS - POCKET_RADIUS) * height * height * (3 - 2 * height)
        path.append(polar(CENTRE, radius, bearing_of(pocket, wheel) + 360 * _LAPS * left**2))
    return path
