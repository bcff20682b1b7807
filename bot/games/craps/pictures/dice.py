"""Dice as cubes, and their tumble across the table."""

import math

import numpy as np

from bot.render.canvas import Box, Canvas, Point
from bot.render.palette import MAROON, SCARLET, WHITE, blend
from bot.render.sprites import Piece, Sprite

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Each face's pips, as places in a 3 by 3 grid."""
_CIRCLE = np.array([(math.cos(turn), math.sin(turn)) for turn in np.linspace(0, math.tau, 48)])
_ROUNDED_SQUARE = np.sign(_CIRCLE) * np.abs(_CIRCLE) ** 0.2
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_IN_FLIGHT = 104
"""A die's size as it leaves the hand. It grows to its size in the tray."""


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
    axes = _turn(0, 1, spin) @ _turn(0, 2, roll) @ _turn(1, 2, roll * 0.6)
    # Opposite faces add up to seven.
    values = [*(n for n in (1, 2, 3) if n not in (face, 7 - face)), face]
    sides = []
    for axis, value in enumerate(values):
        normal, plane = axes[:, axis], np.delete(axes, axis, 1)[:2].T
        if abs(normal[2]) > 0.02:
            sides.append((value if normal[2] > 0 else 7 - value, normal * np.sign(normal[2]), plane))

    def on(shape: np.ndarray, normal: np.ndarray, plane: np.ndarray) -> list[Point]:
        return [(x, y) for x, y in (half + size / 2 * (normal[:2] + shape @ plane)).tolist()]

    for _, normal, plane in sides:
        canvas.polygon(on(_SQUARE * 0.92, normal * 0.92, plane), MAROON)
    for value, normal, plane in sides:
        canvas.polygon(on(_ROUNDED_SQUARE, normal, plane), MAROON)
        canvas.polygon(on(_ROUNDED_SQUARE * 0.95, normal, plane), blend(MAROON, SCARLET, normal[2] ** 0.7))
        for place in map(int, _PIPS[value]):
            pip = _CIRCLE * 0.19 + np.array([place % 3 - 1, place // 3 - 1]) * 0.52
            canvas.polygon(on(pip, normal, plane), WHITE)
    return Sprite.of(canvas.finish())


def _turn(start: int, end: int, degrees: float) -> np.ndarray:
    """Return the matrix that rotates one axis toward another."""
    matrix, angle = np.eye(3), math.radians(degrees)
    matrix[start, start] = matrix[end, end] = math.cos(angle)
    matrix[end, start], matrix[start, end] = math.sin(angle), -math.sin(angle)
    return matrix
