"""Bets on a number against the 7. They stay up after a win."""

from bot.core.bets import LOSES, Decision, wins
from bot.games.craps.bets import Bet
from bot.games.craps.dice import Throw
from bot.games.craps.kinds.base import BetKind
from bot.games.craps.rules import CrapsRules, pair


class Place(BetKind):
    """The number before a 7."""

    off_on_come_out = True

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        if throw.total not in (bet.number, 7) or self.is_off(bet, point):
            return bet
        return self.prize(bet, rules) if self.wins_on(throw) else LOSES

    def wins_on(self, throw: Throw) -> bool:
        """Whether a throw of the bet's number, or of a 7, wins."""
        return throw.total != 7

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        return rules.points

    def payout(self, bet: Bet) -> str:
        assert bet.number is not None
        return f"{bet.kind} {pair(bet.number)}"

    def prize(self, bet: Bet, rules: CrapsRules) -> Decision:
        return wins(rules.pays(self.payout(bet)), stays_up=True)
