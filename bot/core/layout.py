"""A table's working copy during one action: the only place where a game's chips move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic

from bot.core.bets import LOSES, B, Decision, Wager
from bot.core.chips import HIGHEST_TOTAL, HOUSE, Reason, Transfer, memo_of
from bot.core.copying import replace
from bot.core.events import BetResult, PlayerResult
from bot.core.game import Moment
from bot.core.groups import whole
from bot.core.refusal import Refusal
from bot.core.table import MOST_SEATS, SEAT_IDLE_SECONDS, Seat


class Layout(Generic[B]):
    """Seats and their wagers. Every change of a stake makes its transfer, so the two cannot drift apart."""

    def __init__(self, seats: Iterable[Seat[B]], moment: Moment) -> None:
        self._seats = {seat.account: seat for seat in seats}
        self._now, self._buy_in, self._table = moment.now, moment.buy_in, moment.table_id
        self._round = moment.round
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
        wagers = list(self[account].wagers)
        if (place := self[account].place_of(bet)) is None:
            wagers.append(Wager(bet, amount))
        else:
            wagers[place] = Wager(wagers[place].bet, wagers[place].stake + amount)
        self.change(account, wagers=tuple(wagers))
        self._transfer(account, Reason.STAKE, {bet.name: amount})

    def give_back(self, account: int, wagers: Sequence[Wager[B]]) -> None:
        """Return these stakes, each of which is all or part of a wager."""
        left = [*self[account].wagers, *(Wager(wager.bet, -wager.stake) for wager in wagers)]
        self._return(account, wagers, _by_spot(left), Reason.TAKE_BACK)

    def clear(
        self, account: int, which: Callable[[B], bool], reason: Reason = Reason.TAKE_BACK
    ) -> tuple[Wager[B], ...]:
        """Return the whole of each wager that `which` picks."""
        picked: list[Wager[B]] = []
        kept: list[Wager[B]] = []
        for wager in self[account].wagers:
            (picked if which(wager.bet) else kept).append(wager)
        self._return(account, picked, kept, reason)
        return tuple(picked)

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
            if seat.wagers and seat.groups != seat.last_groups:
                self.change(seat.account, last_groups=seat.groups)
            if seat.wagers and (result := self.settle_seat(seat, resolve, self._round)).bets:
                players.append(result)
        self._round += 1
        return tuple(players)

    def settle_seat(
        self, seat: Seat[B], resolve: Callable[[B], B | Decision], number: int | None = None
    ) -> PlayerResult:
        """Settle a seat on the result with this number, in at most one transfer of each kind."""
        standing, results, has_moved = [], [], False
        returned, lost, won = [], [], []
        for wager in seat.wagers:
            bet, stake = wager.bet, wager.stake
            if (outcome := resolve(bet)) is bet:
                standing.append(wager)
            elif outcome is LOSES:
                results.append(BetResult(wager, -stake))
                lost.append((bet.name, stake))
            elif isinstance(outcome, Decision):
                refund, winnings = outcome.refund(stake), outcome.winnings(stake)
                results.append(BetResult(wager, refund + winnings - stake, stays_up=outcome.stays_up))
                if outcome.stays_up:
                    standing.append(wager)
                else:
                    returned.append((bet.name, refund))
                lost.append((bet.name, stake - refund))
                won.append((bet.name, winnings))
            else:
                standing.append(Wager(outcome, stake))
                has_moved = True
                if outcome.spot != bet.spot:
                    results.append(BetResult(wager, moved_to=outcome))
        for reason, amounts in ((Reason.RETURN, returned), (Reason.LOSS, lost), (Reason.WIN, won)):
            self._transfer(seat.account, reason, _by_name(amounts), number)
        self._set_wagers(seat.account, _by_spot(standing) if has_moved else standing)
        result = PlayerResult(seat.account, tuple(results), self.funds[seat.account], seat.groups)
        if result.net:
            self.change(seat.account, net=max(-HIGHEST_TOTAL, min(seat.net + result.net, HIGHEST_TOTAL)))
        return result

    def _return(self, account: int, wagers: Sequence[Wager[B]], left: list[Wager[B]], reason: Reason) -> None:
        if wagers:
            self._set_wagers(account, left)
            self.change(account, has_rebet=False)
            self._transfer(account, reason, _by_name((wager.bet.name, wager.stake) for wager in wagers))

    def _set_wagers(self, account: int, wagers: Iterable[Wager[B]]) -> None:
        self.change(account, wagers=tuple(wagers))
        if groups := self[account].groups:
            stakes = ((wager.bet.name, wager.stake) for wager in self[account].wagers)
            self.change(account, groups=whole(groups, stakes))
        if not self[account].wagers:
            self.keep_awake(account)

    def _transfer(
        self, player: int, reason: Reason, bets: Mapping[str, int], number: int | None = None
    ) -> None:
        if not (amount := sum(bets.values())):
            return
        source = player if reason is Reason.STAKE else HOUSE if reason is Reason.WIN else self._table
        target = self._table if reason is Reason.STAKE else HOUSE if reason is Reason.LOSS else player
        transfer = Transfer(source, target, amount, player, reason, memo=memo_of(bets), round=number)
        self.transfers.append(transfer)
        if gain := transfer.gain:
            self.funds[player] += gain
            if (stack := self[player].stack) is not None:
                self.change(player, stack=min(stack + gain, HIGHEST_TOTAL))


def _by_spot(wagers: Iterable[Wager[B]]) -> list[Wager[B]]:
    """Add up the wagers on each spot, and leave out empty ones. The first on a spot keeps its state."""
    spots: dict[B, Wager[B]] = {}
    for wager in wagers:
        first = spots.get(wager.bet.spot)
        spots[wager.bet.spot] = Wager(first.bet, first.stake + wager.stake) if first else wager
    assert all(wager.stake >= 0 for wager in spots.values())
    return [wager for wager in spots.values() if wager.stake]


def _by_name(amounts: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Add up chips by their bets' keys, and leave out the bets that have none."""
    totals: dict[str, int] = {}
    for name, chips in amounts:
        if chips:
            totals[name] = totals.get(name, 0) + chips
    return totals
