"""Craps' rule sets and payouts."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from bot.core.house import Rules
from bot.games.craps.dice import USUAL_POINTS, true_odds


def pair(number: int) -> str:
    """A number with its twin across the 7, which is as likely and pays the same: "6/8"."""
    return f"{min(number, 14 - number)}/{max(number, 14 - number)}"


_TRUE_ODDS = {pair(number): Fraction(*true_odds(number)) for number in (4, 5, 6)}

PAYOUTS = {
    "pass": Fraction(1),
    "don't pass": Fraction(1),
    "come": Fraction(1),
    "don't come": Fraction(1),
    **{f"odds {numbers}": odds for numbers, odds in _TRUE_ODDS.items()},
    **{f"don't odds {numbers}": 1 / odds for numbers, odds in _TRUE_ODDS.items()},
    "place 4/10": Fraction(9, 5),
    "place 5/9": Fraction(7, 5),
    "place 6/8": Fraction(7, 6),
    "field": Fraction(1),
    "field 2": Fraction(2),
    "field 12": Fraction(2),
}


@dataclass(frozen=True)
class RuleSet:
    about: str
    points: tuple[int, ...]


RULE_SETS = {
    "standard": RuleSet(
        "On the come-out 7 or 11 is a natural and 2, 3 or 12 is craps. Any other total is the point.",
        USUAL_POINTS,
    ),
}


@dataclass(frozen=True, kw_only=True)
class CrapsRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = PAYOUTS

    name: str = "standard"

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]

    @property
    def points(self) -> tuple[int, ...]:
        return self.rule_set.points
