"""The dealer's work on one seat: sitting down, taking bets back, and leaving."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, Generic, TypeVar

from bot.core.actions import (
    Command,
    Join,
    Leave,
    Rebet,
    SitDown,
    Stay,
    Undo,
)
from bot.core.bets import LOSES, B, Wager
from bot.core.chips import RICHEST_BETTOR, Reason
from bot.core.events import (
    ChoiceIgnored,
    Departure,
    Event,
    PlayerResult,
    Seated,
    Stayed,
    TookBack,
    Voided,
    WentInactive,
)
from bot.core.formats import format_of
from bot.core.game import Moment
from bot.core.layout import Layout
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.core.table import Seat, Table

T = TypeVar("T", bound=Table[Any])


class Seating(ABC, Generic[T, B]):
    """The half of `Dealer` that looks after seats. It knows nothing of rounds and timers."""

    game: str

    def __init__(self, table: T, moment: Moment) -> None:
        self.table = table
        self.format = format_of(table)
        self.layout: Layout[B] = self.format.layout(table, moment)
        self.moment = moment
        self.now = moment.now
        self.events: list[Event] = []
        self._forfeits: list[PlayerResult] = []
        self._drawn = 0

    @abstractmethod
    def obey(self, account: int, command: Command) -> None:
        """Carry out a command. A game passes those that it does not know to this method."""
        match command:
            case Join():
                self.join(account, command)
            case SitDown() if self._starts_afresh(account):
                self.join(account, Join())
            case Stay() | SitDown():
                self._take_seat(account)
            case Undo():
                self.undo(account)
            case Leave():
                self.retire(self.active_seat(account).account, Departure.LEFT)
                self.layout.change(account, left=True)
            case _:
                raise Refusal("unknown_move", game=self.game)

    def rides(self, bet: B) -> bool:
        """Return whether the bet stays in play when its player leaves."""
        return self.table.is_locked(bet)

    def has_lost(self, bet: B) -> bool:
        """Return whether the bet has lost before its round is over. A void does not return such a bet."""
        return False

    @property
    def has_drawn(self) -> bool:
        """Whether this action has drawn, or has called for a draw."""
        return bool(self._drawn or self.table.seal)

    def sit(self, account: int) -> None:
        """Give the player an Active seat: their old one, with its buy-in, if they have had one."""
        seat = self.layout.get(account)
        if seat and seat.active:
            return
        if seat:
            self.layout.change(account, active=True, left=False, missed_turns=0)
            self.layout.keep_awake(account)
        else:
            self.layout.add_seat(account)
        self.events.append(Seated(account))

    def join(self, account: int, command: Join) -> None:
        wallet, stack = self.layout.funds[account], None
        if command.buy_in is not None and not self.format.uses_wallets:
            raise Refusal("no_buy_in_in_contest")
        if command.buy_in is not None:
            stack = amount_of(parse_amount(command.buy_in), on_hand=wallet, most=wallet)
            if stack > RICHEST_BETTOR:
                raise Refusal("buy_in_too_large", most=RICHEST_BETTOR)
        self._take_seat(account, new_buy_in=True, stack=stack)
        if command.rules not in (None, self.table.rules.name):
            self.events.append(ChoiceIgnored(str(command.rules), self.table.rules.name))

    def active_seat(self, account: int) -> Seat[B]:
        seat = self.layout.get(account)
        if seat is None or not seat.active:
            raise Refusal("not_seated")
        return seat

    def check_rebet(self, seat: Seat[B], command: Rebet) -> None:
        if command.once and seat.has_rebet:
            raise Refusal("already_rebet", game=self.game)

    def undo(self, account: int) -> None:
        seat = self.active_seat(account)
        for depth in reversed(range(len(seat.undo))):
            raised = [Wager(was.bet, seat.stake_on(was.bet) - was.stake) for was in seat.undo[depth]]
            if any(wager.stake > 0 for wager in raised):
                self.layout.change(account, undo=seat.undo[:depth])
                self.take_back(account, (wager for wager in raised if wager.stake > 0))
                return
        raise Refusal("nothing_to_undo", game=self.game)

    def take_back(self, account: int, wagers: Iterable[Wager[B]]) -> None:
        self.layout.give_back(account, returned := tuple(wagers))
        self.events.append(TookBack(account, returned))

    def retire(self, account: int, why: Departure) -> None:
        returned = self._stand_up(account)
        self.events.append(WentInactive(account, why, returned, self.layout[account].wagers))

    def _starts_afresh(self, account: int) -> bool:
        """Return whether the player has neither an Active seat nor a buy-in that still holds."""
        if seat := self.layout.get(account):
            return not seat.active and (seat.stack is None or seat.left)
        return self.moment.buy_in is None

    def _take_seat(self, account: int, *, new_buy_in: bool = False, stack: int | None = None) -> None:
        seat = self.layout.get(account)
        if seat and seat.active:
            self.events.append(Stayed(account))
        self.sit(account)
        if new_buy_in:
            self.layout.change(account, stack=stack)
        elif self.layout[account].wagers:
            return
        wallet, least = self.layout.funds[account], self.table.rules.min_bet
        if wallet < least:
            raise Refusal("below_table_minimum", wallet=wallet, least=least)
        if (chips := self.layout.chips(account)) < least:
            raise Refusal("buy_in_spent", chips=chips, least=least, game=self.game)

    def _stand_up(self, account: int) -> int:
        returned = self.layout.clear(account, lambda bet: not self.rides(bet))
        self.layout.change(account, active=False, ready=False, undo=())
        return sum(wager.stake for wager in returned)

    def _can_play(self, seat: Seat[B]) -> bool:
        has_chips = seat.wagers or self.layout.chips(seat.account) >= self.table.rules.min_bet
        return bool(has_chips) and not seat.is_out

    def _retire_the_broke(self) -> None:
        for seat in self.layout.active:
            if not self._can_play(seat):
                self.retire(seat.account, Departure.BROKE)

    def _void(self, accounts: Collection[int]) -> list[Voided]:
        seats = [seat for seat in self.layout.seats if seat.wagers and seat.account in accounts]
        return [self._void_seat(seat) for seat in seats]

    def _void_seat(self, seat: Seat[B]) -> Voided:
        forfeit = self.layout.settle_seat(seat, lambda bet: LOSES if self.has_lost(bet) else bet)
        if forfeit.bets:
            self._forfeits.append(forfeit)
        returned = self.layout.clear(seat.account, lambda _: True, Reason.VOID)
        self.layout.change(seat.account, undo=(), ready=False)
        return Voided(seat.account, chips=sum(wager.stake for wager in returned), lost=-forfeit.net)
