"""A chip: whose it is, what it is worth, and how it looks."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.language import NP_, number, pgettext
from bot.render.canvas import Canvas, Point
from bot.render.palette import BLACK, WHITE, Colour, dimmed, seat_colour
from bot.render.sprites import Sprite

MARKER = 22
"""The size of a chip that has no room to show its stake."""
_UNITS = {
    10**12: NP_("short number", "{number}T"),
    10**9: NP_("short number", "{number}B"),
    10**6: NP_("short number", "{number}M"),
    10**3: NP_("short number", "{number}K"),
}


class Chip(NamedTuple):
    seats: tuple[int, ...]
    """The seats that own the chip. A chip of several seats is a stack, and shows their total."""
    stake: int
    off: bool = False
    """Whether the bet is out of play for now. Such a chip is drawn dark."""


Chips = Mapping[str, tuple[Chip, ...]]
"""What lies on each spot."""


class Face(NamedTuple):
    """All that decides how a chip looks."""

    size: int
    colours: tuple[Colour, ...]
    label: str
    shared: bool
    off: bool
    lost: bool

    @classmethod
    def of(cls, chip: Chip, size: int, *, lost: bool) -> "Face":
        colours = tuple(sorted(set(map(seat_colour, chip.seats))))
        label = "" if size == MARKER else short_stake(chip.stake)
        return cls(size, colours, label, shared=len(chip.seats) > 1, off=chip.off, lost=lost)


def stacked(chips: Sequence[Chip]) -> Chip:
    seats = tuple(dict.fromkeys(seat for chip in chips for seat in chip.seats))
    return Chip(seats, sum(chip.stake for chip in chips), all(chip.off for chip in chips))


def short_stake(stake: int) -> str:
    """Write a stake in about four characters, rounded down: 25, 1.5K, 12K, 2M."""
    for unit, wording in _UNITS.items():
        if stake >= unit:
            tenths = stake * 10 // unit
            figure = number(tenths / 10, 1) if tenths < 100 and tenths % 10 else str(tenths // 10)
            return pgettext("short number", wording, number=figure)
    return str(stake)


def paint_chip(canvas: Canvas, centre: Point, face: Face) -> None:
    """Paint a chip in its player's colour. A stack is white, edged with its players' colours."""
    white, *colours = (dimmed(colour) if face.lost else colour for colour in (WHITE, *face.colours))
    radius, colour = face.size / 2, white if face.shared else colours[0]
    ground, ink = (BLACK, colour) if face.off else (colour, BLACK)
    canvas.disc(centre, radius - 0.5, BLACK)
    canvas.disc(centre, radius - 2, colour)
    for notch in range(6):
        if face.shared:
            canvas.wedge(centre, radius - 2, 60 * notch, 60, colours[notch % len(colours)])
        elif not (face.off or face.lost):
            canvas.wedge(centre, radius - 2, 60 * notch, 24, white)
    canvas.disc(centre, radius * (0.56 if not face.label else 0.82 if face.off else 0.75), ground)
    if face.label:
        size = face.size * (0.68 if len(face.label) < 3 else 0.62)
        canvas.text(centre, face.label, round(size), ink, room=face.size * 0.8)


@lru_cache(maxsize=2048)
def chip_sprite(face: Face) -> Sprite:
    # Smooth edges would not show on a dim chip, and a crowd of them would swell the file.
    canvas = Canvas((face.size, face.size), scale=1 if face.lost else 3)
    paint_chip(canvas, (face.size / 2, face.size / 2), face)
    return Sprite.of(canvas.finish())
