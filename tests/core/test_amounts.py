from fractions import Fraction

import pytest

from bot.core.parsing.amounts import Most, Share, parse_amount
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("100", 100),
        ("1,000", 1000),
        ("1 000", 1000),
        ("1\N{NO-BREAK SPACE}000", 1000),
        (" $100 ", 100),
        ("1.5K", 1500),
        (".5k", 500),
        ("2m", 2_000_000),
        ("1,000,000,000,000", 10**12),
        ("25%", Share(Fraction(1, 4))),
        ("12.5 %", Share(Fraction(1, 8))),
        ("Half", Share(Fraction(1, 2))),
        ("ALL", Share(Fraction(1))),
        ("max", Most()),
        ("full", Most()),
        ("1e3", 1000),
        ("forty-two", 42),
        ("a hundred and five", 105),
        ("two thousand five hundred", 2500),
        ("5 hundred", 500),
        ("a dime", 10),
        ("three quarters", 75),
        ("2 grand", 2000),
        ("7 bucks", 7),
        ("7$", 7),
        ("half of my chips", Share(Fraction(1, 2))),
        ("ten percent", Share(Fraction(1, 10))),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, amount):
    assert parse_amount(typed) == amount


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "at least 1"),
        ("-5", "negative"),
        ("2.5", "not a whole number"),
        ("1.0005k", "not a whole number"),
        ("1.000", "could mean 1 or 1,000"),
        ("1,5", "not an amount"),
        ("1,000 000", "not an amount"),
        ("1e99", "too large"),
        ("five six", "not an amount"),
        ("10²", "not an amount"),
        ("", "not an amount"),
        ("k", "not an amount"),
        ("101%", "at most 100"),
        ("0%", "above 0"),
        ("hlaf", "Did you mean `half`"),
        ("9" * 5000, "too long"),
    ],
)
def test_other_text_is_refused_with_its_cause(typed, cause):
    with refused(cause):
        parse_amount(typed)


def test_zero_is_an_amount_only_where_it_is_allowed():
    assert parse_amount("0", allow_zero=True) == 0
