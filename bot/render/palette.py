"""The colours, and the one palette that every picture is saved with."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

FELT = (14, 98, 62)
DEEP = (10, 76, 48)
NIGHT = (9, 34, 25)
CREAM = (246, 240, 222)
WHITE = (255, 255, 255)
GOLD = (240, 196, 84)
RED = (196, 36, 42)
BLACK = (24, 24, 28)
GREEN = (22, 146, 84)
WOOD = (78, 42, 24)
OAK = (132, 76, 40)
SLATE = (96, 102, 112)
ROSE = (255, 150, 140)

SEAT_COLOURS = (
    (56, 140, 255),
    (255, 148, 36),
    (176, 104, 245),
    (64, 220, 226),
    (255, 120, 184),
    (190, 230, 70),
    (255, 232, 120),
    (160, 190, 255),
    (200, 150, 104),
    (150, 240, 190),
)

DIMMING = 0.58
"""How far a spot that lost fades into the night."""


def seat_colour(seat: int) -> Colour:
    return SEAT_COLOURS[(seat - 1) % len(SEAT_COLOURS)]


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def indexed(picture: Image.Image) -> Image.Image:
    """The picture in the fixed palette, in which it saves several times faster and smaller."""
    return picture.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """Ramps between each pair of colours that meet, so that edges stay smooth."""
    on_felt = [(ground, CREAM) for ground in (FELT, DEEP, RED, BLACK, GREEN)] + [(FELT, GOLD), (DEEP, GOLD)]
    ramps = [(*pair, 6) for pair in on_felt]
    ramps += [(blend(a, NIGHT, DIMMING), blend(b, NIGHT, DIMMING), 4) for a, b in on_felt]
    ramps += [(NIGHT, end, 6) for end in (CREAM, GOLD, ROSE)] + [(BLACK, WHITE, 8)]
    ramps += [(a, b, 4) for a in (RED, BLACK, WOOD, OAK) for b in (GOLD, NIGHT)]
    ramps += [(FELT, RED, 3), (FELT, BLACK, 3), (WOOD, OAK, 4), (SLATE, WHITE, 3), (RED, WHITE, 3)]
    ramps += [(colour, end, 3) for colour in SEAT_COLOURS for end in (WHITE, BLACK)]
    colours = dict.fromkeys(blend(a, b, step / steps) for a, b, steps in ramps for step in range(steps + 1))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette
