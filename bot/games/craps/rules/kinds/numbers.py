"""Bets on a number against the 7. They stay up after a win."""

from fractions import Fraction

from bot.core.bets import LOSES, Decision, wins
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.kinds.base import BetKind, by_number
from bot.games.craps.rules.rule_sets import CrapsRules

COMMISSION = Fraction(5, 100)


class Place(BetKind):
    """A bet that its number comes before a 7."""

    off_on_come_out = True
    can_be_called = True

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        if throw.total not in (bet.number, 7) or self.is_off(bet, point):
            return bet
        return self.prize(bet, rules) if self.wins_on(throw) else LOSES

    def wins_on(self, throw: Throw) -> bool:
        """Whether a throw of the bet's number, or of a 7, wins."""
        return throw.total != 7

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        return rules.points

    def payouts(self, bet: Bet) -> tuple[str, ...]:
        return by_number(bet.kind, bet)

    def prize(self, bet: Bet, rules: CrapsRules) -> Decision:
        pays = rules.pays(self.payouts(bet)[0])
        return wins(pays, commission=self.commission(pays), stays_up=True)

    def commission(self, pays: Fraction) -> Fraction:
        """Return what the house keeps from a win, for each chip staked."""
        return Fraction(0)


class Buy(Place):
    def commission(self, pays: Fraction) -> Fraction:
        return COMMISSION


class Lay(Place):
    """A bet that a 7 comes before its number."""

    off_on_come_out = False

    def wins_on(self, throw: Throw) -> bool:
        return throw.total == 7

    def commission(self, pays: Fraction) -> Fraction:
        return COMMISSION * pays


class Big(Place):
    off_on_come_out = False

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        return 6, 8


class Hardway(Place):
    """A bet that its number comes as a pair, before a 7 and before it comes any other way."""

    any_size = True

    def wins_on(self, throw: Throw) -> bool:
        return throw.is_hard

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        return 4, 6, 8, 10
