"""Discord IDs as files write them, and as spreadsheets and JavaScript spoil them."""

import re
from decimal import Decimal

from bot.core.refusal import Refusal
from bot.features.imports.readers.rows import Where, looks_rounded

SHORTEST_ID = 17
LONGEST_NUMBER = 100

_PROTECTED = re.compile(r"<@!?([0-9]+)>|'([0-9]+)|=\"([0-9]+)\"")
_EXPONENT = re.compile(r"[0-9.,]+[eE]\+?[0-9]+")
_ROUNDED_ID = re.compile(r"[0-9.,]+[eE]\+?0?1[5-8]")
_DRESSING = re.compile(r"[.,]0{1,2}$|[,.\s'’]")
_ID = re.compile("[1-9][0-9]{16,18}")
_JOINED = re.compile(f"({_ID.pattern})[-_:/]({_ID.pattern})")


def text_of(cell: object) -> str:
    """Return a cell as text. A list or a mapping gives none, as it may be too large to print."""
    return str(cell).strip() if isinstance(cell, str | int | float) else ""


def looks_like_id(cell: object) -> bool:
    typed = text_of(cell)[:LONGEST_NUMBER]
    return bool(_ID.search(_DRESSING.sub("", typed)) or _ROUNDED_ID.fullmatch(typed)) and not re.fullmatch(
        "[0-9a-f]{24}", typed
    )


def is_id(cell: object) -> bool:
    """Return whether a cell is one ID and nothing else, even a rounded one."""
    typed = text_of(cell)[:LONGEST_NUMBER]
    whole = (
        _ID.fullmatch(_DRESSING.sub("", typed)) or _PROTECTED.fullmatch(typed) or _EXPONENT.fullmatch(typed)
    )
    return bool(whole) and looks_like_id(typed)


def joined_ids(cell: object) -> tuple[str, ...]:
    """Return the two IDs of a key such as `SERVER-USER`. Other cells give none."""
    match = _JOINED.fullmatch(text_of(cell))
    return match.groups() if match else ()


def digits_of(cell: object, where: Where) -> str:
    """Strip the quotes, separators or mention from an ID. The result is not checked to be one."""
    typed = text_of(cell)
    if len(typed) > LONGEST_NUMBER:
        raise Refusal("import.cell_too_long", where=where, number=typed)
    if typed.isdigit():
        return typed
    if protected := _PROTECTED.fullmatch(typed):
        return protected[protected.lastindex or 0]
    if _EXPONENT.fullmatch(typed):
        raise Refusal("import.id_rounded", where=where, typed=typed)
    return _DRESSING.sub("", typed)


def user_id_of(cell: object, where: Where) -> int:
    digits = digits_of(cell, where)
    if not _ID.fullmatch(digits) or int(digits) >= 2**63:
        raise Refusal("import.not_a_user_id", where=where, typed=text_of(cell))
    return int(digits)


def may_be_rounded(cell: object, user_id: int) -> bool:
    if isinstance(cell, int):
        # JavaScript keeps a number as a float, and writes the fewest digits that give that float back.
        return looks_rounded(user_id) or Decimal(repr(float(user_id))) == user_id
    return looks_rounded(user_id) and not _PROTECTED.fullmatch(text_of(cell))
