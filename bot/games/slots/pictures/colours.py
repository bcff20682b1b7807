"""A slot machine's colours, and its own palette: the tables' has no room for fruit."""

from functools import cache

from PIL import Image

from bot.render.palette import BLACK, CREAM, GOLD, MAROON, OAK, SCARLET, WHITE, WOOD, blend, palette_of

WINE = (66, 10, 20)
BRASS = (176, 126, 40)
GLOW = (255, 230, 150)
YELLOW = (252, 220, 48)
AMBER = (244, 166, 28)
PURPLE = (126, 58, 172)
VIOLET = (84, 34, 126)
CRIMSON = (172, 22, 38)
LEAF = (56, 160, 68)

ON_REELS = (CREAM, BLACK, WHITE, SCARLET, CRIMSON, GOLD, AMBER, YELLOW, PURPLE, VIOLET, LEAF, OAK)
SHADES = (0.13, 0.29, 0.48)
"""How far each band of a reel fades as it curves away from the centre line."""


@cache
def slots_palette() -> Image.Image:
    """Build a palette of ramps between each pair of colours that meet, so that edges stay smooth."""
    pairs = [(BLACK, colour) for colour in (*ON_REELS, GLOW)]
    pairs += [(WINE, GOLD), (WINE, CREAM), (MAROON, GOLD), (MAROON, BRASS), (WOOD, OAK), (GOLD, BRASS)]
    pairs += [(MAROON, WHITE), (SCARLET, WHITE), (SCARLET, GOLD), (SCARLET, CREAM), (CREAM, GLOW)]
    ramps = [blend(start, end, step / 5) for start, end in pairs for step in range(6)]
    shaded = [blend(colour, WINE, share) for colour in (*ON_REELS, GLOW) for share in SHADES]
    shaded += [blend(blend(BLACK, CREAM, grey), WINE, share) for grey in (0.35, 0.7) for share in SHADES]
    return palette_of(ramps + shaded)
