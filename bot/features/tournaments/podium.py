"""The picture at the end of a tournament."""

import random
import unicodedata
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from bot.render.canvas import Box, Canvas, Point, font, polar
from bot.render.palette import CREAM, DEEP, FELT, GOLD, NIGHT, SEAT_COLOURS, Colour, blend

SIZE = 900, 500
_FLOOR = 470
_SILVER, _BRONZE = (204, 210, 218), (205, 140, 88)
_METALS = {1: GOLD, 2: _SILVER, 3: _BRONZE}
_HEIGHTS = {1: 210, 2: 165, 3: 125}
_NAME_SIZES = range(36, 17, -2)
_IN_NO_FONT = "\U0010ffff"
_NARROWEST = 0.7
"""How far a name may be narrowed before it is written smaller."""


class Step(NamedTuple):
    """One player on the podium."""

    place: int
    name: str
    stack: str
    prize: str
    stand_in: str
    """The place in words, which is written if the font cannot write the name."""


def draw_podium(title: str, steps: Sequence[Step]) -> bytes:
    """Draw the first two or three players, who come best first. All the words are already translated."""
    canvas, (width, height) = Canvas(SIZE, NIGHT, scale=2), SIZE
    for bearing in range(-84, 85, 14):
        canvas.wedge((width / 2, _FLOOR), width, bearing, 7, blend(NIGHT, DEEP, 0.55))
    order = [*steps[1:2], *steps[:1], *steps[2:]]
    columns = Box.around((width / 2, 0), 264 * len(order)).columns(*[1] * len(order))
    _confetti(canvas, [_name_box(column, step) for column, step in zip(columns, order, strict=True)])
    canvas.box(Box(0, _FLOOR, width, height - _FLOOR), FELT)
    canvas.text((width / 2, 44), title, 38, GOLD, room=width - 60)
    for column, step in zip(columns, order, strict=True):
        _draw_step(canvas, column, step)
    picture = BytesIO()
    canvas.finish().save(picture, "png")
    return picture.getvalue()


def _draw_step(canvas: Canvas, column: Box, step: Step) -> None:
    metal, middle, top = _METALS[step.place], column.centre[0], _FLOOR - _HEIGHTS[step.place]
    block, room = Box(column.left + 6, top, column.width - 12, _FLOOR - top), column.width - 36
    canvas.box(block, DEEP, metal, width=3)
    canvas.box(Box(block.left, top, block.width, 10), metal)
    canvas.text((middle, top + 48), step.stack, 44, CREAM, room)
    canvas.text((middle, top + 95), step.prize, 32, metal, room)
    _draw_name(canvas, _name_box(column, step).centre, step, room)
    _draw_medal(canvas, (middle, top - 104), step.place, metal)


def _name_box(column: Box, step: Step) -> Box:
    return Box.around((column.centre[0], _FLOOR - _HEIGHTS[step.place] - 28), column.width, 64)


def _draw_name(canvas: Canvas, centre: Point, step: Step, room: float) -> None:
    """Write the whole name, or else the player's place. The message above the picture has the name."""
    name = drawable(step.name)
    size = next((size for size in _NAME_SIZES if font(size).getlength(name) * _NARROWEST <= room), None)
    if name and size:
        canvas.text(centre, name, size, CREAM, room)
    else:
        canvas.text(centre, step.stand_in, 30, _METALS[step.place], room)


def _draw_medal(canvas: Canvas, centre: Point, place: int, metal: Colour) -> None:
    canvas.disc(centre, 46, metal)
    for bearing in range(0, 360, 45):
        canvas.line([polar(centre, 36, bearing), polar(centre, 45, bearing)], CREAM, 12)
    canvas.disc(centre, 32, blend(metal, NIGHT, 0.12), NIGHT, width=2)
    canvas.text(centre, str(place), 50, NIGHT)


def _confetti(canvas: Canvas, clear: Sequence[Box]) -> None:
    """Scatter confetti, but not in the `clear` boxes, where it could be taken for an accent."""
    scatter = random.Random(7)  # noqa: S311 - it only has to look scattered, the same each time
    for _ in range(70):
        centre, turn = (scatter.uniform(0, SIZE[0]), scatter.uniform(80, _FLOOR)), scatter.uniform(0, 180)
        colour = blend(scatter.choice(list(SEAT_COLOURS.values())), NIGHT, 0.55)
        if not any(box.left < centre[0] < box.right and box.top < centre[1] < box.bottom for box in clear):
            canvas.line([polar(centre, 5, turn), polar(centre, -5, turn)], colour, 5)


def drawable(name: str) -> str:
    """Return the whole name in the font's letters, or "" if any of it would be lost.

    Styled letters, such as mathematical bold, become plain ones.
    """
    forms = (" ".join(unicodedata.normalize(form, name).split()) for form in ("NFC", "NFKC"))
    return next((text for text in forms if all(map(_has_letter, text.replace(" ", "")))), "")


def _has_letter(letter: str) -> bool:
    # Without a shaping engine, an accent that is a character of its own lands in the wrong place.
    if unicodedata.category(letter).startswith(("M", "C")):
        return False
    shape = bytes(font(_NAME_SIZES[0]).getmask(letter))
    return any(shape) and shape != bytes(font(_NAME_SIZES[0]).getmask(_IN_NO_FONT))
