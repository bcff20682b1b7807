"""Side bets, which collect numbers over many throws. Each counts only the throws since it was placed."""

from dataclasses import dataclass

from bot.core.bets import LOSES, Decision, wins
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dice import USUAL_POINTS, Call, Throw, call_of
from bot.games.craps.rules.kinds.base import BetKind, Stage
from bot.games.craps.rules.rule_sets import CrapsRules


class SideBet(BetKind):
    any_size = True

    def admit(self, bet: Bet, stage: Stage, seat: Seat[Bet]) -> None:
        if (wager := seat.wager_on(bet)) and self.is_locked(wager.bet):
            raise Refusal("craps.side_bet_under_way", bet=bet.name)

    def is_locked(self, bet: Bet) -> bool:
        return bet.marks is not None


class Fire(SideBet):
    """A bet on how many different points the shooter makes before the seven-out."""

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        call = call_of(point, throw, rules.points)
        bet = bet.marked(point if call is Call.POINT_MADE and point in USUAL_POINTS else None)
        made = len(bet.marks or ())
        if call is not Call.SEVEN_OUT and made < len(USUAL_POINTS):
            return bet
        return wins(rules.pays(f"fire {made}")) if f"fire {made}" in self.payouts(bet) else LOSES

    def payouts(self, bet: Bet) -> tuple[str, ...]:
        return "fire 4", "fire 5", "fire 6"

    def admit(self, bet: Bet, stage: Stage, seat: Seat[Bet]) -> None:
        super().admit(bet, stage, seat)
        if stage.point is not None or not stage.new_shooter:
            raise Refusal("craps.fire_too_late")


@dataclass(frozen=True)
class Collection(SideBet):
    """A bet that every one of `totals` is thrown before any 7."""

    totals: tuple[int, ...]
    heeds_point = False

    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        if throw.total == 7:
            return LOSES
        bet = bet.marked(throw.total if throw.total in self.totals else None)
        return self.prize(bet, rules) if bet.marks == self.totals else bet

    def admit(self, bet: Bet, stage: Stage, seat: Seat[Bet]) -> None:
        super().admit(bet, stage, seat)
        if not (stage.new_shooter or stage.after_seven):
            raise Refusal("craps.side_bet_too_late", bet=bet.name)
