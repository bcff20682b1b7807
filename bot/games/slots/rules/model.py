"""Slots without its players, for odds and simulations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from bot.core.bets import Choice, Decision
from bot.games.slots.rules.parsing import parse_bet
from bot.games.slots.rules.pay_table import LINES, Bet, SlotsRules, prize, resolve, winning_line
from bot.games.slots.rules.reels import REELS, STOPS, Stops


@cache
def every_result() -> tuple[Stops, ...]:
    return tuple(product(STOPS, repeat=REELS))


@cache
def line_chances() -> dict[str, Fraction]:
    ways = Counter(map(winning_line, every_result()))
    return {name: Fraction(ways[name], len(every_result())) for name in LINES}


@dataclass(frozen=True)
class SlotsModel:
    rules: SlotsRules

    @property
    def outcomes(self) -> tuple[Stops, ...]:
        return every_result()

    def advance(self, point: int | None, result: Stops) -> tuple[None, None]:
        return None, None

    def enter(self, bet: Bet, point: int | None) -> Bet:
        return bet

    def resolve(self, bet: Bet, point: int | None, result: Stops) -> Decision:
        return resolve(result, self.rules)

    def prize(self, bet: Bet) -> Decision:
        return prize(self.rules)

    def parse(self, typed: str) -> Choice[Bet]:
        return Choice.of(parse_bet(typed))

    def spell_out(self, names: Sequence[str]) -> list[str]:
        return list(names)

    def catalogue(self) -> list[Choice[Bet]]:
        return [Choice.of(Bet())]

    def example(self, payout: str) -> Choice[Bet]:
        return Choice.of(Bet())

    def payouts_of(self, choice: Choice[Bet]) -> list[str]:
        return [line for bet, _ in choice.parts for line in bet.named_lines]
