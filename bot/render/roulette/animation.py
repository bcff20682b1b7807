"""A GIF in which only a ball moves, written patch by patch so that it is small and quick."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.canvas import Box, Point
from bot.render.felt import put

_FRAME_MS = 50
_BLINK_MS = 20
_HOLD_MS = 120_000
"""For viewers that loop every GIF, asked to or not."""
_CLEAR = 255
"""An index that the palette leaves free."""


def roll_ball(
    during: Image.Image, after: Image.Image, ball: tuple[Image.Image, Image.Image], path: Sequence[Point]
) -> bytes:
    """Show `after` for a blink, the ball along its path on `during`, and `after` with the ball at rest."""
    after, frame = after.copy(), during.copy()
    put(after, ball, path[-1])
    after.putpalette([*(after.getpalette() or ()), *[0] * 768][:768])
    parts = GifImagePlugin.getheader(after, info={"duration": _FRAME_MS})[0]
    parts += GifImagePlugin.getdata(after, duration=_BLINK_MS, disposal=1)
    parts += _change(after, frame, _FRAME_MS)
    for before, now in zip([path[0], *path], path, strict=False):
        middle = (before[0] + now[0]) / 2, (before[1] + now[1]) / 2
        width, height = (abs(before[axis] - now[axis]) + ball[0].width + 4 for axis in (0, 1))
        patch = Box.around(middle, width, height).pixels()
        old = frame.crop(patch)
        frame.paste(during.crop(patch), patch)
        put(frame, ball, now)
        parts += _change(old, frame.crop(patch), _FRAME_MS, patch[:2])
    return b"".join([*parts, *_change(frame, after, _HOLD_MS), b";"])


def _change(old: Image.Image, new: Image.Image, duration: int, at: tuple[int, int] = (0, 0)) -> list[bytes]:
    """A frame that is clear wherever nothing changes."""
    indices = (Image.frombytes("L", picture.size, picture.tobytes()) for picture in (old, new))
    frame = new.copy()
    frame.paste(_CLEAR, mask=ImageChops.difference(*indices).point([255, *[0] * 255], "1"))
    return GifImagePlugin.getdata(frame, at, duration=duration, disposal=1, transparency=_CLEAR)
