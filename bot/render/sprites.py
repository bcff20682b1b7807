"""Small pictures that are drawn once, and pasted from then on."""

from typing import NamedTuple

from PIL import Image

from bot.render.canvas import Box, Point
from bot.render.palette import indexed


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, drawing: Image.Image) -> "Sprite":
        """Make a sprite of a drawing on a clear ground. A palette cannot blend, so its edge is hard."""
        return cls(indexed(drawing), drawing.getchannel("A").point([0] * 128 + [255] * 128, "1"))

    def box(self, centre: Point) -> Box:
        return Box.around(centre, *self.image.size)


Piece = tuple[Sprite, Point]
"""A sprite, and where its centre lies."""


def put(picture: Image.Image, *pieces: Piece) -> None:
    for sprite, centre in pieces:
        picture.paste(sprite.image, sprite.box(centre).pixels()[:2], sprite.mask)
