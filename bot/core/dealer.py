"""The part of running a table that is the same in every game: rounds, timers and the end."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from bot.core.actions import (
    Abandon,
    Action,
    BeginContest,
    Close,
    Command,
    Draw,
    Line,
    MakeWay,
    Move,
    Resume,
    Tick,
    Void,
)
from bot.core.bets import B
from bot.core.copying import replace
from bot.core.events import (
    Departure,
    Ended,
    Ending,
    Played,
)
from bot.core.game import Moment, R, Transition
from bot.core.lines import obey_line
from bot.core.receipts import PLAYED_OUT
from bot.core.refusal import Refusal
from bot.core.seating import Seating, T
from bot.core.table import SEAT_IDLE_SECONDS, TABLE_IDLE_SECONDS, Seal, Seat


class Dealer(Seating[T, B]):
    """Decides one action on a working copy of a table. A game fills in `obey` and `play`."""

    def __init__(self, table: T, moment: Moment) -> None:
        super().__init__(table, moment)
        self._results: list[Played] = []
        self._draws: list[int] = []
        self._over = False

    @abstractmethod
    def play(self) -> Played | None:
        """Draw what `call_draw` was for. If that ends the round, settle the bets and return the result.

        With nobody Active it is called until no bet is left, so it must then move the round on.
        """

    def carry_on(self) -> None:
        """Bring the turn and the game's timer in line with who is Active and what is down."""

    def timer(self) -> float | None:
        """Return when the game's own timer runs out, if it is running."""
        return None

    def start_timer(self) -> None: ...

    def time_up(self) -> None: ...

    def seats_can_idle(self) -> bool:
        return True

    def after_round(self, played: Played) -> None:
        """Do what follows from a result, once it is paid and those whom it broke have left."""

    def begin_contest(self) -> None:
        """Set the table up so that all play at once, and no first round comes before anyone could bet."""

    def apply(self, action: Action) -> Transition:
        if self.table.seal and not isinstance(action, Draw | Void | Close):
            raise Refusal("no_more_bets")
        self._act(action)
        return Transition(
            table=self._with_seats(),
            transfers=tuple(self.layout.transfers) if self.format.uses_wallets else (),
            events=tuple(self.events),
            deadline=self._deadline(),
            results=tuple(self._results),
            draws=tuple(self._draws),
            forfeits=tuple(self._forfeits),
        )

    def not_ready(self, seats: Iterable[Seat[B]]) -> tuple[int, ...]:
        """Return the accounts that a round must wait for, if it is called early and these seats matter."""
        awaited = self.format.waits_for(seats, filter(self._can_play, self.layout.active))
        return tuple(seat.account for seat in awaited if not seat.ready)

    def may_call_round(self, account: int) -> bool:
        seat = self.layout.get(account)
        return seat is not None and self._with_seats().may_call_round(seat)

    def change(self, **fields: Any) -> None:  # noqa: ANN401
        self.table = replace(self.table, **fields)

    def note_move_by_house(self, move: str, accounts: Iterable[int]) -> None:
        """Record for the round's receipts that these players did not make a move themselves."""
        self.change(house_moves=(*self.table.house_moves, *((account, move) for account in accounts)))

    def draw(self, outcomes: Sequence[R]) -> R:
        """Draw one of the outcomes. `play` may call this as often as it needs.

        So may a command, for what pays nothing by itself, such as a card in mid-round. It must not
        then refuse, since that would tell the player something of the draw and let them draw again.
        """
        self._drawn += 1
        return self.moment.results(self._drawn - 1, outcomes)

    def call_draw(self) -> None:
        """Take no more commands until this is stored. Then `play` is called."""
        self.change(seal=Seal())

    def _with_seats(self) -> T:
        """Return the table as it now stands. Until the action ends, its seats are in the layout."""
        return replace(self.table, seats=self.layout.seats)

    def _act(self, action: Action) -> None:
        match action:
            case Move(account, command):
                self._move(account, command)
                self.layout.keep_awake(account)
                self._tidy()
            case Tick():
                self._tick()
            case Draw():
                self._draw()
            case Resume():
                self._resume()
            case Void(accounts, eject):
                self._void_players(accounts, eject=eject)
            case Close():
                voided = self._void({seat.account for seat in self.table.seats})
                self.events += [seat for seat in voided if seat.lost]
                self._end(Ending.ADMIN, sum(seat.chips for seat in voided))
            case Abandon():
                self._end(Ending.ABANDONED)
            case MakeWay():
                self._end(Ending.MADE_WAY)
            case BeginContest():
                self.begin_contest()
                self.carry_on()

    def _move(self, account: int, command: Command) -> None:
        self.format.check_player(self.layout.get(account), self.game)
        if isinstance(command, Line):
            obey_line(self, account, command)
        else:
            self.obey(account, command)

    def _draw(self) -> None:
        seal = self.table.seal
        assert seal is not None
        self.change(seal=None)
        if seal.ending:
            while self._bettors_now():
                self._play()
            self._finish(seal.ending, seal.returned, tuple(self._results))
            return
        bettors = self._bettors_now()
        if played := self._play():
            self.events.append(played)
            self._retire_the_broke()
            self.table, is_last = self.format.after_round(self.table, self.layout, bettors)
            if is_last:
                self._end(Ending.CONTEST_OVER)
                return
            self.after_round(played)
        self._move_on()

    def _play(self) -> Played | None:
        bettors = self._bettors_now()
        if played := self.play():
            self._results.append(played)
            self._draws.append(self._drawn)
            self.change(house_moves=())
            self.table = self.format.after_result(self.table, self.layout, bettors, self.now)
        return played

    def _bettors_now(self) -> list[int]:
        return [seat.account for seat in self.layout.seats if seat.wagers]

    def _tidy(self) -> None:
        if not self.table.seal:
            self._retire_the_broke()
            self._move_on()

    def _move_on(self) -> None:
        if self.format.goes_on(self.layout):
            self.carry_on()
        else:
            self._end(Ending.EMPTY)

    def _idle_seats(self) -> list[Seat[B]]:
        if not (self.format.seats_idle and self.seats_can_idle()):
            return []
        return [seat for seat in self.layout.active if not seat.wagers]

    def _timer_is_due(self) -> bool:
        return (due := self.timer()) is not None and due <= self.now

    def _tick(self) -> None:
        if self._timer_is_due():
            self.time_up()
        if self.table.seal:
            return
        for seat in self._idle_seats():
            if seat.idle_at <= self.now:
                self.retire(seat.account, Departure.IDLE)
        if self.table.closes_at <= self.now:
            self._end(Ending.IDLE)
        else:
            self._tidy()

    def _resume(self) -> None:
        if (due := self.timer()) is not None:
            running = self.table
            self.start_timer()
            if self.now < due <= (self.timer() or due):
                self.table = running
        for seat in self._idle_seats():
            if not self.now < seat.idle_at <= self.now + SEAT_IDLE_SECONDS:
                self.layout.keep_awake(seat.account)
        if not self.now < self.table.closes_at <= self.now + TABLE_IDLE_SECONDS:
            self.change(closes_at=self.now + TABLE_IDLE_SECONDS)

    def _void_players(self, accounts: Collection[int], *, eject: bool) -> None:
        self.events += self._void(accounts)
        self.change(house_moves=tuple(made for made in self.table.house_moves if made[0] not in accounts))
        for seat in [seat for seat in self.layout.seats if eject and seat.account in accounts]:
            if why := self.format.eject(self.layout, seat):
                self.retire(seat.account, why)
        if not self.table.seal:
            self._move_on()

    def _end(self, why: Ending, returned: int = 0) -> None:
        returned += sum(self._stand_up(seat.account) for seat in self.layout.active)
        self.change(turn=None)
        if bettors := self._bettors_now():
            self.note_move_by_house(PLAYED_OUT, bettors)
            self.change(seal=Seal(why, returned))
        else:
            self._finish(why, returned)

    def _finish(self, why: Ending, returned: int, play_out: tuple[Played, ...] = ()) -> None:
        self.change(seal=None)
        self.events.append(Ended(why, returned, play_out))
        self._over = True

    def _deadline(self) -> float | None:
        if self._over:
            return None
        if self.table.seal:
            return self.now
        timers = [self.timer(), self.table.closes_at, *(seat.idle_at for seat in self._idle_seats())]
        return min(due for due in timers if due is not None)
