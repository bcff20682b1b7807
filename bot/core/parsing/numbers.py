"""Numbers that are written in words."""

import re

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {
    **{word: value for value, word in enumerate(("zero", *_UNITS, *_TEENS, "nineteen"))},
    **{word: 10 * value for value, word in enumerate(_TENS, 2)},
}
_SCALES = {"thousand": 10**3, "million": 10**6}

_SMALL = rf"(?:(?:{'|'.join(_TENS)})[ -](?:{'|'.join(_UNITS)})|{'|'.join(_VALUES)})\b"
# After digits, as in "5 hundred", a scale is the amount's unit and no number of its own.
_HUNDREDS = rf"(?:(?:{_SMALL} |a |(?<![0-9] ))hundred\b(?: (?:and )?{_SMALL})?|{_SMALL})"
_THOUSANDS = rf"(?:(?:{_HUNDREDS}|a) thousand\b(?: (?:and )?{_HUNDREDS})?|{_HUNDREDS})"
_NUMBER = re.compile(rf"\b(?:(?:{_HUNDREDS}|a) million\b(?: (?:and )?{_THOUSANDS})?|{_THOUSANDS})")
_HALVES = {"hundred": "50", "thousand": "500", "grand": "500", "million": "500000"}
_HALF_OF = re.compile(rf"\bhalf (?:of )?a ({'|'.join(_HALVES)})\b(?! (?:thousand|grand|million))")


def in_digits(folded: str) -> str:
    """Write each number in digits: "twenty-five on seventeen" becomes "25 on 17"."""
    whole = _HALF_OF.sub(lambda match: _HALVES[match[1]], folded)
    return _NUMBER.sub(lambda match: str(_value(match[0])), whole)


def _value(number: str) -> int:
    total = group = 0
    for word in re.split("[ -]", number):
        if word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        elif word == "hundred":
            group = (group or 1) * 100
        else:
            group += _VALUES.get(word, 0)
    return total + group
