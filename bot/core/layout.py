"""A table's working copy during one action: the only place where a game's chips move."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic

from bot.core.bets import B, Decision, Wager
from bot.core.chips import HIGHEST_TOTAL, HOUSE, Reason, Transfer
from bot.core.events import BetResult, PlayerResult
from bot.core.game import Moment
from bot.core.refusal import Refusal
from bot.core.table import MOST_SEATS, SEAT_IDLE_SECONDS, Seat


class Layout(Generic[B]):
    """Seats and their wagers. Every change of a stake makes its transfer, so the two cannot drift apart."""

    def __init__(self, seats: Iterable[Seat[B]], moment: Moment) -> None:
        self._seats = {seat.account: seat for seat in seats}
        self._now, self._buy_in, self._table = moment.now, moment.buy_in, moment.table_id
        self.funds = dict(moment.funds)
        self.transfers: list[Transfer] = []

    def __getitem__(self, account: int) -> Seat[B]:
        return self._seats[account]

    def get(self, account: int | None) -> Seat[B] | None:
        return None if account is None else self._seats.get(account)

    @property
    def seats(self) -> tuple[Seat[B], ...]:
        return tuple(self._seats.values())

    @property
    def active(self) -> list[Seat[B]]:
        return [seat for seat in self._seats.values() if seat.active]

    def chips(self, account: int) -> int:
        return self[account].chips(self.funds[account])

    def change(self, account: int, **fields: Any) -> None:  # noqa: ANN401
        self._seats[account] = replace(self._seats[account], **fields)

    def keep_awake(self, account: int) -> None:
        self.change(account, idle_at=self._now + SEAT_IDLE_SECONDS)

    def add_seat(self, account: int) -> None:
        number = len(self._seats) + 1
        if number > MOST_SEATS:
            free = next((seat for seat in self.seats if not seat.active and not seat.wagers), None)
            if free is None:
                raise Refusal("table_full", most=MOST_SEATS)
            number = self._seats.pop(free.account).number
        idle_at = self._now + SEAT_IDLE_SECONDS
        self._seats[account] = Seat(number=number, account=account, idle_at=idle_at, stack=self._buy_in)
        self._seats = dict(sorted(self._seats.items(), key=lambda item: item[1].number))

    def stake(self, account: int, bet: B, amount: int) -> None:
        seat = self[account]
        if held := seat.wager_on(bet):
            wagers = [Wager(w.bet, w.stake + amount) if w is held else w for w in seat.wagers]
        else:
            wagers = [*seat.wagers, Wager(bet, amount)]
        self.change(account, wagers=tuple(wagers))
        self._transfer(account, self._table, amount, account, Reason.STAKE, bet)

    def give_back(self, account: int, bet: B, amount: int, reason: Reason = Reason.TAKE_BACK) -> Wager[B]:
        """Return part or all of a stake, and say what came back."""
        self._set_wagers(account, [*self[account].wagers, Wager(bet, -amount)])
        self.change(account, has_rebet=False)
        self._transfer(self._table, account, amount, account, reason, bet)
        return Wager(bet, amount)

    def clear(
        self, account: int, which: Callable[[B], bool], reason: Reason = Reason.TAKE_BACK
    ) -> tuple[Wager[B], ...]:
        """Return the whole of each wager that `which` picks."""
        picked = [wager for wager in self[account].wagers if which(wager.bet)]
        return tuple(self.give_back(account, wager.bet, wager.stake, reason) for wager in picked)

    def restate(self, account: int, bet: B) -> None:
        """Change the state of the bet on a spot, leaving its stake."""
        wagers = [Wager(bet, w.stake) if w.bet.spot == bet.spot else w for w in self[account].wagers]
        self._set_wagers(account, wagers)

    def settle(self, resolve: Callable[[B], B | Decision]) -> tuple[PlayerResult, ...]:
        """Pay, take or move every wager on a result."""
        players = []
        for seat in self.seats:
            if seat.undo or seat.ready or seat.has_rebet:
                self.change(seat.account, undo=(), ready=False, has_rebet=False)
            if seat.wagers and (result := self.settle_seat(seat, resolve)).bets:
                players.append(result)
        return tuple(players)

    def settle_seat(self, seat: Seat[B], resolve: Callable[[B], B | Decision]) -> PlayerResult:
        standing, results = [], []
        for wager in seat.wagers:
            outcome = resolve(wager.bet)
            if isinstance(outcome, Decision):
                results.append(self._pay(seat.account, wager, outcome))
                if outcome.stays_up:
                    standing.append(wager)
            else:
                standing.append(Wager(outcome, wager.stake))
                if outcome.spot != wager.bet.spot:
                    results.append(BetResult(wager, moved_to=outcome))
        self._set_wagers(seat.account, standing)
        result = PlayerResult(seat.account, tuple(results), self.funds[seat.account])
        if result.net:
            self.change(seat.account, net=max(-HIGHEST_TOTAL, min(seat.net + result.net, HIGHEST_TOTAL)))
        return result

    def _pay(self, account: int, wager: Wager[B], decision: Decision) -> BetResult:
        refund, winnings = decision.refund(wager.stake), decision.winnings(wager.stake)
        if not decision.stays_up:
            self._transfer(self._table, account, refund, account, Reason.RETURN, wager.bet)
        self._transfer(self._table, HOUSE, wager.stake - refund, account, Reason.LOSS, wager.bet)
        self._transfer(HOUSE, account, winnings, account, Reason.WIN, wager.bet)
        return BetResult(wager, net=refund + winnings - wager.stake, stays_up=decision.stays_up)

    def _set_wagers(self, account: int, wagers: Iterable[Wager[B]]) -> None:
        """Store wagers, adding up those on one spot. The first on a spot keeps its state."""
        spots: dict[B, Wager[B]] = {}
        for wager in wagers:
            first = spots.get(wager.bet.spot)
            spots[wager.bet.spot] = Wager(first.bet, first.stake + wager.stake) if first else wager
        assert all(wager.stake >= 0 for wager in spots.values())
        self.change(account, wagers=tuple(wager for wager in spots.values() if wager.stake))
        if not self[account].wagers:
            self.keep_awake(account)

    def _transfer(self, source: int, target: int, amount: int, player: int, reason: Reason, bet: B) -> None:
        if not amount:
            return
        transfer = Transfer(
            source=source, target=target, amount=amount, player=player, reason=reason, memo=bet.name
        )
        self.transfers.append(transfer)
        if gain := transfer.gain:
            self.funds[player] += gain
            if (stack := self[player].stack) is not None:
                self.change(player, stack=min(stack + gain, HIGHEST_TOTAL))
