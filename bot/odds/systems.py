"""A betting system's terms, and what came of trying it. Free of numpy, which only the simulator loads."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from bot.core.chips import WALLET_CAP
from bot.core.parsing.amounts import parse_amount
from bot.core.refusal import Refusal
from bot.odds.exact import Odds
from bot.odds.runs import Z_95

SYSTEMS = ("flat", "martingale", "paroli", "dalembert", "fibonacci")
USUAL_STAKE, USUAL_BANKROLL, USUAL_ROUNDS, USUAL_SESSIONS = 10, 1_000, 200, 100_000
MOST_ROUNDS, MOST_SESSIONS = 1_000_000, 100_000_000
MOST_WORK = 1_000_000_000
"""How many rounds the sessions may be expected to play in all, which is about a minute of a core."""


class Terms(NamedTuple):
    stake: int
    bankroll: int
    goal: int
    rounds: int
    max_bet: int
    sessions: int


class Share(NamedTuple):
    """A share that was observed, and its 95% band."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Trial:
    """How many sessions of one system went."""

    system: str
    odds: Odds
    terms: Terms
    finals: dict[int, int]
    """How many sessions ended with each number of chips, from the fewest chips to the most."""
    played: int
    staked: int
    squares: float
    """The sum of the square of every stake, which gives the spread of the loss."""
    marks: list[int]
    """The rounds after which `paths` and `bands` give the chips."""
    paths: list[list[int]]
    bands: list[list[float]]
    """The 5th, 25th, 50th, 75th and 95th percentiles."""

    @property
    def reached_goal(self) -> Share:
        return self._share(self.terms.goal, math.inf)

    @property
    def bust(self) -> Share:
        return self._share(0, self.terms.stake)

    @property
    def unfinished(self) -> Share:
        return self._share(self.terms.stake, self.terms.goal)

    @property
    def mean_final(self) -> Fraction:
        return Fraction(sum(chips * count for chips, count in self.finals.items()), self.terms.sessions)

    @property
    def median_final(self) -> Fraction:
        sessions = self.terms.sessions
        return Fraction(self._final_at((sessions - 1) // 2) + self._final_at(sessions // 2), 2)

    @property
    def mean_staked(self) -> Fraction:
        return Fraction(self.staked, self.terms.sessions)

    @property
    def loss(self) -> Share:
        """The chips lost for each chip staked."""
        lost = float((self.terms.bankroll - self.mean_final) / self.mean_staked)
        margin = Z_95 * math.sqrt(self.odds.variance * self.squares) / self.staked
        return Share(lost, lost - margin, lost + margin)

    @property
    def rounds_down(self) -> bool:
        """Whether some result of one stake is not a whole number of chips."""
        return any((net * self.terms.stake).denominator > 1 for net in self.odds.chances)

    def _share(self, least: int, below: float) -> Share:
        """Wilson's band holds for a share near 0 or 1 too."""
        sessions = self.terms.sessions
        share = sum(count for chips, count in self.finals.items() if least <= chips < below) / sessions
        pull = Z_95**2 / sessions
        reach = math.sqrt(pull * (share * (1 - share) + pull / 4))
        low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
        return Share(share, max(0.0, low), min(1.0, high))

    def _final_at(self, rank: int) -> int:
        totals = zip(self.finals, accumulate(self.finals.values()), strict=True)
        return next(chips for chips, so_far in totals if so_far > rank)


def read_terms(
    limits: tuple[int, int],
    stake: str | None = None,
    bankroll: str | None = None,
    goal: str | None = None,
    rounds: str | None = None,
    sessions: str | None = None,
) -> Terms:
    """Read terms as they were typed, for a table whose bets have these limits."""
    least, most = limits
    unit = read_count("stake", stake, min(max(USUAL_STAKE, least), most), WALLET_CAP)
    start = read_count("bankroll", bankroll, USUAL_BANKROLL, WALLET_CAP)
    terms = Terms(
        stake=unit,
        bankroll=start,
        goal=read_count("goal", goal, 2 * start, 2 * WALLET_CAP),
        rounds=read_count("rounds", rounds, USUAL_ROUNDS, MOST_ROUNDS),
        max_bet=most,
        sessions=read_count("sessions", sessions, USUAL_SESSIONS, MOST_SESSIONS),
    )
    if not least <= unit <= most:
        raise Refusal("system_stake_outside_limits", least=least, most=most)
    if unit > start:
        raise Refusal("system_stake_over_bankroll", stake=unit, bankroll=start)
    if terms.goal <= start:
        raise Refusal("system_goal_reached", goal=terms.goal, bankroll=start)
    return terms


def read_count(name: str, typed: str | None, usual: int, most: int) -> int:
    count = usual if typed is None else parse_amount(typed, allow_zero=True)
    if not (isinstance(count, int) and 1 <= count <= most):
        raise Refusal("system_out_of_range", name=name, most=most)
    return count


def check_terms(odds: Odds, terms: Terms) -> None:
    """Refuse terms that this bet makes senseless, or too long to play."""
    if min(odds.chances) < -1:
        raise Refusal("system_bet_grows", bet=odds.name)
    if max(odds.chances) * terms.stake < 1:
        raise Refusal("system_cannot_win", stake=terms.stake, bet=odds.name)
    if terms.sessions * _rounds_expected(odds, terms) > MOST_WORK:
        raise Refusal("system_too_long", sessions=terms.sessions, rounds=terms.rounds, most=MOST_WORK)


def _rounds_expected(odds: Odds, terms: Terms) -> float:
    """Estimate a session's length from above. Flat bets take the longest to drift or wander to an end."""
    down = Fraction(terms.bankroll, terms.stake)
    up = Fraction(terms.goal - terms.bankroll, terms.stake) + max(odds.chances)
    drifting = (down if odds.edge > 0 else up) / abs(odds.edge) if odds.edge else math.inf
    return float(min(terms.rounds, drifting, down * up / odds.variance if odds.variance else math.inf))
