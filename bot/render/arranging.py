"""Where chips lie, so that none hides another's stake."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from bot.render.canvas import Box, Point
from bot.render.chips import MARKER, Chip, Chips, Face, stacked

_SIZES = (64, 56, 48)
_NARROW = 40
"""The size of a chip on a spot that is too small for any of `_SIZES`."""


class Lying(NamedTuple):
    centre: Point
    face: Face

    def hides(self, other: "Lying") -> bool:
        """Whether this chip would reach the other's stake."""
        across = abs(self.centre[0] - other.centre[0]) - 0.4 * other.face.size
        down = abs(self.centre[1] - other.centre[1]) - 0.2 * other.face.size
        return math.hypot(max(0, across), max(0, down)) < self.face.size / 2


def arrange(spots: Mapping[str, Box], chips: Chips, lost: Collection[str] = ()) -> list[Lying]:
    """Lay out the chips on these spots, from the bottom up.

    Where two spots are too close for both stakes, one gets a small, plain chip: the one that lost, or else
    the one that is later in `spots`.
    """
    full: list[Lying] = []
    small: list[Lying] = []
    for spot in sorted((spot for spot in spots if spot in chips), key=lambda spot: spot in lost):
        lying = list(_spread(spots[spot], chips[spot], lost=spot in lost))
        if any(_clash(chip, full) for chip in lying):
            small.append(Lying(spots[spot].centre, Face.of(stacked(chips[spot]), MARKER, lost=spot in lost)))
        else:
            full += lying
    return full + small


def _clash(chip: Lying, others: list[Lying]) -> bool:
    near = (other for other in others if math.dist(other.centre, chip.centre) < _SIZES[0])
    return any(chip.hides(other) or other.hides(chip) for other in near)


def _spread(box: Box, chips: tuple[Chip, ...], *, lost: bool) -> Iterator[Lying]:
    """Lay chips side by side along a spot, as large as they fit, or else as one stack."""
    length, breadth = max(box.width, box.height), min(box.width, box.height)
    sizes = [size for size in _SIZES if size <= breadth] or [_NARROW]
    if len(chips) > 1 and len(chips) * sizes[-1] > length:
        chips = (stacked(chips),)
    size = next((size for size in sizes if len(chips) * size <= length), _NARROW)
    x, y = box.centre
    for index, chip in enumerate(chips):
        along = (index - (len(chips) - 1) / 2) * size
        centre = (x + along, y) if box.width >= box.height else (x, y + along)
        yield Lying(centre, Face.of(chip, size, lost=lost))
