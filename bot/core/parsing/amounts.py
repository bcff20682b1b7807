"""Amounts as people type them: 100, 1,000, $5, 1.5k, 25%, half, all, max, fifty, a nickel."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from bot.core.chips import RICHEST_BETTOR
from bot.core.parsing.names import fold, nearest
from bot.core.parsing.numbers import in_digits
from bot.core.refusal import Refusal

LONGEST_AMOUNT = 40
LARGEST_AMOUNT = RICHEST_BETTOR

LEAST = "min"
"""The amount that stands for a bet's minimum. No other command takes it."""

_MINE = "(?:chips|stack|money|balance|wallet|bankroll)"
_OF_MINE = rf"(?:(?: of)?(?: my)? {_MINE}| of it)?"
_WORDS = {
    "all": re.compile(rf"all{_OF_MINE}|all[ -]?in|it all|everything|(?:the )?(?:rest|lot){_OF_MINE}"),
    "half": re.compile(rf"half{_OF_MINE}"),
    # Without "of", a quarter is a chip of 25.
    "25%": re.compile(rf"1 quarter of (?:my )?{_MINE}"),
    "75%": re.compile(rf"3 quarters of (?:my )?{_MINE}"),
    "max": re.compile(r"(?:the )?(?:table )?(?:max|maximum|limit)(?: bet)?|full"),
    LEAST: re.compile(r"(?:the )?(?:table )?(?:min|minimum)(?: bet)?"),
}
_SHARES = {"all": Fraction(1), "half": Fraction(1, 2)}
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
_COINS = {
    **dict.fromkeys(("chip", "buck", "dollar"), 1),
    "nickel": 5,
    "dime": 10,
    "quarter": 25,
    "hundred": 100,
    "grand": 10**3,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
_SCALES |= _COINS | {f"{coin}s": value for coin, value in _COINS.items()}
_ONE_COIN = re.compile(rf"^(?:an? |(?!chip))(?=(?:{'|'.join(_COINS)}|chips)\b)")
_NUMBER = re.compile(
    r"\$? ?(?P<digits>[0-9]*|[1-9][0-9]{0,2}(?P<mark>[, ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?P<decimals>\.[0-9]+)?(?P<power>e[0-9]{1,2})?"
    rf" ?(?:(?P<unit>{'|'.join(_SCALES)})|(?P<percent>%|percent){_OF_MINE})?(?: chips?| bucks| dollars| ?\$)?"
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
    """A tapped chip, which is raised to what the bet takes. With no size, it is the player's chip size."""

    size: int = 0


Amount = int | Share | Most


@lru_cache(maxsize=1_024)
def parse_amount(typed: str, *, allow_zero: bool = False) -> Amount:
    """Read an amount, or refuse it with the reason."""
    if len(typed) > LONGEST_AMOUNT:
        raise Refusal("amount_too_long", typed=typed)
    text = _plain(typed)
    if text in _SHARES:
        return Share(_SHARES[text])
    if text == "max":
        return Most()
    match = _NUMBER.fullmatch(text)
    if not match or not (match["digits"] or match["decimals"]):
        raise _not_an_amount(typed, text)
    value = Fraction(re.sub("[, ]", "", match["digits"]) + (match["decimals"] or "") + (match["power"] or ""))
    if match["percent"]:
        if not 0 < value <= 100:
            raise Refusal("percentage_out_of_range", typed=typed)
        return Share(value / 100)
    scale = _SCALES.get(match["unit"], 1)
    value *= scale
    if scale == 1 and re.match(r"\$? ?[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9e])", text):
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


def is_amount(typed: str) -> bool:
    """Return whether a bet could take this amount. It is quick for text that is nothing like one."""
    text = _plain(typed)
    if text in _WORDS or not _NUMBER.fullmatch(text):
        return text in _WORDS
    try:
        parse_amount(typed)
    except Refusal:
        return False
    return True


def is_share(typed: str) -> bool:
    return is_amount(typed) and _plain(typed) != LEAST and isinstance(parse_amount(typed), Share)


def is_share_of_chips(typed: str) -> bool:
    """Return whether the words say outright that the share is of the player's chips: "half my stack"."""
    return bool(re.search(rf" {_MINE}$", typed)) and is_share(typed)


def plain_amount(typed: str) -> str:
    """Write an amount in its plainest words: "a nickel" is "5", and "all in" is "all"."""
    text = _plain(typed)
    return (
        str(amount)
        if is_amount(typed) and text != LEAST and isinstance(amount := parse_amount(typed), int)
        else text
    )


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


def _plain(typed: str) -> str:
    text = _ONE_COIN.sub("1 ", in_digits(fold(typed)))
    return next((word for word, ways in _WORDS.items() if ways.fullmatch(text)), text)


def _not_an_amount(typed: str, text: str) -> Refusal:
    if re.match(r"\$?-\$?[0-9]", text):
        return Refusal("amount_negative", typed=typed)
    if guess := nearest(text, ("all", "half", "max")):
        return Refusal("amount_misspelt", typed=typed, guess=guess, try_amount=guess)
    return Refusal("not_an_amount", typed=typed)
