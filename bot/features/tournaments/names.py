"""Which names the pictures' font can write."""

import unicodedata

from bot.render.canvas import font

_SIZE = 36
_IN_NO_FONT = "\U0010ffff"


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
    shape = bytes(font(_SIZE).getmask(letter))
    return any(shape) and shape != bytes(font(_SIZE).getmask(_IN_NO_FONT))
