"""Roulette's rule sets, and how a spin decides a bet under each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import ClassVar

from bot.core.bets import LOSES, PUSHES, Decision, wins
from bot.core.house import House, Rules
from bot.games.roulette.bets import (
    CONSECUTIVE_SPLITS,
    DOUBLE_ZERO_BETS,
    EVEN_MONEY,
    NUMBER_BETS,
    PAYOUTS,
    SINGLE_ZERO_BETS,
    Bet,
    Kind,
)
from bot.games.roulette.wheel import AMERICAN_WHEEL, SINGLE_ZERO_WHEEL


class OnZero(Enum):
    """What a zero does to an even-money bet."""

    LOSES = auto()
    HALF_BACK = auto()
    PRISON = auto()


@dataclass(frozen=True)
class RuleSet:
    about: str
    wheel: tuple[int, ...]
    bets: tuple[Bet, ...]
    on_zero: OnZero = OnZero.LOSES
    has_calls: bool = True

    @property
    def pockets(self) -> tuple[int, ...]:
        """In the order that a draw counts them: 0 to 36, then 00."""
        return (*range(37), *(pocket for pocket in self.wheel if pocket < 0))

    @property
    def has_sectors(self) -> bool:
        return self.has_calls and self.wheel == SINGLE_ZERO_WHEEL


_CLASSIC_KINDS = (Kind.STRAIGHT, Kind.DOZEN, Kind.HIGH, Kind.LOW, Kind.EVEN, Kind.ODD)

RULE_SETS = {
    "european": RuleSet(
        "One zero, with all the bets of a single-zero felt.",
        SINGLE_ZERO_WHEEL,
        NUMBER_BETS + SINGLE_ZERO_BETS,
    ),
    "classic": RuleSet(
        "One zero, which loses everything. The bets are a number from 1 to 36, "
        "a split of consecutive numbers, a dozen, high, low, even and odd.",
        SINGLE_ZERO_WHEEL,
        tuple(bet for bet in NUMBER_BETS if bet.kind in _CLASSIC_KINDS or bet in CONSECUTIVE_SPLITS),
        has_calls=False,
    ),
    "french": RuleSet(
        "One zero, with la partage: on 0, half of an even-money stake comes back.",
        SINGLE_ZERO_WHEEL,
        NUMBER_BETS + SINGLE_ZERO_BETS,
        OnZero.HALF_BACK,
    ),
    "prison": RuleSet(
        "One zero, with en prison: on 0, an even-money stake is held for the next spin; a win returns it.",
        SINGLE_ZERO_WHEEL,
        NUMBER_BETS + SINGLE_ZERO_BETS,
        OnZero.PRISON,
    ),
    "american": RuleSet(
        "Two zeros, 0 and 00, and the top line in place of the first four.",
        AMERICAN_WHEEL,
        NUMBER_BETS + DOUBLE_ZERO_BETS,
    ),
}


@dataclass(frozen=True, kw_only=True)
class RouletteRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = PAYOUTS

    name: str = "european"
    turn_seconds: int = House.turn_seconds
    countdown_seconds: int = House.countdown_seconds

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
