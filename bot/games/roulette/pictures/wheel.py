"""The wheel, in its true order, and the ball's path to a pocket."""

from functools import cache

from PIL import Image

from bot.games.roulette.pictures.felt import POCKET_COLOURS
from bot.games.roulette.rules.wheel import colour, label
from bot.render.canvas import Canvas, Point, polar
from bot.render.palette import BLACK, CREAM, GOLD, NIGHT, OAK, WHITE, WOOD, blend, flattened
from bot.render.sprites import Sprite

SIZE = 600
NUMBER_RADIUS = 234
NUMBER_SIZE = 33
POCKET_RADIUS = 191
BALL = 32
_CENTRE = (SIZE / 2, SIZE / 2)
_HUB_RADIUS = 170
_TRACK_RADIUS = 273
_LAPS = 1.7
_COLOURS = (
    GOLD,
    CREAM,
    blend(BLACK, CREAM, 0.6),
    *POCKET_COLOURS.values(),
    *(blend(fill, NIGHT, 0.25) for fill in POCKET_COLOURS.values()),
    *(blend(WOOD, OAK, step / 6) for step in (0, 1, 2, 3, 6)),
)


def bearing_of(pocket: int, wheel: tuple[int, ...]) -> float:
    return 360 * wheel.index(pocket) / len(wheel)


@cache
def draw_wheel(wheel: tuple[int, ...], scale: float = 1) -> Sprite:
    drawing = _drawing(wheel).resize((round(SIZE * scale),) * 2, Image.Resampling.BOX)
    return Sprite.of(flattened(drawing, _COLOURS))


@cache
def _drawing(wheel: tuple[int, ...]) -> Image.Image:
    canvas, spread = Canvas((SIZE, SIZE), scale=2), 360 / len(wheel)
    canvas.disc(_CENTRE, 299, OAK, GOLD, 3)
    for step in range(4):
        canvas.disc(_CENTRE, 289 - 7 * step, blend(WOOD, OAK, step / 6))
    for pocket in wheel:
        fill, bearing = POCKET_COLOURS[colour(pocket)], bearing_of(pocket, wheel)
        canvas.wedge(_CENTRE, 256, bearing, spread, fill)
        canvas.wedge(_CENTRE, 212, bearing, spread, blend(fill, NIGHT, 0.25))
    for pocket in wheel:
        bearing = bearing_of(pocket, wheel)
        canvas.line([polar(_CENTRE, radius, bearing + spread / 2) for radius in (160, 256)], GOLD, 1.5)
        canvas.turned_text(polar(_CENTRE, NUMBER_RADIUS, bearing), label(pocket), NUMBER_SIZE, CREAM, bearing)
    canvas.disc(_CENTRE, 258, None, GOLD, 3)
    canvas.disc(_CENTRE, 213, None, GOLD, 2)
    canvas.disc(_CENTRE, _HUB_RADIUS, OAK, GOLD, 4)
    for bearing in range(0, 360, 90):
        canvas.wedge(_CENTRE, _HUB_RADIUS - 4, bearing + 45, 45, blend(WOOD, OAK, 0.5))
    canvas.disc(_CENTRE, 62, WOOD, GOLD, 3)
    for bearing in range(0, 360, 90):
        canvas.line([_CENTRE, polar(_CENTRE, 110, bearing)], GOLD, 10)
        canvas.disc(polar(_CENTRE, 113, bearing), 13, GOLD, WOOD, 2)
    canvas.disc(_CENTRE, 27, GOLD, WOOD, 3)
    canvas.disc(_CENTRE, 11, CREAM)
    return canvas.finish()


@cache
def hub(pocket: int, scale: float = 1) -> Sprite:
    """Draw the winning number, to cover the middle of the wheel."""
    radius = round(_HUB_RADIUS * scale)
    canvas, centre = Canvas((2 * radius, 2 * radius), scale=2), (radius, radius)
    canvas.disc(centre, radius - 0.5, POCKET_COLOURS[colour(pocket)], GOLD, 9 * scale)
    canvas.text(centre, label(pocket), round(radius * 1.4), CREAM)
    return Sprite.of(canvas.finish())


@cache
def ball(size: int = BALL) -> Sprite:
    canvas = Canvas((size, size))
    canvas.disc((size / 2, size / 2), size / 2 - 0.5, WHITE, BLACK, size / 20)
    return Sprite.of(canvas.finish())


def ball_at(centre: Point, bearing: float, left: float) -> Point:
    """Find the ball as it slows round the track and drops. `left` is the share of its run still to go."""
    height = min(1, max(0, left - 0.1) / 0.35)
    radius = POCKET_RADIUS + (_TRACK_RADIUS - POCKET_RADIUS) * height * height * (3 - 2 * height)
    return polar(centre, radius, bearing + 360 * _LAPS * left**1.8)
