"""Bets that the next throw decides."""

from bot.core.bets import LOSES, Decision, wins
from bot.games.craps.bets import Bet
from bot.games.craps.dice import Throw
from bot.games.craps.kinds.base import BetKind
from bot.games.craps.rules import CrapsRules

FIELD_TOTALS = (2, 3, 4, 9, 10, 11, 12)


class Field(BetKind):
    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        if throw.total in (2, 12):
            return wins(rules.pays(f"field {throw.total}"))
        return self.prize(bet, rules) if throw.total in FIELD_TOTALS else LOSES
