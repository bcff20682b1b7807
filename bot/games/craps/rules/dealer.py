"""Running a craps table: the shooter, the dice and the round."""

from collections.abc import Iterable

from bot.core import actions
from bot.core.bets import Wager
from bot.core.dealer import Dealer
from bot.core.events import Played, PlayerResult
from bot.core.refusal import Refusal
from bot.core.table import Seat, next_in_turn
from bot.games.craps.rules.bets import LINE_BETS, Bet
from bot.games.craps.rules.dice import THROWS, Call, call_of, point_after
from bot.games.craps.rules.kinds import KINDS, resolve
from bot.games.craps.rules.pressing import Pressing
from bot.games.craps.rules.table import (
    RECENT_THROWS,
    CallWorking,
    CrapsTable,
    DiceMoved,
    Handover,
    Join,
    MaxOdds,
    PassDice,
    Press,
    Raise,
    Readied,
    Ready,
    Regress,
    Roll,
    TakeDown,
    Thrown,
)


class CrapsDealer(Dealer[CrapsTable, Bet]):
    game = "craps"

    def obey(self, account: int, command: actions.Command) -> None:
        if self.layout.get(account):
            self.layout.change(account, missed_turns=0)
        match command:
            case actions.PlaceBets() | actions.PlaceSaved():
                self._bet(account, command)
            case TakeDown(on, amount):
                self.events.append(self._own_bets(account).take_down(on, amount))
            case Regress(on, to):
                self.events.append(self._own_bets(account).regress(on, to))
            case Press() | Raise() | MaxOdds():
                self._raise(account, command)
            case actions.Parlay(on):
                self._parlay(account, on)
            case CallWorking(on, working):
                self.events.append(self._own_bets(account).call(on, working))
            case actions.Rebet():
                self._rebet(account, command)
            case Roll():
                self._roll(account)
            case Ready():
                self._ready(account)
            case PassDice():
                self._pass_dice(account)
            case _:
                super().obey(account, command)

    def join(self, account: int, command: actions.Join) -> None:
        super().join(account, command)
        shoots = command.shoot if isinstance(command, Join) else True
        self.layout.change(account, takes_turns=shoots)
        if not shoots and self.table.turn == account:
            self._move_dice(Handover.PASSED)

    def take_back(self, account: int, wagers: Iterable[Wager[Bet]]) -> None:
        self.layout.give_back(account, returned := list(wagers))
        self.events.append(self._betting(account).after_taking(returned))

    def rides(self, bet: Bet) -> bool:
        return KINDS[bet.kind].rides(bet)

    def begin_contest(self) -> None:
        self.change(dice_wait_until=self.now + self.table.rules.betting_seconds)

    def play(self) -> Thrown:
        table, throw = self.table, self.draw(THROWS)
        call = call_of(table.point, throw, table.rules.points)
        players = self.layout.settle(lambda bet: resolve(bet, table.point, throw, table.rules))
        self._remember(players)
        totals = (*table.round, throw.total)
        self.change(
            point=point_after(table.point, throw, table.rules.points),
            last_point=table.point,
            round=() if call.ends_round else totals,
            recent=(*table.recent, throw)[-RECENT_THROWS:],
            hand=table.hand + 1,
            dice_wait_until=self.now + table.rules.betting_seconds,
            dice_move_at=None,
        )
        # The throws that play out a deserted table are nobody's hand.
        shooter = seat.account if (seat := self.layout.get(table.turn)) and seat.active else None
        return Thrown(
            throw.label,
            players,
            throw,
            call,
            table.point or self.table.point,
            totals,
            shooter,
            table.hand + 1,
        )

    def after_round(self, played: Played) -> None:
        if isinstance(played, Thrown) and played.call is Call.SEVEN_OUT and self.layout.active:
            self._move_dice(Handover.SEVEN_OUT)

    def carry_on(self) -> None:
        shooter = self.layout.get(self.table.turn)
        if shooter and not shooter.active:
            self._move_dice(Handover.LEFT)
        elif shooter is None and self._willing():
            self._move_dice(Handover.FREE)
        if not any(seat.account != self.table.turn for seat in self._willing()):
            self.change(dice_move_at=None)
        elif self.table.dice_move_at is None:
            self.start_timer()

    def timer(self) -> float | None:
        return self.table.dice_move_at

    def start_timer(self) -> None:
        self.change(dice_move_at=self.now + self.table.rules.shooter_seconds)

    def time_up(self) -> None:
        assert self.table.turn is not None
        self.layout.change(self.table.turn, missed_turns=1)
        self._move_dice(Handover.IDLE)

    def _betting(self, account: int) -> Pressing:
        return Pressing(self.table, self.layout, account)

    def _own_bets(self, account: int) -> Pressing:
        """Refuse a player with no bets up. One who has left may still have some, and may change them."""
        seat = self.layout.get(account)
        if seat is None or not seat.wagers:
            raise Refusal("craps.no_bets")
        return self._betting(account)

    def _remember(self, players: tuple[PlayerResult, ...]) -> None:
        """Note what this throw took down, for a rebet."""
        results = {player.account: player.bets for player in players}
        for seat in self.layout.seats:
            down = tuple(r.wager for r in results.get(seat.account, ()) if not r.stays_up and not r.moved_to)
            if down != seat.last_bets:
                self.layout.change(seat.account, last_bets=down)

    def _bet(self, account: int, command: actions.PlaceBets | actions.PlaceSaved) -> None:
        self.sit(account)
        if isinstance(command, actions.PlaceSaved):
            self.events.append(self._betting(account).make_saved(command.bets))
        else:
            self.events.append(self._betting(account).bet(command.amount, command.on))

    def _rebet(self, account: int, command: actions.Rebet) -> None:
        seat = self.layout.get(account)
        if seat is None or not seat.last_bets:
            raise Refusal("craps.nothing_to_rebet")
        self.check_rebet(seat, command)
        self.sit(account)
        self.events += self._betting(account).rebet()
        self.layout.change(account, has_rebet=True)

    def _raise(self, account: int, command: Press | Raise | MaxOdds) -> None:
        betting = self._own_bets(account)
        self.sit(account)
        match command:
            case Press(on, amount):
                self.events.append(betting.press(on, amount))
            case Raise(on, to, by):
                self.events.append(betting.press_to(on, to) if to else betting.press_by(on, by))
            case MaxOdds():
                self.events.append(betting.max_odds())

    def _parlay(self, account: int, on: str | None) -> None:
        if (seat := self.layout.get(account)) is None:
            raise Refusal("nothing_to_parlay")
        self.check_rebet(seat, actions.Rebet(once=True))
        self.sit(account)
        self.events.append(self._betting(account).parlay(on))
        self.layout.change(account, has_rebet=True)

    def _willing(self) -> list[Seat[Bet]]:
        willing = [seat for seat in self.layout.active if seat.takes_turns and not seat.missed_turns]
        if self.table.contest and any(seat.wagers or seat.has_bet for seat in self.layout.seats):
            # Entrants who never came stay seated, and each would hold the dice until their time ran out.
            return [seat for seat in willing if seat.wagers or seat.has_bet]
        return willing

    def _move_dice(self, why: Handover) -> None:
        giver = self.layout.get(self.table.turn)
        taker = next_in_turn(self._willing(), giver.number if giver else 0)
        self._hand_dice(taker.account if taker else None, why)

    def _hand_dice(self, taker: int | None, why: Handover) -> None:
        self.events.append(DiceMoved(self.table.turn, taker, why))
        self.change(turn=taker, hand=0, dice_move_at=None)

    def _roll(self, account: int) -> None:
        if self.table.turn not in (None, account):
            raise Refusal("craps.not_the_shooter", player=self.table.turn)
        self.sit(account)
        on_the_line = any(wager.bet.kind in LINE_BETS for wager in self.layout[account].wagers)
        if self.table.rules.shooter_must_bet and self.table.point is None and not on_the_line:
            raise Refusal("craps.shooter_must_bet")
        if any(seat.account != account for seat in self._with_seats().at(self.now).awaited):
            raise Refusal("craps.dice_wait", until=self.table.dice_wait_until)
        if self.table.turn is None:
            self._hand_dice(account, Handover.FREE)
        self.call_draw()

    def _ready(self, account: int) -> None:
        self.active_seat(account)
        if self.table.turn == account:
            raise Refusal("craps.shooter_is_ready")
        self.layout.change(account, ready=True)
        self.events.append(Readied(account))

    def _pass_dice(self, account: int) -> None:
        if self.table.turn is None:
            raise Refusal("craps.no_shooter")
        if self.table.turn != account:
            raise Refusal("craps.not_your_dice", player=self.table.turn)
        if all(seat.account == account for seat in self._willing()):
            # With nobody to take them, the dice must not come straight back.
            self.layout.change(account, missed_turns=1)
        self._move_dice(Handover.PASSED)
