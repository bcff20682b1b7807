"""Amounts as people type them: 100, 1,000, $5, 1.5k, 25%, half, all, max."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from bot.core.chips import RICHEST_BETTOR
from bot.core.parsing.names import fold, nearest
from bot.core.refusal import Refusal

LONGEST_AMOUNT = 40
LARGEST_AMOUNT = RICHEST_BETTOR

_SHARES = {"all": Fraction(1), "all in": Fraction(1), "all-in": Fraction(1), "half": Fraction(1, 2)}
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
_NUMBER = re.compile(
    r"\$? ?(?P<digits>[0-9]*|[1-9][0-9]{0,2}(?P<mark>[, ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?P<decimals>\.[0-9]+)? ?(?P<unit>[kmbt%])?(?: chips?)?"
)


@dataclass(frozen=True, slots=True)
class Share:
    """A part of whatever is on hand."""

    part: Fraction


@dataclass(frozen=True, slots=True)
class Most:
    """The most that the command allows."""


@dataclass(frozen=True, slots=True)
class Chip:
    """A button's stake: the player's chip size, which the service fills in, raised to what the bet takes."""

    size: int = 0


Amount = int | Share | Most


@lru_cache(maxsize=1_024)
def parse_amount(typed: str, *, allow_zero: bool = False) -> Amount:
    """Read an amount, or refuse it with the reason."""
    if len(typed) > LONGEST_AMOUNT:
        raise Refusal("amount_too_long", typed=typed)
    text = fold(typed)
    if text in _SHARES:
        return Share(_SHARES[text])
    if text in ("max", "maximum"):
        return Most()
    match = _NUMBER.fullmatch(text)
    if not match or not (match["digits"] or match["decimals"]):
        raise _not_an_amount(typed, text)
    value = Fraction(re.sub("[, ]", "", match["digits"]) + (match["decimals"] or ""))
    if match["unit"] == "%":
        if not 0 < value <= 100:
            raise Refusal("percentage_out_of_range", typed=typed)
        return Share(value / 100)
    if match["unit"]:
        value *= _SCALES[match["unit"]]
    elif re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", match["digits"] + (match["decimals"] or "")):
        raise Refusal(
            "amount_with_dot",
            typed=typed,
            small=float(value),
            large=int(value * 1000),
            try_amount=str(int(value * 1000)),
        )
    if value > LARGEST_AMOUNT:
        raise Refusal("amount_too_large", typed=typed, most=LARGEST_AMOUNT)
    if value.denominator != 1:
        raise Refusal("amount_not_whole", typed=typed, whole=int(value) + 1, try_amount=str(int(value) + 1))
    if value == 0 and not allow_zero:
        raise Refusal("amount_zero")
    return int(value)


def parse_number(typed: str | None) -> int | None:
    """Read the number that names something, such as `12` or `#12`."""
    if typed is None:
        return None
    if not re.fullmatch("#?[0-9]{1,15}", digits := typed.strip().replace(",", "")):
        raise Refusal("not_a_number", typed=typed)
    return int(digits.lstrip("#"))


def amount_of(amount: Amount, *, on_hand: int, most: int) -> int:
    """Turn an amount into a number. Shares round down."""
    match amount:
        case Share(part):
            return int(on_hand * part)
        case Most():
            return most
        case _:
            return amount


def _not_an_amount(typed: str, text: str) -> Refusal:
    if re.match(r"\$?-\$?[0-9]", text):
        return Refusal("amount_negative", typed=typed)
    if guess := nearest(text, ("all", "half", "max")):
        return Refusal("amount_misspelt", typed=typed, guess=guess, try_amount=guess)
    return Refusal("not_an_amount", typed=typed)
