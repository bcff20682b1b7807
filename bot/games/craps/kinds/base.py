"""What the table asks of every kind of craps bet."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.core.bets import Decision, wins
from bot.core.table import Seat
from bot.games.craps.bets import Bet
from bot.games.craps.dice import Throw
from bot.games.craps.rules import CrapsRules


@dataclass(frozen=True, slots=True)
class Stage:
    """Where the game stands, which decides what can be bet."""

    point: int | None


class BetKind(ABC):
    """How one kind of bet plays. The defaults are those of a bet that comes and goes at any time."""

    off_on_come_out = False

    @abstractmethod
    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        """Decide the bet on a throw, or give the state in which it stands for the next."""

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        """The numbers that a player names with this kind. Empty if it takes none."""
        return ()

    def payout(self, bet: Bet) -> str:
        """The line in the table of payouts for the bet's smallest win."""
        return bet.kind.value

    def prize(self, bet: Bet, rules: CrapsRules) -> Decision:
        return wins(rules.pays(self.payout(bet)))

    def admit(self, bet: Bet, stage: Stage, seat: Seat[Bet]) -> None:  # noqa: B027
        """Raise a Refusal unless the seat may make or raise the bet at this stage."""

    def limits(self, bet: Bet, seat: Seat[Bet], rules: CrapsRules) -> tuple[int, int]:
        return rules.min_bet, rules.max_bet

    def is_locked(self, bet: Bet) -> bool:
        """Whether the bet must stay until it is decided."""
        return False

    def rides(self, bet: Bet) -> bool:
        """Whether the bet stays in play when its player leaves."""
        return self.is_locked(bet)

    def is_off(self, bet: Bet, point: int | None) -> bool:
        return self.off_on_come_out and point is None
