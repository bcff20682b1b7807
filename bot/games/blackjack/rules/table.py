"""A blackjack table's state, and the commands and events that only blackjack has."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, ClassVar

from bot.core import actions
from bot.core.bets import Wager
from bot.core.events import Event, Played
from bot.core.refusal import Refusal
from bot.core.table import Seat, Table
from bot.games.blackjack.rules.bets import Bet, Hand
from bot.games.blackjack.rules.cards import Card
from bot.games.blackjack.rules.house_rules import BlackjackRules, Option

RECENT_ROUNDS = 10


class Phase(StrEnum):
    """The stage that a round has reached. The values are stored."""

    BETTING = auto()
    INSURANCE = auto()
    PLAYING = auto()


@dataclass(frozen=True)
class Awaited:
    """A player who has still to answer the offer of insurance, or to finish their hands."""

    account: int
    until: float
    step: int
    """The table's step at their last move. Their older buttons no longer work."""


@dataclass(frozen=True, kw_only=True)
class BlackjackTable(Table[Bet]):
    rules: BlackjackRules
    seats: tuple[Seat[Bet], ...] = ()
    """A seat's hands are among its wagers, in the order that they are played."""
    phase: Phase = Phase.BETTING
    deals_at: float | None = None
    dealer: tuple[Card, ...] = ()
    """The up card, and the hole card, which no view has."""
    awaited: tuple[Awaited, ...] = ()
    step: int = 0
    recent: tuple[str, ...] = ()
    """What the dealer ended the latest rounds with: a count, "bust" or "blackjack"."""

    @property
    def is_mid_round(self) -> bool:
        return self.phase is not Phase.BETTING

    def awaiting(self, account: int | None) -> Awaited | None:
        return next((one for one in self.awaited if one.account == account), None)


def hands_of(seat: Seat[Any]) -> list[Wager[Hand]]:
    return [wager for wager in seat.wagers if isinstance(wager.bet, Hand)]


def current_hand(seat: Seat[Any]) -> Wager[Hand] | None:
    """Return the hand that the seat's next move is for."""
    return next((wager for wager in hands_of(seat) if wager.bet.is_open), None)


def hand_in_play(table: BlackjackTable, seat: Seat[Any] | None) -> Wager[Hand]:
    """Return the hand that a seat may play now, or raise a Refusal that says why there is none."""
    if table.phase is Phase.BETTING:
        raise Refusal("blackjack.not_dealt")
    if seat is None or not seat.wagers:
        raise Refusal("blackjack.no_hand")
    if table.phase is Phase.INSURANCE:
        raise Refusal("blackjack.insurance_first" if table.awaiting(seat.account) else "blackjack.peek_first")
    if (wager := current_hand(seat)) is None:
        raise Refusal("blackjack.hands_finished")
    return wager


@dataclass(frozen=True)
class Deal(actions.Command):
    opens_table: ClassVar[bool] = True

    amount: str | None = None
    """A stake to bet before the deal is called."""

    @property
    def stake_varies(self) -> bool:
        return self.amount is not None and not self.amount.isdigit()


@dataclass(frozen=True)
class Clear(actions.Command):
    pass


@dataclass(frozen=True)
class Choose(actions.Command):
    option: Option


@dataclass(frozen=True)
class Insure(actions.Command):
    pass


@dataclass(frozen=True)
class Decline(actions.Command):
    pass


@dataclass(frozen=True)
class DealCalled(Event):
    account: int
    waiting_for: tuple[int, ...]


@dataclass(frozen=True)
class Dealt(Event):
    pass


@dataclass(frozen=True)
class Answered(Event):
    """A player has answered the offer of insurance. A stake of 0 declines it."""

    account: int
    stake: int


@dataclass(frozen=True)
class Peeked(Event):
    """The dealer has looked under an ace or a ten, and has no blackjack."""


@dataclass(frozen=True)
class Moved(Event):
    account: int
    option: Option
    hands: tuple[Hand, ...]
    """The hand after the move, or the two that a split made."""


@dataclass(frozen=True)
class TimedOut(Event):
    """These players' hands stand as they are."""

    is_news: ClassVar[bool] = True

    accounts: tuple[int, ...]


@dataclass(frozen=True)
class Showdown(Played):
    dealer: tuple[Card, ...]
