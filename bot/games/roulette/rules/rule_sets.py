"""Roulette's rule sets, and how a spin decides a bet under each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from bot.core.bets import LOSES, PUSHES, Decision, wins
from bot.core.marks import N_
from bot.core.settings import GuildSettings, Rules, Setting, Takes, house_rule
from bot.games.roulette.rules.bets import (
    CONSECUTIVE_SPLITS,
    DOUBLE_ZERO_BETS,
    EVEN_MONEY,
    NUMBER_BETS,
    PAYOUTS,
    SINGLE_ZERO_BETS,
    Bet,
    Kind,
)
from bot.games.roulette.rules.wheel import AMERICAN_WHEEL, SINGLE_ZERO_WHEEL


class OnZero(Enum):
    """What a zero does to an even-money bet."""

    LOSES = auto()
    HALF_BACK = auto()
    PRISON = auto()


@dataclass(frozen=True)
class RuleSet:
    wheel: tuple[int, ...]
    bets: tuple[Bet, ...]
    on_zero: OnZero = OnZero.LOSES
    has_calls: bool = True

    @property
    def pockets(self) -> tuple[int, ...]:
        """The pockets in the order that a draw counts them: 0 to 36, then 00."""
        return (*range(37), *(pocket for pocket in self.wheel if pocket < 0))

    @cached_property
    def kinds(self) -> set[Kind]:
        return {bet.kind for bet in self.bets}

    @property
    def has_sectors(self) -> bool:
        return self.has_calls and self.wheel == SINGLE_ZERO_WHEEL


_CLASSIC_KINDS = (Kind.STRAIGHT, Kind.DOZEN, Kind.HIGH, Kind.LOW, Kind.EVEN, Kind.ODD)

RULE_SETS = {
    "european": RuleSet(SINGLE_ZERO_WHEEL, NUMBER_BETS + SINGLE_ZERO_BETS),
    "classic": RuleSet(
        SINGLE_ZERO_WHEEL,
        tuple(bet for bet in NUMBER_BETS if bet.kind in _CLASSIC_KINDS or bet in CONSECUTIVE_SPLITS),
        has_calls=False,
    ),
    "french": RuleSet(SINGLE_ZERO_WHEEL, NUMBER_BETS + SINGLE_ZERO_BETS, OnZero.HALF_BACK),
    "prison": RuleSet(SINGLE_ZERO_WHEEL, NUMBER_BETS + SINGLE_ZERO_BETS, OnZero.PRISON),
    "american": RuleSet(AMERICAN_WHEEL, NUMBER_BETS + DOUBLE_ZERO_BETS),
}


class Mode(StrEnum):
    TURNS = "turns"
    SHARED = "shared"


MODE: Setting[str | None] = Setting(
    "mode",
    Takes.CHOICE,
    None,
    choices=tuple(map(str, Mode)),
    unset="auto",
    group=N_("Roulette"),
    label=N_("Roulette mode"),
    help=N_("Take turns, or share each spin. Auto takes turns until five play."),
)
RULE_SET = Setting(
    "roulette_rules",
    Takes.CHOICE,
    "european",
    choices=tuple(RULE_SETS),
    group=N_("Roulette"),
    label=N_("Roulette rule set"),
    help=N_("The rules of a new table, unless its first player picks others."),
)
LOCK_MODE = Setting(
    "lock_mode",
    Takes.SWITCH,
    default=False,
    group=N_("Roulette"),
    label=N_("Lock the mode"),
    help=N_("Stops players from opening a table in another mode."),
)
TURN_SECONDS = Setting(
    "turn_seconds",
    Takes.NUMBER,
    60,
    bounds=(10, 300),
    group=N_("Roulette"),
    label=N_("Seconds for a turn"),
    help=N_("How long a player has to bet and spin."),
)
COUNTDOWN_SECONDS = Setting(
    "countdown_seconds",
    Takes.NUMBER,
    30,
    bounds=(5, 300),
    group=N_("Roulette"),
    label=N_("Seconds of countdown"),
    help=N_("The time from a shared table's first bet to its spin."),
)
HOUSE_RULES = (MODE, RULE_SET, LOCK_MODE, TURN_SECONDS, COUNTDOWN_SECONDS)


@dataclass(frozen=True, kw_only=True)
class RouletteRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = PAYOUTS

    name: str = "european"
    turn_seconds: int = house_rule(TURN_SECONDS, changes_odds=False)
    countdown_seconds: int = house_rule(COUNTDOWN_SECONDS, changes_odds=False)

    @classmethod
    def of(cls, settings: GuildSettings, rule_set: str | None) -> Self:
        payouts = settings.payouts.get("roulette", {})
        return cls.from_settings(settings, rule_set or settings[RULE_SET], payouts)

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]


def prize(bet: Bet, rules: RouletteRules) -> Decision:
    return wins(rules.pays(bet.payout))


def resolve(bet: Bet, pocket: int, rules: RouletteRules) -> Bet | Decision:
    """Decide a bet on a spin, or give the state in which it stands for the next."""
    if pocket in bet.pockets:
        return PUSHES if bet.in_prison else prize(bet, rules)
    if pocket == 0 and bet.kind in EVEN_MONEY:
        if rules.rule_set.on_zero is OnZero.HALF_BACK:
            return Decision(returned=Fraction(1, 2))
        if rules.rule_set.on_zero is OnZero.PRISON:
            return replace(bet, in_prison=True)
    return LOSES
