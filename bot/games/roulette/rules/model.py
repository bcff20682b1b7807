"""Roulette without its players, for odds and simulations."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.bets import Choice, Decision
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.calls import SECTORS, SNAKE, finale, neighbours
from bot.games.roulette.rules.parsing import parse_bet
from bot.games.roulette.rules.rule_sets import RouletteRules, prize, resolve


@dataclass(frozen=True)
class RouletteModel:
    rules: RouletteRules

    @property
    def outcomes(self) -> tuple[int, ...]:
        return self.rules.rule_set.pockets

    def advance(self, point: int | None, result: int) -> tuple[None, None]:
        return None, None

    def enter(self, bet: Bet, point: int | None) -> Bet:
        return bet

    def heeds_point(self, bet: Bet) -> bool:
        return False

    def resolve(self, bet: Bet, point: int | None, result: int) -> Bet | Decision:
        return resolve(bet, result, self.rules)

    def prize(self, bet: Bet) -> Decision:
        return prize(bet, self.rules)

    def parse(self, typed: str) -> Choice[Bet]:
        return parse_bet(typed, self.rules)

    def spell_out(self, names: Sequence[str]) -> list[str]:
        return list(names)

    def catalogue(self) -> list[Choice[Bet]]:
        rule_set = self.rules.rule_set
        choices = [choice for payout in self.rules.USUAL_PAYOUTS if (choice := self.example(payout))]
        if rule_set.has_sectors:
            choices += SECTORS.values()
        if rule_set.has_calls:
            choices += [neighbours(17, rule_set.wheel), finale(7), SNAKE]
        return choices

    def example(self, payout: str) -> Choice[Bet] | None:
        bets = (bet for bet in self.rules.rule_set.bets if bet.payout == payout)
        return next((Choice(payout, ((bet, 1),)) for bet in bets), None)

    def payouts_of(self, choice: Choice[Bet]) -> list[str]:
        return list(dict.fromkeys(bet.payout for bet, _ in choice.parts))
