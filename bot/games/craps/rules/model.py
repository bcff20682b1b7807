"""Craps without its players, for odds and simulations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.bets import Choice, Decision, Wager
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.rules.bets import FLAT_UNDER, ON_THE_POINT, Bet, Kind
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.dice import THROWS, Throw, call_of, point_after
from bot.games.craps.rules.kinds import KINDS, every_bet, resolve
from bot.games.craps.rules.kinds.base import Stage
from bot.games.craps.rules.kinds.line import flat_under
from bot.games.craps.rules.offers import is_legal
from bot.games.craps.rules.parsing import parse_in_general, spell_out
from bot.games.craps.rules.rule_sets import CrapsRules


@dataclass(frozen=True)
class CrapsModel:
    rules: CrapsRules

    @property
    def outcomes(self) -> tuple[Throw, ...]:
        return THROWS

    def advance(self, point: int | None, result: Throw) -> tuple[int | None, str | None]:
        call = call_of(point, result, self.rules.points)
        return point_after(point, result, self.rules.points), call if call.ends_round else None

    def enter(self, bet: Bet, point: int | None) -> Bet | None:
        held: tuple[Wager[Bet], ...] = ()
        if bet.kind in FLAT_UNDER:
            bet = replace(bet, number=bet.number or point)
            # Line odds are on the point, and a come bet is never on it.
            if point is None or (bet.number == point) != (bet.kind in ON_THE_POINT):
                return None
            held = (Wager(flat_under(bet), 1),)
        seat = Seat(number=1, account=1, idle_at=0, wagers=held)
        return bet if is_legal(bet, Stage(point), seat) else None

    def heeds_point(self, bet: Bet) -> bool:
        return KINDS[bet.kind].heeds_point

    def resolve(self, bet: Bet, point: int | None, result: Throw) -> Bet | Decision:
        return resolve(bet, point, result, self.rules)

    def prize(self, bet: Bet) -> Decision | None:
        return None if bet.kind in FLAT_UNDER and not bet.number else KINDS[bet.kind].prize(bet, self.rules)

    def parse(self, typed: str) -> Choice[Bet]:
        choice = parse_in_general(typed, self.rules)
        bet = choice.parts[0][0]
        if bet.kind in (Kind.COME, Kind.DONT_COME) and bet.number:
            code = "craps.odds_of_come" if bet.kind is Kind.COME else "craps.odds_of_dont_come"
            raise Refusal(code, number=bet.number, try_on=bet.kind)
        if bet.kind in ON_THE_POINT and bet.number:
            return Choice(f"{bet.name} on {bet.number}", choice.parts)
        return choice

    def spell_out(self, names: Sequence[str]) -> list[str]:
        return spell_out(names, self.rules)

    def catalogue(self) -> list[Choice[Bet]]:
        examples = [choice for payout in self.rules.USUAL_PAYOUTS if (choice := self.example(payout))]
        return [*{choice.parts: choice for choice in examples}.values(), *COMBINATIONS.values()]

    def example(self, payout: str) -> Choice[Bet] | None:
        for bet in every_bet(self.rules):
            if payout in (payouts := KINDS[bet.kind].payouts(bet)):
                return Choice(payout if len(payouts) == 1 else bet.name, ((bet, 1),))
        return None

    def payouts_of(self, choice: Choice[Bet]) -> list[str]:
        bets = [bet for bet, _ in choice.parts]
        if self.prize(bets[0]) is None:
            bets = [replace(bets[0], number=point) for point in self.rules.points]
        return list(dict.fromkeys(payout for bet in bets for payout in KINDS[bet.kind].payouts(bet)))
