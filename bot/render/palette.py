"""The colours, and the one palette that every picture is saved with."""

from collections.abc import Iterable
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
SCARLET = (226, 44, 52)
MAROON = (112, 16, 24)

SEAT_COLOURS = {
    "🔵": (85, 172, 238),
    "🟡": (253, 208, 80),
    "🟣": (184, 150, 232),
    "🟠": (248, 144, 16),
    "🟢": (136, 204, 96),
    "🟤": (200, 124, 92),
}
"""Each of Discord's circles that can be told from the cloth, with its colour. White is for a shared stack."""

DIMMING = 0.48
"""How far a spot or a chip that did not win fades into the night."""


def seat_colour(seat: int) -> Colour:
    return list(SEAT_COLOURS.values())[(seat - 1) % len(SEAT_COLOURS)]


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def dimmed(colour: Colour) -> Colour:
    return blend(colour, NIGHT, DIMMING)


def indexed(picture: Image.Image, palette: Image.Image | None = None) -> Image.Image:
    """Convert a picture to a palette, by default the tables'. It then saves much faster and smaller."""
    return picture.convert("RGB").quantize(palette=palette or _palette(), dither=Image.Dither.NONE)


def flattened(drawing: Image.Image, colours: Iterable[Colour]) -> Image.Image:
    """Reduce a drawing on a clear ground to these colours, so that its file is smaller."""
    flat = indexed(drawing, palette_of(colours)).convert("RGB")
    flat.putalpha(drawing.getchannel("A"))
    return flat


@cache
def _palette() -> Image.Image:
    """Build a palette of ramps between each pair of colours that meet, so that edges stay smooth."""
    on_felt = [(ground, CREAM) for ground in (FELT, DEEP, RED, BLACK, GREEN)] + [(FELT, GOLD), (DEEP, GOLD)]
    ramps = [(*pair, 5) for pair in on_felt]
    ramps += [(dimmed(a), dimmed(b), 3) for a, b in on_felt]
    ramps += [(NIGHT, GOLD, 5), (BLACK, WHITE, 6), (MAROON, SCARLET, 8), (SCARLET, WHITE, 3)]
    ramps += [(a, b, 4) for a in (RED, BLACK, WOOD, OAK) for b in (GOLD, NIGHT)]
    ramps += [(FELT, RED, 3), (FELT, BLACK, 3), (WOOD, OAK, 6), (GREEN, NIGHT, 4)]
    ramps += [(colour, end, 3) for colour in SEAT_COLOURS.values() for end in (WHITE, BLACK)]
    ramps += [(dimmed(colour), BLACK, 2) for colour in (*SEAT_COLOURS.values(), WHITE)]
    return palette_of(blend(a, b, step / steps) for a, b, steps in ramps for step in range(steps + 1))


def palette_of(colours: Iterable[Colour]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return palette
