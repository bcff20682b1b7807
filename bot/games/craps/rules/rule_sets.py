"""Craps' rule sets and payouts."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from bot.core.marks import N_
from bot.core.settings import GuildSettings, Rules, Setting, Takes, house_rule
from bot.games.craps.rules.dice import USUAL_POINTS, true_odds


def pair(number: int) -> str:
    """Name a number with its twin across the 7, which is as likely and pays the same: "6/8"."""
    return f"{min(number, 14 - number)}/{max(number, 14 - number)}"


_TRUE_ODDS = {pair(number): Fraction(*true_odds(number)) for number in (2, 3, 4, 5, 6)}

PAYOUTS = {
    "pass": Fraction(1),
    "don't pass": Fraction(1),
    "come": Fraction(1),
    "don't come": Fraction(1),
    **{f"odds {numbers}": odds for numbers, odds in _TRUE_ODDS.items()},
    **{f"don't odds {pair(number)}": 1 / _TRUE_ODDS[pair(number)] for number in (4, 5, 6)},
    **{f"put {numbers}": Fraction(1) for numbers in _TRUE_ODDS},
    "place 2/12": Fraction(11, 2),
    "place 3/11": Fraction(11, 4),
    "place 4/10": Fraction(9, 5),
    "place 5/9": Fraction(7, 5),
    "place 6/8": Fraction(7, 6),
    **{f"buy {numbers}": odds for numbers, odds in _TRUE_ODDS.items()},
    **{f"lay {numbers}": 1 / odds for numbers, odds in _TRUE_ODDS.items()},
    "big 6/8": Fraction(1),
    "hard 4/10": Fraction(7),
    "hard 6/8": Fraction(9),
    "field": Fraction(1),
    "field 2": Fraction(2),
    "field 12": Fraction(2),
    "any seven": Fraction(4),
    "any craps": Fraction(7),
    "aces": Fraction(30),
    "ace deuce": Fraction(15),
    "yo": Fraction(15),
    "boxcars": Fraction(30),
    "hard hop": Fraction(30),
    "easy hop": Fraction(15),
    "fire 4": Fraction(24),
    "fire 5": Fraction(249),
    "fire 6": Fraction(999),
    "small": Fraction(30),
    "tall": Fraction(30),
    "all": Fraction(150),
}
TRIPLED_FIELD = {"field 12": Fraction(3)}

DONT_ODDS_MULTIPLE = 6
_ODDS_MULTIPLES = {"2/12": 3, "3/11": 3, "4/10": 3, "5/9": 4, "6/8": 5}


@dataclass(frozen=True)
class RuleSet:
    points: tuple[int, ...]
    has_dont_bets: bool = True


RULE_SETS = {
    "standard": RuleSet(USUAL_POINTS),
    "crapless": RuleSet((2, 3, *USUAL_POINTS, 11, 12), has_dont_bets=False),
}


RULE_SET = Setting(
    "craps_rules",
    Takes.CHOICE,
    "standard",
    choices=tuple(RULE_SETS),
    group=N_("Craps"),
    label=N_("Craps rule set"),
    help=N_("The rules of a new table, unless its first player picks others."),
)
SHOOTER_MUST_BET = Setting(
    "shooter_must_bet",
    Takes.SWITCH,
    default=False,
    group=N_("Craps"),
    label=N_("Shooter must bet"),
    help=N_("The shooter needs a pass or don't pass bet on the come-out."),
)
FIELD_TRIPLE = Setting(
    "field_triple",
    Takes.SWITCH,
    default=False,
    group=N_("Craps"),
    label=N_("Triple 12 in the field"),
    help=N_("A 12 pays 3:1 in the field, in place of 2:1."),
)
ODDS_MULTIPLE: Setting[int | None] = Setting(
    "odds_multiple",
    Takes.NUMBER,
    None,
    bounds=(1, 100),
    unset="3-4-5",
    group=N_("Craps"),
    label=N_("Maximum odds"),
    help=N_("How many times the flat bet a player may add in odds."),
)
BETTING_SECONDS = Setting(
    "betting_seconds",
    Takes.NUMBER,
    10,
    bounds=(0, 120),
    group=N_("Craps"),
    label=N_("Seconds to bet"),
    help=N_("How long the dice wait for bets."),
)
SHOOTER_SECONDS = Setting(
    "shooter_seconds",
    Takes.NUMBER,
    60,
    bounds=(10, 300),
    group=N_("Craps"),
    label=N_("Seconds to roll"),
    help=N_("How long a shooter may keep others waiting."),
)
HOUSE_RULES = (RULE_SET, SHOOTER_MUST_BET, FIELD_TRIPLE, ODDS_MULTIPLE, BETTING_SECONDS, SHOOTER_SECONDS)


@dataclass(frozen=True, kw_only=True)
class CrapsRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = PAYOUTS

    name: str = "standard"
    odds_multiple: int | None = house_rule(ODDS_MULTIPLE, changes_odds=False)
    shooter_must_bet: bool = house_rule(SHOOTER_MUST_BET, changes_odds=False)
    betting_seconds: int = house_rule(BETTING_SECONDS, changes_odds=False)
    shooter_seconds: int = house_rule(SHOOTER_SECONDS, changes_odds=False)

    @classmethod
    def of(cls, settings: GuildSettings, rule_set: str | None) -> Self:
        payouts = settings.payouts.get("craps", {}) | (TRIPLED_FIELD if settings[FIELD_TRIPLE] else {})
        return cls.from_settings(settings, rule_set or settings[RULE_SET], payouts)

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]

    @property
    def points(self) -> tuple[int, ...]:
        return self.rule_set.points

    def odds_multiple_on(self, number: int) -> int:
        return self.odds_multiple or _ODDS_MULTIPLES[pair(number)]
