"""Reading a picture back: digits by their shapes, and chips by where they lie."""

from functools import cache
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageSequence

from bot.render.canvas import Box, Canvas
from bot.render.chips import Chip
from bot.render.palette import BLACK, WHITE
from bot.render.results import ResultScene

NOTHING = ResultScene({})
ONE_CHIP = (Chip((1,), 25),)
EVERY_CRAPS_ROW = ("don't come 4", "lay 4", "buy 4", "hop", "all")


def opened(picture):
    return Image.open(BytesIO(picture)).convert("RGB")


def frames_of(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


@cache
def _glyph(text, size, box):
    canvas = Canvas(box, BLACK)
    canvas.text((box[0] / 2, box[1] / 2), text, size, WHITE, room=box[0])
    return np.asarray(canvas.finish().convert("L"), float).ravel()


def read(picture, centre, size, box, texts, dark=False):
    """The text whose shape best matches what is written around a point."""
    scores = {}
    for dx, dy in [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
        around = Box.around((round(centre[0]) + dx, round(centre[1]) + dy), *box)
        seen = np.asarray(picture.crop(around.pixels()).convert("L"), float).ravel()
        for text in texts:
            score = np.corrcoef(seen, _glyph(text, size, box))[0, 1] * (-1 if dark else 1)
            scores[text] = max(score, scores.get(text, -1))
    return max(scores, key=scores.get)


def chip_in(picture, without):
    """The centre of the one chip by which two pictures differ."""
    left, top, right, bottom = ImageChops.difference(picture, without).getbbox()
    assert 30 < right - left < 66
    return (left + right) / 2, (top + bottom) / 2


def touches(box, point, reach):
    outer = box.inset(-reach)
    return outer.left <= point[0] <= outer.right and outer.top <= point[1] <= outer.bottom
