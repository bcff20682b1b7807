"""Slots without its players, for odds and simulations."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from bot.core.bets import Choice, Decision
from bot.core.parsing.names import bare, unknown_bet
from bot.games.slots.rules.pay_table import LINES, Bet, SlotsRules, prize, resolve, winning_line
from bot.games.slots.rules.reels import REELS, STOPS, Stops, symbol_named

_A_SPIN = ("slots", "spin", "a spin")
_LINE = re.compile(r"(?:(?:exactly )?(?P<times>[23]) )?(?P<symbol>\w+)")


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

    def heeds_point(self, bet: Bet) -> bool:
        return False

    def resolve(self, bet: Bet, point: int | None, result: Stops) -> Decision:
        return resolve(result, self.rules)

    def prize(self, bet: Bet) -> Decision:
        return prize(self.rules)

    def parse(self, typed: str) -> Choice[Bet]:
        """Read `spin`, or lines of the pay table: `three bars`, `2 cherries`, `bell` or `777`."""
        text = bare(typed)
        if text in _A_SPIN:
            return Choice.of(Bet())
        if said := _LINE.fullmatch("seven" if text == "777" else text):
            symbol = symbol_named(said["symbol"])
            named = tuple(
                name
                for name, line in LINES.items()
                if line.symbol is symbol and said["times"] in (None, str(line.times))
            )
            if named:
                return Choice.of(Bet(named))
        raise unknown_bet(typed, Bet.name, ["spin", *LINES])

    def spell_out(self, names: Sequence[str]) -> list[str]:
        return list(names)

    def catalogue(self) -> list[Choice[Bet]]:
        return [Choice.of(Bet())]

    def example(self, payout: str) -> Choice[Bet]:
        return Choice.of(Bet())

    def payouts_of(self, choice: Choice[Bet]) -> list[str]:
        return [line for bet, _ in choice.parts for line in bet.named_lines]
