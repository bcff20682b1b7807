"""Blackjack without its players, for odds and simulations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.core.bets import Choice, Decision, wins
from bot.core.model import Draws
from bot.core.parsing.names import bare, unknown_bet
from bot.games.blackjack.rules.bets import FIRST_HAND, MAIN_BET, Bet, Hand, Insurance
from bot.games.blackjack.rules.betting import SPELLINGS
from bot.games.blackjack.rules.cards import DECK, Card
from bot.games.blackjack.rules.chances import Nets, insurance_nets, round_nets
from bot.games.blackjack.rules.house_rules import WIN, BlackjackRules

_HAND: Choice[Bet] = Choice.of(FIRST_HAND)
_INSURANCE: Choice[Bet] = Choice.of(Insurance())


@dataclass(frozen=True)
class BlackjackModel:
    rules: BlackjackRules

    @property
    def outcomes(self) -> tuple[Card, ...]:
        return DECK

    def has_moves(self, choice: Choice[Bet]) -> bool:
        return isinstance(choice.parts[0][0], Hand)

    def chances(self, choice: Choice[Bet]) -> Nets:
        return round_nets(self.rules) if self.has_moves(choice) else insurance_nets(self.rules)

    def play(self, choice: Choice[Bet], rounds: int, draws: Draws) -> Mapping[Fraction, int]:
        from bot.games.blackjack.rules import simulation  # noqa: PLC0415 - only the process that simulates loads numpy

        if self.has_moves(choice):
            return simulation.table_for(self.rules).play(rounds, draws)
        return simulation.play_insurance(self.rules, rounds, draws)

    def prize(self, bet: Bet) -> Decision:
        return WIN if isinstance(bet, Hand) else wins(self.rules.pays(bet.name))

    def parse(self, typed: str) -> Choice[Bet]:
        if bare(typed) in SPELLINGS:
            return _HAND
        if bare(typed) == _INSURANCE.name:
            return _INSURANCE
        raise unknown_bet(typed, "blackjack", [choice.name for choice in self.catalogue()])

    def spell_out(self, names: Sequence[str]) -> list[str]:
        return list(names)

    def catalogue(self) -> list[Choice[Bet]]:
        return [_HAND, _INSURANCE]

    def example(self, payout: str) -> Choice[Bet]:
        return self.parse(payout)

    def payouts_of(self, choice: Choice[Bet]) -> list[str]:
        return [MAIN_BET if self.has_moves(choice) else _INSURANCE.name]
