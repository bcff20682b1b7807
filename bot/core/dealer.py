"""The part of running a table that is the same in every game: seats, timers and the end."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from bot.core.actions import (
    Abandon,
    Action,
    BeginTournament,
    Close,
    Command,
    Draw,
    Join,
    Leave,
    Line,
    MakeWay,
    Move,
    Rebet,
    Resume,
    SitDown,
    Stay,
    Tick,
    Undo,
    Void,
)
from bot.core.bets import LOSES, B, Wager
from bot.core.chips import RICHEST_BETTOR, Reason
from bot.core.events import (
    ChoiceIgnored,
    Departure,
    Ended,
    Ending,
    Event,
    Played,
    PlayerResult,
    Seated,
    Stayed,
    TookBack,
    Voided,
    WentInactive,
)
from bot.core.game import Moment, R, Transition
from bot.core.layout import Layout
from bot.core.lines import obey_line
from bot.core.parsing.amounts import amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.core.table import SEAT_IDLE_SECONDS, TABLE_IDLE_SECONDS, Seal, Seat, Table, TournamentTerms
from bot.features.tournaments import rules as tournaments

T = TypeVar("T", bound=Table[Any])


class Dealer(ABC, Generic[T, B]):
    """Decides one action on a working copy of a table. A game fills in the abstract methods."""

    game: str

    def __init__(self, table: T, moment: Moment) -> None:
        if terms := table.tournament:
            moment = replace(moment, funds={seat.account: terms.in_hand(seat) for seat in table.seats})
        self.table = table
        self.moment = moment
        self.now = moment.now
        self.layout: Layout[B] = Layout(table.seats, moment)
        self.events: list[Event] = []
        self._results: list[Played] = []
        self._forfeits: list[PlayerResult] = []
        self._drawn = 0
        self._draws: list[int] = []
        self._over = False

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

    @abstractmethod
    def play(self) -> Played | None:
        """Draw what `call_draw` was for. If that ends the round, settle the bets and return the result.

        With nobody Active it is called until no bet is left, so it must then move the round on.
        """

    def carry_on(self) -> None:
        """Bring the turn and the game's timer in line with who is Active and what is down."""

    def timer(self) -> float | None:
        """When the game's own timer runs out, if it is running."""
        return None

    def start_timer(self) -> None: ...

    def time_up(self) -> None: ...

    def rides(self, bet: B) -> bool:
        """Whether the bet stays in play when its player leaves."""
        return self.table.is_locked(bet)

    def has_lost(self, bet: B) -> bool:
        """Whether the bet has lost before its round is over. A void does not return such a bet."""
        return False

    def seats_can_idle(self) -> bool:
        return True

    def after_round(self, played: Played) -> None:
        """Do what follows from a result, once it is paid and those whom it broke have left."""

    def begin_tournament(self) -> None:
        """Set the table up so that all play at once, and no first round comes before anyone could bet."""

    def apply(self, action: Action) -> Transition:
        if self.table.seal and not isinstance(action, Draw | Void | Close):
            raise Refusal("no_more_bets")
        self._act(action)
        return Transition(
            table=self._with_seats(),
            transfers=() if self.table.tournament else tuple(self.layout.transfers),
            events=tuple(self.events),
            deadline=self._deadline(),
            results=tuple(self._results),
            draws=tuple(self._draws),
            forfeits=tuple(self._forfeits),
        )

    def not_ready(self, seats: Iterable[Seat[B]]) -> tuple[int, ...]:
        """Whom a round that is called early waits for: these seats or, in a tournament, all in play."""
        if self.table.tournament:
            seats = filter(self._can_play, self.layout.active)
        return tuple(seat.account for seat in seats if not seat.ready)

    def may_call_round(self, account: int) -> bool:
        seat = self.layout.get(account)
        return seat is not None and self._with_seats().may_call_round(seat)

    def change(self, **fields: Any) -> None:  # noqa: ANN401
        self.table = replace(self.table, **fields)

    def draw(self, outcomes: Sequence[R]) -> R:
        """`play` may call this as often as it needs.

        So may a command, for what pays nothing by itself, such as a card in mid-round. It must not
        then refuse, since that would tell the player something of the draw and let them draw again.
        """
        self._drawn += 1
        return self.moment.results(self._drawn - 1, outcomes)

    @property
    def has_drawn(self) -> bool:
        """Whether this action has drawn, or has called for a draw."""
        return bool(self._drawn or self.table.seal)

    def call_draw(self) -> None:
        """Take no more commands until this is stored. Then `play` is called."""
        self.change(seal=Seal())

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
        if command.buy_in is not None and self.table.tournament:
            raise Refusal("no_buy_in_at_tournament")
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
        returned = tuple(self.layout.give_back(account, wager.bet, wager.stake) for wager in wagers)
        self.events.append(TookBack(account, returned))

    def retire(self, account: int, why: Departure) -> None:
        returned = self._stand_up(account)
        self.events.append(WentInactive(account, why, returned, self.layout[account].wagers))

    def _with_seats(self) -> T:
        """The table as it now stands. Until the action ends, its seats are in the layout."""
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
            case BeginTournament():
                self.begin_tournament()
                self.carry_on()

    def _move(self, account: int, command: Command) -> None:
        if self.table.tournament and ((seat := self.layout.get(account)) is None or seat.is_out):
            raise Refusal("entrants_only", game=self.game)
        if isinstance(command, Line):
            obey_line(self, account, command)
        else:
            self.obey(account, command)

    def _starts_afresh(self, account: int) -> bool:
        """Whether the player has neither an Active seat nor a buy-in that still holds."""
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

    def _draw(self) -> None:
        seal = self.table.seal
        assert seal is not None
        self.change(seal=None)
        if seal.ending:
            while self._has_wagers():
                self._play()
            self._finish(seal.ending, seal.returned, tuple(self._results))
            return
        bettors = [seat for seat in self.layout.seats if seat.wagers]
        if played := self._play():
            self.events.append(played)
            self._retire_the_broke()
            if bettors and self.table.tournament and self._count_round(self.table.tournament, bettors):
                self._end(Ending.TOURNAMENT_OVER)
                return
            self.after_round(played)
        self._move_on()

    def _count_round(self, terms: TournamentTerms, bettors: Iterable[Seat[B]]) -> bool:
        """Count a round of the tournament, and return whether it was the last."""
        for seat in bettors:
            self.layout.change(seat.account, rounds_bet=seat.rounds_bet + 1)
        terms = replace(terms, played=terms.played + 1)
        self.change(tournament=terms)
        return tournaments.is_over(self._with_seats())

    def _play(self) -> Played | None:
        bettors = [seat.account for seat in self.layout.seats if seat.wagers]
        if played := self.play():
            self._results.append(played)
            self._draws.append(self._drawn)
            # Throws with no bet down do not keep a tournament going.
            is_idle = self.table.tournament and not bettors
            closes_at = self.table.closes_at if is_idle else self.now + TABLE_IDLE_SECONDS
            self.change(played=self.table.played + 1, closes_at=closes_at)
            for account in bettors if self.table.tournament else ():
                self.layout.change(account, last_bet_in=self.table.played)
        return played

    def _has_wagers(self) -> bool:
        return any(seat.wagers for seat in self.layout.seats)

    def _can_play(self, seat: Seat[B]) -> bool:
        has_chips = seat.wagers or self.layout.chips(seat.account) >= self.table.rules.min_bet
        return bool(has_chips) and not seat.is_out

    def _retire_the_broke(self) -> None:
        for seat in self.layout.active:
            if not self._can_play(seat):
                self.retire(seat.account, Departure.BROKE)

    def _tidy(self) -> None:
        if not self.table.seal:
            self._retire_the_broke()
            self._move_on()

    def _move_on(self) -> None:
        goes_on = bool(self.layout.active)
        if self.table.tournament:
            # Entrants who have stepped away may come back.
            goes_on = sum(not seat.is_out for seat in self.layout.seats) >= tournaments.FEWEST_ENTRANTS
        if goes_on:
            self.carry_on()
        else:
            self._end(Ending.EMPTY)

    def _idle_seats(self) -> list[Seat[B]]:
        if self.table.tournament or not self.seats_can_idle():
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
        for seat in [seat for seat in self.layout.seats if eject and seat.account in accounts]:
            if self.table.tournament:
                self.retire(seat.account, Departure.REMOVED)
                self.layout.change(seat.account, is_out=True)
            elif seat.active:
                self.retire(seat.account, Departure.LEFT)
        if not self.table.seal:
            self._move_on()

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

    def _end(self, why: Ending, returned: int = 0) -> None:
        returned += sum(self._stand_up(seat.account) for seat in self.layout.active)
        self.change(turn=None)
        if self._has_wagers():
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
