"""Running a blackjack table: the bets, the deal, insurance, the players' moves and the dealer's own hand."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import actions
from bot.core.bets import Wager
from bot.core.dealer import Dealer
from bot.core.refusal import Refusal
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.blackjack.rules.bets import Bet, Hand, Insurance
from bot.games.blackjack.rules.betting import add_stake, place, read_stake
from bot.games.blackjack.rules.cards import DECK, count_of, is_blackjack, spelled, total_of, value_of
from bot.games.blackjack.rules.house_rules import (
    DEAL_SECONDS,
    MOST_HANDS,
    MOVE_SECONDS,
    Option,
    dealer_hits,
    dealer_must_play,
    insurance_for,
    offers_insurance,
    options_for,
    resolve,
)
from bot.games.blackjack.rules.table import (
    RECENT_ROUNDS,
    Answered,
    Awaited,
    BlackjackTable,
    Choose,
    Clear,
    Deal,
    DealCalled,
    Dealt,
    Decline,
    Insure,
    Moved,
    Peeked,
    Phase,
    Showdown,
    TimedOut,
    current_hand,
    hand_in_play,
    hands_of,
)


class BlackjackDealer(Dealer[BlackjackTable, Bet]):
    game = "blackjack"

    def obey(self, account: int, command: actions.Command) -> None:
        match command:
            case Choose(option):
                self._choose(account, option)
            case Insure() | Decline():
                self._answer(account, insures=isinstance(command, Insure))
            case Deal(amount):
                if amount is not None:
                    self.obey(account, actions.PlaceBets(amount, ""))
                self._call_deal(account)
            case actions.PlaceBets() | actions.Rebet() | actions.Undo() | Clear():
                self._check_betting()
                self._change_bet(account, command)
                self.layout.change(account, ready=False)
            case _:
                super().obey(account, command)

    def has_lost(self, bet: Bet) -> bool:
        return isinstance(bet, Hand) and bet.total.is_bust

    def play(self) -> Showdown | None:
        # An admin may have voided the bets that the draw was called for.
        if not self._bettors():
            return None
        if self.table.phase is Phase.BETTING:
            self._deal()
        self._advance()
        return None if self.table.awaited else self._showdown()

    def carry_on(self) -> None:
        if self.table.is_mid_round and not self._bettors():
            # Every hand was voided, so the round has no result.
            self.change(phase=Phase.BETTING, dealer=(), awaited=(), step=self.table.step + 1)
        elif self.table.is_mid_round:
            self._advance()
            if not self.table.awaited:
                self.call_draw()
        elif not self._bettors():
            self.change(deals_at=None)
        elif not self._yet_to_call():
            self.call_draw()
        elif self.table.deals_at is None:
            self.start_timer()

    def timer(self) -> float | None:
        return min((one.until for one in self.table.awaited), default=self.table.deals_at)

    def start_timer(self) -> None:
        if self.table.phase is Phase.BETTING:
            self.change(deals_at=self.now + DEAL_SECONDS)
        else:
            until = self.now + MOVE_SECONDS
            self.change(awaited=tuple(replace(one, until=until) for one in self.table.awaited))

    def time_up(self) -> None:
        if self.table.phase is Phase.BETTING:
            self.note_move_by_house("deal", (seat.account for seat in self._bettors() if not seat.ready))
            self.call_draw()
            return
        late = tuple(one.account for one in self.table.awaited if one.until <= self.now)
        self._stop_awaiting(late)
        self.note_move_by_house("stand" if self.table.phase is Phase.PLAYING else "decline", late)
        if self.table.phase is Phase.PLAYING:
            self._stand_all(late)
            self.events.append(TimedOut(late))

    def _bettors(self) -> list[Seat[Bet]]:
        return [seat for seat in self.layout.seats if seat.wagers]

    def _yet_to_call(self) -> tuple[int, ...]:
        return self.not_ready(self._bettors())

    def _check_betting(self) -> None:
        if self.table.phase is not Phase.BETTING:
            raise Refusal("blackjack.round_in_play")

    def _change_bet(self, account: int, command: actions.Command) -> None:
        seat = self.layout.get(account)
        match command:
            case actions.PlaceBets():
                self.sit(account)
                self.events.append(place(self.layout, self.table.rules, account, read_stake(command)))
            case actions.Rebet():
                if seat is None or not seat.last_bets:
                    raise Refusal("blackjack.nothing_to_rebet")
                self.check_rebet(seat, command)
                self.sit(account)
                self.events.append(place(self.layout, self.table.rules, account, seat.last_bets[0].stake))
                self.layout.change(account, has_rebet=True)
            case Clear():
                if not (wagers := self.active_seat(account).wagers):
                    raise Refusal("blackjack.nothing_to_clear")
                self.take_back(account, wagers)
                self.layout.change(account, undo=())
            case _:
                self.undo(account)

    def _call_deal(self, account: int) -> None:
        self._check_betting()
        if not self.may_call_round(account):
            raise Refusal("blackjack.deal_needs_bet")
        self.layout.change(account, ready=True)
        if waiting_for := self._yet_to_call():
            self.events.append(DealCalled(account, waiting_for))
        else:
            self.call_draw()

    def _deal(self) -> None:
        seats, dealer = self._bettors(), []
        for seat in seats:
            self.layout.change(seat.account, last_bets=seat.wagers, ready=False, undo=())
        for _ in range(2):
            for seat in seats:
                self._give_card(seat.account, hands_of(self.layout[seat.account])[0].bet)
            dealer.append(self.draw(DECK))
        self.change(phase=Phase.INSURANCE, dealer=tuple(dealer), deals_at=None)
        self.events.append(Dealt())
        self._await_all(s for s in seats if offers_insurance(dealer[0]) and insurance_for(s.staked))

    def _answer(self, account: int, *, insures: bool) -> None:
        if self.table.phase is not Phase.INSURANCE or not self.table.awaiting(account):
            raise Refusal("blackjack.no_insurance_on_offer")
        stake = insurance_for(self.layout[account].staked) if insures else 0
        if insures:
            add_stake(self.layout, account, Insurance(), stake)
        self.events.append(Answered(account, stake))
        self._stop_awaiting([account])

    def _advance(self) -> None:
        """Wait no longer for anyone who has gone, and once insurance is settled, peek and open play."""
        if gone := [seat.account for seat in self.layout.seats if not (seat.active and seat.wagers)]:
            self._stand_all(gone)
            self._stop_awaiting(gone)
        if self.table.phase is Phase.INSURANCE and not self.table.awaited:
            self.change(phase=Phase.PLAYING)
            if is_blackjack(self.table.dealer):
                return
            if offers_insurance(self.table.dealer[0]) or value_of(self.table.dealer[0]) == 10:
                self.events.append(Peeked())
            self._await_all(seat for seat in self.layout.active if current_hand(seat))

    def _choose(self, account: int, option: Option) -> None:
        wager = self._hand_to_play(account, option)
        hands = [wager.bet]
        if option is Option.DOUBLE:
            add_stake(self.layout, account, wager.bet, wager.stake)
            hands = [replace(wager.bet, has_doubled=True)]
        elif option is Option.SPLIT:
            hands = self._split(account, wager)
        if option is Option.STAND:
            self.layout.restate(account, replace(wager.bet, has_stood=True))
        else:
            hands = [self._give_card(account, hand) for hand in hands]
        self.events.append(Moved(account, option, tuple(hands)))
        self._stop_awaiting([account])
        if current_hand(self.layout[account]):
            self._await_all([self.layout[account]])

    def _hand_to_play(self, account: int, option: Option) -> Wager[Hand]:
        seat = self.layout.get(account)
        wager = hand_in_play(self.table, seat)
        assert seat is not None
        if option in options_for(wager.bet, len(hands_of(seat))):
            return wager
        if option is Option.DOUBLE:
            raise Refusal("blackjack.cannot_double", hand=wager.bet.name)
        if option in options_for(wager.bet, hands=1):
            raise Refusal("blackjack.too_many_hands", most=MOST_HANDS)
        raise Refusal("blackjack.cannot_split", hand=wager.bet.name)

    def _split(self, account: int, wager: Wager[Hand]) -> list[Hand]:
        """Split a pair. The new hand is played straight after the one that it came from."""
        seat = self.layout[account]
        halves = wager.bet.halves(new_number=len(hands_of(seat)) + 1)
        add_stake(self.layout, account, halves[1], wager.stake)
        at, both = [one.bet for one in seat.wagers].index(wager.bet), (Wager(h, wager.stake) for h in halves)
        self.layout.change(account, wagers=(*seat.wagers[:at], *both, *seat.wagers[at + 1 :]))
        return list(halves)

    def _give_card(self, account: int, hand: Hand) -> Hand:
        hand = hand.with_card(self.draw(DECK))
        self.layout.restate(account, hand)
        return hand

    def _await_all(self, seats: Iterable[Seat[Bet]]) -> None:
        step = self.table.step + 1
        fresh = (Awaited(seat.account, self.now + MOVE_SECONDS, step) for seat in seats)
        self.change(step=step, awaited=(*self.table.awaited, *fresh), closes_at=self.now + TABLE_IDLE_SECONDS)

    def _stop_awaiting(self, accounts: Iterable[int]) -> None:
        done = set(accounts)
        self.change(awaited=tuple(one for one in self.table.awaited if one.account not in done))

    def _stand_all(self, accounts: Iterable[int]) -> None:
        for account in accounts:
            while wager := current_hand(self.layout[account]):
                self.layout.restate(account, replace(wager.bet, has_stood=True))

    def _showdown(self) -> Showdown:
        cards, rules = self.table.dealer, self.table.rules
        if any(dealer_must_play(wager.bet) for seat in self.layout.seats for wager in hands_of(seat)):
            while dealer_hits(cards, rules):
                cards = (*cards, self.draw(DECK))
        count = "bust" if total_of(cards).is_bust else count_of(cards).removeprefix("soft ")
        recent = (*self.table.recent, count)[-RECENT_ROUNDS:]
        self.change(phase=Phase.BETTING, dealer=(), step=self.table.step + 1, recent=recent)
        players = self.layout.settle(lambda bet: resolve(bet, cards, rules))
        return Showdown(f"dealer {spelled(cards)}", players, cards)
