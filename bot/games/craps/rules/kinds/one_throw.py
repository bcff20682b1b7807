"""Bets that the next throw decides."""

from dataclasses import dataclass

from bot.core.bets import LOSES, Decision, wins
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dice import THROWS, Throw
from bot.games.craps.rules.kinds.base import BetKind
from bot.games.craps.rules.rule_sets import CrapsRules

FIELD_TOTALS = (2, 3, 4, 9, 10, 11, 12)


class Field(BetKind):
    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        if throw.total in (2, 12):
            return wins(rules.pays(f"field {throw.total}"))
        return self.prize(bet, rules) if throw.total in FIELD_TOTALS else LOSES

    def payouts(self, bet: Bet) -> tuple[str, ...]:
        return "field", "field 2", "field 12"


@dataclass(frozen=True)
class Proposition(BetKind):
    totals: tuple[int, ...]
    any_size = True

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        return self.prize(bet, rules) if throw.total in self.totals else LOSES


class Hop(BetKind):
    """A bet that the next throw shows exactly two faces, in either order."""

    any_size = True

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        return self.prize(bet, rules) if min(throw) * 10 + max(throw) == bet.number else LOSES

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        return tuple(low * 10 + high for low, high in THROWS if low <= high and 4 <= low + high <= 10)

    def payouts(self, bet: Bet) -> tuple[str, ...]:
        assert bet.number is not None
        return ("hard hop" if Throw(*divmod(bet.number, 10)).is_hard else "easy hop",)
