"""The state that every table has. It is stored as it stands here, so a new field needs a default."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.bets import B, Wager
from bot.core.events import Ending
from bot.core.groups import Group
from bot.core.settings import Rules

MOST_SEATS = 200
FEWEST_ENTRANTS = 2
SEAT_IDLE_SECONDS = 5 * 60
TABLE_IDLE_SECONDS = 10 * 60
BUY_IN_SECONDS = 60 * 60
"""How long a buy-in outlives its seat."""


@dataclass(frozen=True, kw_only=True)
class Seat(Generic[B]):
    number: int
    account: int
    idle_at: float
    active: bool = True
    stack: int | None = None
    """What is left of the buy-in, winnings included. None plays from the wallet."""
    left: bool = False
    """Whether the player chose to leave, so that their buy-in ends with the table."""
    net: int = 0
    """What the player has won or lost at this table."""
    takes_turns: bool = True
    missed_turns: int = 0
    ready: bool = False
    """Whether the player is done betting on the coming result."""
    wagers: tuple[Wager[B], ...] = ()
    groups: tuple[Group, ...] = ()
    """The bets with several parts that are still whole among the wagers, oldest first."""
    undo: tuple[tuple[Wager[B], ...], ...] = ()
    """For each bet command since the last result, what its spots held before it."""
    last_bets: tuple[Wager[B], ...] = ()
    """The bets that a rebet would make again."""
    last_groups: tuple[Group, ...] = ()
    """The groups that were down for the seat's last result, so that a rebet keeps their names."""
    has_rebet: bool = False
    """Whether the player has rebet since the last result, and taken nothing back."""
    rounds_bet: int = 0
    """In a contest, how many of its rounds the player had a bet in."""
    last_bet_in: int = 0
    """In a contest, the latest of the table's results that they had a bet in, counting from 1."""
    is_out: bool = False
    """Whether the player has been taken out of the contest, as a banned one is."""

    @property
    def staked(self) -> int:
        return sum(wager.stake for wager in self.wagers)

    @property
    def has_bet(self) -> bool:
        """Whether the player has had a bet in any result of the contest."""
        return bool(self.rounds_bet or self.last_bet_in)

    def chips(self, wallet: int) -> int:
        """Return what the seat can still bet, given its player's wallet."""
        return wallet if self.stack is None else min(self.stack, wallet)

    def place_of(self, bet: B) -> int | None:
        """Return where in `wagers` the one on the bet's spot is."""
        spots = [wager.bet.spot for wager in self.wagers]
        try:
            return spots.index(bet.spot)
        except ValueError:
            return None

    def wager_on(self, bet: B) -> Wager[B] | None:
        return None if (place := self.place_of(bet)) is None else self.wagers[place]

    def stake_on(self, bet: B) -> int:
        wager = self.wager_on(bet)
        return wager.stake if wager else 0


@dataclass(frozen=True)
class Seal:
    """A table's promise to take no more commands. It is stored before anything is drawn,
    so no failure can bring another result.
    """

    ending: Ending | None = None
    """Why the game ends, if the draw is to play out the bets that ride on."""
    returned: int = 0
    """The chips that went back to wallets as it ended."""


@dataclass(frozen=True, kw_only=True)
class Contest:
    """The terms of a table whose entrants play a set number of rounds from equal stacks, not from wallets."""

    id: int
    """The number by which the feature that runs the contest knows it."""
    rounds: int
    stack: int
    """The chips that each entrant starts with. They never reach a wallet."""
    played: int = 0
    """The rounds so far. A result with no bet down is no round, nor is one that plays out the last bets."""

    @property
    def is_last_round(self) -> bool:
        return self.played == self.rounds - 1

    def in_hand(self, seat: Seat[Any] | None) -> int:
        return self.stack + seat.net - seat.staked if seat and not seat.is_out else 0


@dataclass(frozen=True, kw_only=True)
class Table(Generic[B]):
    rules: Rules
    closes_at: float
    seats: tuple[Seat[B], ...] = ()
    turn: int | None = None
    """The account whose turn it is, or that has the dice."""
    played: int = 0
    """How many rounds there have been."""
    seal: Seal | None = None
    contest: Contest | None = None
    house_moves: tuple[tuple[int, str], ...] = ()
    """Each move of this round that a timer made for a player, with that player's account."""

    @property
    def active_seats(self) -> list[Seat[B]]:
        return [seat for seat in self.seats if seat.active]

    @property
    def seats_in_play(self) -> list[Seat[B]]:
        """The seats that a round may wait for: the Active ones, less any entrant who has gone bust."""
        return [seat for seat in self.active_seats if not self.is_bust(seat)]

    @property
    def is_mid_round(self) -> bool:
        """Whether a round has been dealt, and waits for its players' moves."""
        return False

    @property
    def terms(self) -> dict[str, object]:
        """All that the table took from the server's settings when it opened, by name."""
        payouts = {f"pays {name}": self.rules.pays(name) for name in self.rules.USUAL_PAYOUTS}
        return vars(self.rules) | {"payouts": None} | payouts

    def funds(self, seat: Seat[B] | None, wallet: int) -> int:
        """Return the chips that a player's bets come from: their wallet or, in a contest, their stack."""
        return self.contest.in_hand(seat) if self.contest else wallet

    def is_bust(self, seat: Seat[B]) -> bool:
        """Return whether an entrant has no bet down, and less than the minimum bet.

        False outside a contest.
        """
        terms = self.contest
        return terms is not None and not seat.wagers and terms.in_hand(seat) < self.rules.min_bet

    def is_locked(self, bet: B) -> bool:
        """Return whether a bet that is down can no longer be taken down."""
        return self.is_mid_round

    def may_call_round(self, seat: Seat[B]) -> bool:
        """Return whether a seat may call the round. That takes a bet or, in a contest, anyone's bet."""
        if self.contest and not self.is_bust(seat):
            return any(other.wagers for other in self.seats)
        return bool(seat.wagers)

    def seat_of(self, account: int | None) -> Seat[B] | None:
        for seat in self.seats:
            if seat.account == account:
                return seat
        return None


def next_in_turn(candidates: Iterable[Seat[B]], after: int) -> Seat[B] | None:
    """Return the first of the candidates past seat number `after`, wrapping round."""
    return min(candidates, key=lambda seat: (seat.number <= after, seat.number), default=None)
