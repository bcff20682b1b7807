"""Roulette's rule sets, and how a spin decides a bet under each."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from bot.core.bets import LOSES, Decision, wins
from bot.core.house import Rules
from bot.games.roulette.bets import CONSECUTIVE_SPLITS, NUMBER_BETS, PAYOUTS, SINGLE_ZERO_BETS, Bet, Kind
from bot.games.roulette.wheel import SINGLE_ZERO_WHEEL


@dataclass(frozen=True)
class RuleSet:
    about: str
    wheel: tuple[int, ...]
    bets: tuple[Bet, ...]


_CLASSIC_KINDS = (Kind.STRAIGHT, Kind.DOZEN, Kind.HIGH, Kind.LOW, Kind.EVEN, Kind.ODD)

RULE_SETS = {
    "european": RuleSet(
        "One zero, and every bet on the felt.", SINGLE_ZERO_WHEEL, NUMBER_BETS + SINGLE_ZERO_BETS
    ),
    "classic": RuleSet(
        "One zero, which loses everything. The bets are a number from 1 to 36, "
        "a split of consecutive numbers, a dozen, high, low, even and odd.",
        SINGLE_ZERO_WHEEL,
        tuple(bet for bet in NUMBER_BETS if bet.kind in _CLASSIC_KINDS or bet in CONSECUTIVE_SPLITS),
    ),
}


@dataclass(frozen=True, kw_only=True)
class RouletteRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = PAYOUTS

    name: str = "european"

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]


def prize(bet: Bet, rules: RouletteRules) -> Decision:
    return wins(rules.pays(bet.payout))


def resolve(bet: Bet, pocket: int, rules: RouletteRules) -> Bet | Decision:
    """Decide a bet on a spin, or give the state in which it stands for the next."""
    return prize(bet, rules) if pocket in bet.pockets else LOSES
