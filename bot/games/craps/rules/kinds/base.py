"""What the table asks of every kind of craps bet."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.core.bets import Decision, wins
from bot.core.table import Seat
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.rule_sets import CrapsRules, pair


@dataclass(frozen=True, slots=True)
class Stage:
    """Where the game stands, which decides what can be bet."""

    point: int | None
    new_shooter: bool = True
    after_seven: bool = False


class BetKind(ABC):
    """How one kind of bet plays. The defaults are those of a bet that comes and goes at any time."""

    off_on_come_out = False
    can_be_called = False
    """Whether a player may call the bet on or off."""
    any_size = False
    """Whether the bet is exempt from the table minimum."""
    heeds_point = True
    """Whether `resolve` may read the point. If not, the odds are worked out without following it."""

    @abstractmethod
    def resolve(self, bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
        """Decide the bet on a throw, or give the state in which it stands for the next."""

    def numbers(self, rules: CrapsRules) -> tuple[int, ...]:
        """Return the numbers that this kind of bet can go on, if it takes one."""
        return ()

    def payouts(self, bet: Bet) -> tuple[str, ...]:
        """Name the bet's lines in the table of payouts, starting with its plainest win."""
        return (bet.kind.value,)

    def prize(self, bet: Bet, rules: CrapsRules) -> Decision:
        return wins(rules.pays(self.payouts(bet)[0]))

    def admit(self, bet: Bet, stage: Stage, seat: Seat[Bet]) -> None:  # noqa: B027
        """Raise a Refusal unless the seat may make or raise the bet at this stage."""

    def limits(self, bet: Bet, seat: Seat[Bet], rules: CrapsRules) -> tuple[int, int]:
        return 1 if self.any_size else rules.min_bet, rules.max_bet

    def is_locked(self, bet: Bet) -> bool:
        """Whether the bet must stay until it is decided."""
        return False

    def rides(self, bet: Bet) -> bool:
        """Whether the bet stays in play when its player leaves."""
        return self.is_locked(bet)

    def is_off(self, bet: Bet, point: int | None) -> bool:
        if bet.working is not None:
            return not bet.working
        return self.off_on_come_out and point is None


def by_number(stem: str, bet: Bet) -> tuple[str]:
    """Name the payout of a bet that pays by its number: "place 6/8"."""
    assert bet.number is not None
    return (f"{stem} {pair(bet.number)}",)
