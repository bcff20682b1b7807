"""Balances as spreadsheets write them."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from bot.core.chips import WALLET_CAP
from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import LONGEST_NUMBER, looks_like_id, text_of
from bot.features.imports.readers.rows import Where

_PLAIN = str.maketrans({"−": "-"} | {chr(ord("\N{FULLWIDTH DIGIT ZERO}") + n): str(n) for n in range(10)})
_SPACES = re.compile(r"(?<=[0-9])[\s'’_](?=[0-9]{3}(?![0-9]))")
_DRESSING = re.compile(r"^'|[\s$€£¥]|chips?$")
_WHOLE = r"[0-9]{1,30}|[1-9][0-9]{0,2}(?:X[0-9]{2,3}){0,9}X[0-9]{3}"
_NUMBERS = {
    thousands: re.compile(
        rf"(?P<whole>{_WHOLE.replace('X', re.escape(thousands))})(?:{re.escape(decimal)}(?P<part>[0-9]*))?"
    )
    for thousands, decimal in (",.", ".,")
}
_DASH = re.compile(r"[-–—]\?*")
"""How the accounting format writes 0."""
_AMOUNT = re.compile(r"(?![0-9]+\.[0-9]{1,2}\.)\W*[0-9][0-9.,]*(?:e[-+]?[0-9]+)?[^0-9]*")
"""One number, with any sign or unit. A date such as 1.5.2024 is not one."""


def looks_like_amount(cell: object) -> bool:
    """Return whether a cell may be meant as chips, even if it cannot be read, such as `2.5k`."""
    text = _bare(text_of(cell)[:LONGEST_NUMBER])
    return bool(_AMOUNT.fullmatch(text) or _DASH.fullmatch(text)) and not looks_like_id(cell)


def thousands_mark(cells: Iterable[str], separator: str) -> tuple[str, bool]:
    """Return a column's thousands separator, "," or ".", and whether its own values prove that."""
    for cell in cells:
        if "," in cell or "." in cell:
            fits = [mark for mark, number in _NUMBERS.items() if number.fullmatch(_bare(cell).strip("-+()"))]
            if len(fits) == 1:
                return fits[0], True
    return "." if separator == ";" else ",", False


def balance_of(cell: str, mark: str, where: Where, *, proven: bool) -> int | Fraction | float:
    """Return a cell's exact value, which is a float only if it is infinite."""
    if cell.isascii() and cell.isdigit() and len(cell) <= 30:
        return int(cell)
    text = _bare(cell)
    if _DASH.fullmatch(text):
        return 0
    signed = re.fullmatch(r"\((.*)\)|-(.*)|(.*)-|\+?(.*)", text)
    assert signed is not None
    sign, digits = 1 if signed.lastindex == 4 else -1, signed[signed.lastindex or 0]
    if digits in ("inf", "infinity", "∞"):
        return sign * math.inf
    match = _NUMBERS[mark].fullmatch(digits)
    if match is None:
        return sign * _scientific(digits, cell, where)
    part = match["part"] or ""
    if not proven and len(part) == 3 and len(match["whole"]) <= 3 and int(match["whole"]):
        raise Refusal("import.balance_ambiguous", where=where, cell=cell)
    return sign * Fraction(f"{match['whole'].replace(mark, '')}.{part}")


def _scientific(digits: str, cell: str, where: Where) -> Fraction:
    """Read a number such as `2.500E+03`. Refuse one such as `1.25E+06`, which may have lost digits."""
    if not re.fullmatch(r"[0-9]{1,30}(?:[.,][0-9]{0,30})?e[-+]?[0-9]{1,3}", digits):
        raise Refusal("import.balance_unlike", where=where, cell=cell)
    number = Decimal(digits.replace(",", "."))
    if 0 < number <= WALLET_CAP and int(number.as_tuple().exponent) > 0:
        raise Refusal("import.balance_rounded", where=where, cell=cell)
    return Fraction(number)


def _bare(cell: str) -> str:
    return _DRESSING.sub("", _SPACES.sub("", cell.lower().translate(_PLAIN)))
