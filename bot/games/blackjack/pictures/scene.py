"""What a blackjack picture shows, as values that are cheap to send to a worker process."""

from enum import Enum, auto
from typing import NamedTuple

from bot.games.blackjack.rules.cards import Card


class Terms(NamedTuple):
    """What is printed on the felt. The payouts are ratios, such as "3:2"."""

    blackjack: str
    insurance: str
    hits_soft_17: bool


class State(Enum):
    BETTING = auto()
    READY = auto()
    """The player has called the deal."""
    DEALT = auto()
    """Nothing marks the hand: its turn has not come, or the round is over."""
    IN_PLAY = auto()
    STOOD = auto()
    BUST = auto()
    BLACKJACK = auto()


class ShownHand(NamedTuple):
    stake: int
    state: State
    cards: tuple[Card, ...] = ()
    has_doubled: bool = False
    net: int | None = None
    """What the hand won or lost, once that is known."""


class ShownSeat(NamedTuple):
    number: int
    hands: tuple[ShownHand, ...]
    insurance: int = 0
    insurance_net: int | None = None
    may_insure: bool = False

    def unsettled(self) -> "ShownSeat":
        """Return the seat as it lay before the dealer played."""
        return self._replace(hands=tuple(hand._replace(net=None) for hand in self.hands), insurance_net=None)


class Scene(NamedTuple):
    terms: Terms
    dealer: tuple[Card, ...]
    """No card before the deal, only the up card during play, and every card in a result."""
    seats: tuple[ShownSeat, ...]
    more: int = 0
    """How many players there is no room for."""
