"""The overview's command, and what it answers with. Days are in UTC."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.service.requests import AdminCommand

USUAL_DAYS, MOST_DAYS = 7, 365


def checked_days(days: int) -> int:
    if not 1 <= days <= MOST_DAYS:
        raise Refusal("overview_days", most=MOST_DAYS)
    return days


class GameFigures(NamedTuple):
    staked: int = 0
    """The stakes that results decided. A bet that stays up counts each time."""
    kept: int = 0
    """What the house won, less what it paid."""
    predicted: float = 0
    """What the house would keep on average, by the exact edge of each bet that was made."""
    unpriced: int = 0
    """The part of `staked` that `predicted` leaves out, because its bets' edges are not known."""


class Day(NamedTuple):
    date: date
    circulation: int
    """The chips in wallets and at stake when the day ended, or now."""
    causes: dict[str, int]
    """What changed the circulation. A key is a `Cause` or a game's name, and no value is 0."""
    active: int
    """How many members bet, took a daily, gave chips, paid an entry or bought something."""
    new: int
    """How many wallets were opened."""
    games: dict[str, GameFigures]
    """The games that were played, by name."""


class Bracket(NamedTuple):
    """How many wallets have a score from `least` to `most`."""

    least: int
    most: int
    wallets: int


class Spread(NamedTuple):
    """How chips are spread now, among the wallets in the standings and by their scores."""

    brackets: list[Bracket]
    """One for each doubling, from the poorest wallet to the richest."""
    median: int
    """The middle wallet's score, to within 2%."""
    top_tenth: float
    """The share of 1 that the richest tenth hold, to within 2%."""


class Account(NamedTuple):
    """Whose a wallet is. An erased one has the user ID 0, and a name that `player_label` translates."""

    account: int
    user_id: int
    name: str


class Giver(NamedTuple):
    who: Account
    chips: int
    """What they gave one receiver in the period, less what admins took back in it."""
    wagered: int
    """All that they have ever staked."""
    is_banned: bool

    @property
    def hardly_plays(self) -> bool:
        return 2 * self.wagered < self.chips


class Fed(NamedTuple):
    """A member and those who gave to them, largest first. As a finding, it has only those who hardly play."""

    receiver: Account
    givers: list[Giver]

    @property
    def chips(self) -> int:
        return sum(giver.chips for giver in self.givers)


class GenerousPayout(NamedTuple):
    """A payout that an admin has set, at which players win in the long run."""

    game: str
    payout: str
    pays: Fraction
    edge: Fraction
    """The house's edge, which is below 0."""


class LargeGrant(NamedTuple):
    """What admins added to one wallet, by giving or setting."""

    receiver: Account
    chips: int
    actions: list[int]
    """The numbers of those admin actions, oldest first."""
    usual: int
    """What a usual wallet holds: the median, or the starting chips if that is more."""


Finding = Fed | GenerousPayout | LargeGrant


@dataclass(frozen=True, kw_only=True)
class Overview:
    days: list[Day]
    """Every day of the period, oldest first."""
    opening: int
    """The circulation before the first day. With `causes`, it adds up to `circulation` exactly."""
    active: int
    """How many members were active on any of the days."""
    spread: Spread
    findings: list[Finding]
    """What deserves a look, with the largest of each kind first."""

    @property
    def circulation(self) -> int:
        return self.days[-1].circulation

    @property
    def new(self) -> int:
        return sum(day.new for day in self.days)

    @property
    def causes(self) -> dict[str, int]:
        """The whole period's change by cause, from the largest gain to the largest loss."""
        sums: Counter[str] = Counter()
        for day in self.days:
            sums.update(day.causes)
        return {cause: chips for cause, chips in sums.most_common() if chips}

    @property
    def games(self) -> dict[str, GameFigures]:
        """The whole period's figures for each game, the most played first."""
        sums: dict[str, GameFigures] = {}
        for day in self.days:
            for game, figures in day.games.items():
                sums[game] = GameFigures._make(
                    map(sum, zip(sums.get(game, GameFigures()), figures, strict=True))
                )
        return dict(sorted(sums.items(), key=lambda item: -item[1].staked))

    @property
    def is_quiet(self) -> bool:
        """Whether nothing happened in the period."""
        return not any(day.active or day.causes or day.games for day in self.days)


@dataclass(frozen=True)
class ShowOverview(AdminCommand[Overview]):
    days: int = USUAL_DAYS
    """How many days to cover, from 1 to MOST_DAYS. Today is the last of them."""
