"""Drawing with smooth edges: everything is drawn larger, then shrunk."""

import math
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.render.palette import Colour

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def columns(self, *weights: float) -> list["Box"]:
        unit = self.width / sum(weights)
        return [
            Box(self.left + unit * sum(weights[:n]), self.top, unit * w, self.height)
            for n, w in enumerate(weights)
        ]

    def rows(self, *weights: float) -> list["Box"]:
        unit = self.height / sum(weights)
        return [
            Box(self.left, self.top + unit * sum(weights[:n]), self.width, unit * w)
            for n, w in enumerate(weights)
        ]

    def pixels(self, scale: float = 1) -> tuple[int, int, int, int]:
        return (
            round(self.left * scale),
            round(self.top * scale),
            round(self.right * scale),
            round(self.bottom * scale),
        )


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Return the point at a bearing: 0 is up, and bearings grow clockwise."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def bezier(*controls: Point, steps: int) -> list[Point]:
    """Return points along the Bézier curve that these points control."""
    degree, points = len(controls) - 1, []
    for share in (step / steps for step in range(steps + 1)):
        weights = [math.comb(degree, n) * share**n * (1 - share) ** (degree - n) for n in range(degree + 1)]
        x, y = (sum(w * point[axis] for w, point in zip(weights, controls, strict=True)) for axis in (0, 1))
        points.append((x, y))
    return points


@lru_cache(maxsize=128)
def font(size: float) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def _lettering(text: str, size: float) -> Image.Image:
    """Draw text as a mask, centred on the height of capitals, with a margin for any accent or tail."""
    width, height, baseline = math.ceil(font(size).getlength(text)), round(size), size * 0.825
    left, top, right, bottom = font(size).getbbox(text, anchor="ms")
    side = max(0, math.ceil(max(-left, right) - width / 2 - 1))
    above = max(0, math.ceil(max(-top - baseline, baseline + bottom - height)))
    mask = Image.new("L", (width + 2 * side, height + 2 * above))
    ImageDraw.Draw(mask).text((mask.width / 2, above + baseline), text, 255, font(size), "ms")
    return mask


class Canvas:
    def __init__(self, size: tuple[int, int], ground: Colour | None = None, scale: int = 3) -> None:
        self._scale = scale
        large = size[0] * scale, size[1] * scale
        self._image = Image.new("RGB", large, ground) if ground else Image.new("RGBA", large)
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def box(
        self,
        box: Box,
        fill: Colour | None = None,
        line: Colour | None = None,
        width: float = 2,
        radius: float = 0,
    ) -> None:
        """Draw a rectangle. Its outline straddles its edge, so that neighbours share one line."""
        outer = box.inset(-width / 2) if line else box
        self._draw.rounded_rectangle(
            outer.pixels(self._scale), radius * self._scale, fill, line, round(width * self._scale)
        )

    def disc(
        self, centre: Point, radius: float, fill: Colour | None, line: Colour | None = None, width: float = 2
    ) -> None:
        self._draw.ellipse(
            Box.around(centre, 2 * radius).pixels(self._scale), fill, line, round(width * self._scale)
        )

    def wedge(self, centre: Point, radius: float, bearing: float, spread: float, fill: Colour) -> None:
        start = bearing - 90 - spread / 2
        self._draw.pieslice(Box.around(centre, 2 * radius).pixels(self._scale), start, start + spread, fill)

    def line(self, points: Iterable[Point], colour: Colour, width: float = 2) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale), joint="curve")

    def polygon(self, points: Iterable[Point], fill: Colour) -> None:
        self._draw.polygon(self._scaled(points), fill)

    def text(self, centre: Point, text: str, size: float, colour: Colour, room: float = math.inf) -> None:
        """Write around a point. Text that is wider than `room` is narrowed, and keeps its height."""
        mask = _lettering(text, size * self._scale)
        if mask.width > room * self._scale:
            mask = mask.resize((int(room * self._scale), mask.height), Image.Resampling.BILINEAR)
        self._print(mask, centre, colour)

    def turned_text(self, centre: Point, text: str, size: float, colour: Colour, bearing: float) -> None:
        mask = _lettering(text, size * self._scale).rotate(-bearing, Image.Resampling.BICUBIC, expand=True)
        self._print(mask, centre, colour)

    def _print(self, mask: Image.Image, centre: Point, colour: Colour) -> None:
        self._draw.bitmap(Box.around(self._scaled([centre])[0], *mask.size).pixels()[:2], mask, colour)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]
