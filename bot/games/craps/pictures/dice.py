"""Dice as cubes, and their tumble across the table."""

import math
from collections.abc import Sequence

from bot.render.canvas import Box, Canvas, Point
from bot.render.palette import MAROON, SCARLET, WHITE, blend
from bot.render.sprites import Piece, Sprite

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Each face's pips, as places in a 3 by 3 grid."""
_CIRCLE = [(math.cos(math.tau * step / 47), math.sin(math.tau * step / 47)) for step in range(48)]
_ROUNDED_SQUARE = [(math.copysign(abs(x) ** 0.2, x), math.copysign(abs(y) ** 0.2, y)) for x, y in _CIRCLE]
_SQUARE = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
_AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
_IN_FLIGHT = 104
"""A die's size as it leaves the hand. It grows to its size in the tray."""

Vector = Sequence[float]


def landing(tray: Box) -> tuple[int, list[Point]]:
    """Return the dice's size at rest in a tray, and their centres."""
    size = min(150, round(tray.height * 0.82))
    x, y = tray.centre
    return size, [(x - 0.64 * size, y), (x + 0.64 * size, y)]


def tumble(dice: tuple[int, int], tray: Box, left: float) -> list[Piece]:
    """Draw both dice as they bounce into the tray. `left` is the share of their run that is still to go."""
    rest, centres = landing(tray)
    far, pieces = left**1.7, []
    size = round(rest + (_IN_FLIGHT - rest) * min(1, 2 * far))
    for face, (x, y), bounces, tilt in zip(dice, centres, (2.6, 3.4), (-7, 9), strict=True):
        height = 290 * left * abs(math.sin(math.pi * bounces * left**1.3))
        sprite = _die(face, size, roll=round(230 * bounces * far), spin=round(tilt + 24 * tilt * far))
        pieces.append((sprite, (x - 570 * far, y - height)))
    return pieces


def _die(face: int, size: int, roll: int, spin: int) -> Sprite:
    """Draw a die that shows `face` when `roll` is 0. It is rolled about a slanted axis, then spun flat."""
    half = round(size * 0.88)
    # Nobody sees the jagged edges of a die that moves, and they make a much smaller file.
    canvas = Canvas((2 * half, 2 * half), scale=1 if roll else 3)
    axes = [_turn(_turn(_turn(axis, 1, 2, roll * 0.6), 0, 2, roll), 0, 1, spin) for axis in _AXES]
    # Opposite faces add up to seven.
    values = [*(n for n in (1, 2, 3) if n not in (face, 7 - face)), face]
    sides = [
        (value if axes[side][2] > 0 else 7 - value, side)
        for side, value in enumerate(values)
        if abs(axes[side][2]) > 0.02
    ]

    def on(
        side: int, shape: Sequence[Point], scale: float, at: Point = (0, 0), out: float = 1
    ) -> list[Point]:
        """Lay a shape on the visible face across an axis, `out` from the die's middle, as seen from above."""
        (x, y, z), (across, down) = axes[side], axes[:side] + axes[side + 1 :]
        out = math.copysign(out, z)
        return [
            (
                half + size / 2 * (x * out + u * across[0] + v * down[0]),
                half + size / 2 * (y * out + u * across[1] + v * down[1]),
            )
            for u, v in ((u * scale + at[0], v * scale + at[1]) for u, v in shape)
        ]

    for _, side in sides:
        canvas.polygon(on(side, _SQUARE, 0.92, out=0.92), MAROON)
    for value, side in sides:
        canvas.polygon(on(side, _ROUNDED_SQUARE, 1), MAROON)
        canvas.polygon(on(side, _ROUNDED_SQUARE, 0.95), blend(MAROON, SCARLET, abs(axes[side][2]) ** 0.7))
        for place in map(int, _PIPS[value]):
            pip = (place % 3 - 1) * 0.52, (place // 3 - 1) * 0.52
            canvas.polygon(on(side, _CIRCLE, 0.19, at=pip), WHITE)
    return Sprite.of(canvas.finish())


def _turn(vector: Vector, start: int, end: int, degrees: float) -> Vector:
    """Rotate a vector in the direction that takes one axis toward another."""
    turned, cos, sin = list(vector), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    turned[start] = vector[start] * cos - vector[end] * sin
    turned[end] = vector[start] * sin + vector[end] * cos
    return turned
