"""A GIF in which a few pieces move, written patch by patch so that it is small and quick."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.felt import WHOLE
from bot.render.sprites import Piece, put

_BLINK_MS = 20
_HOLD_MS = 120_000
"""How long the last frame stays, since some viewers loop every GIF."""
_CLEAR = 255
"""The palette index that stands for transparent. No colour uses it."""

Patch = tuple[int, int, int, int]


def play_once(
    during: Image.Image, moves: Sequence[Sequence[Piece]], after: Image.Image, *, frame_ms: int, pause_ms: int
) -> bytes:
    """Show each move's pieces on `during`, pause on the last, and end on `after`.

    It also opens on `after`, for a blink, since that frame is all that a reader with animation off sees.
    """
    after = after.copy()
    after.putpalette([*(after.getpalette() or ()), *[0] * 768][:768])
    parts = GifImagePlugin.getheader(after, info={"duration": frame_ms})[0]
    parts += GifImagePlugin.getdata(after, duration=_BLINK_MS, disposal=1)
    shown = after
    for index, pieces in enumerate(moves):
        frame = during.copy()
        put(frame, *pieces)
        patch = _around([*moves[index - 1], *pieces]) if index else WHOLE.pixels()
        parts += _change(shown, frame, patch, frame_ms + pause_ms * (index == len(moves) - 1))
        shown = frame
    return b"".join([*parts, *_change(shown, after, WHOLE.pixels(), _HOLD_MS), b";"])


def _around(pieces: Sequence[Piece]) -> Patch:
    boxes = (sprite.box(centre).inset(-1).pixels() for sprite, centre in pieces)
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    _, _, width, height = WHOLE.pixels()
    return max(0, min(lefts)), max(0, min(tops)), min(width, max(rights)), min(height, max(bottoms))


def _change(old: Image.Image, new: Image.Image, patch: Patch, duration: int) -> list[bytes]:
    """Encode a GIF frame that is transparent wherever nothing changes."""
    old, new = old.crop(patch), new.crop(patch)
    indices = (Image.frombytes("L", picture.size, picture.tobytes()) for picture in (old, new))
    new.paste(_CLEAR, mask=ImageChops.difference(*indices).point([255, *[0] * 255], "1"))
    return GifImagePlugin.getdata(new, patch[:2], duration=duration, disposal=1, transparency=_CLEAR)
