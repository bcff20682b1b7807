"""Running a roulette table: taking turns, or sharing one spin."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.core import actions
from bot.core.bets import Choice, Decision, Wager
from bot.core.dealer import Dealer
from bot.core.events import ChoiceIgnored, Departure
from bot.core.groups import Group
from bot.core.layout import Layout
from bot.core.refusal import Refusal
from bot.core.staking import Staking, read_amount
from bot.core.table import Seat, next_in_turn
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.parsing import parse_bets
from bot.games.roulette.rules.rule_sets import Mode, prize, resolve
from bot.games.roulette.rules.table import (
    CROWD,
    RECENT_SPINS,
    SKIPS_ALLOWED,
    Clear,
    Double,
    Join,
    RouletteTable,
    Spin,
    SpinCalled,
    Spun,
    TurnBegan,
    TurnSkipped,
    WentShared,
)
from bot.games.roulette.rules.wheel import label


class RouletteDealer(Dealer[RouletteTable, Bet]):
    game = "roulette"

    def obey(self, account: int, command: actions.Command) -> None:
        before = self.layout.get(account)
        match command:
            case actions.PlaceBets(amount, on):
                sized, choices = read_amount(amount), parse_bets(on, self.table.rules)
                self._bet(account, lambda staking: staking.add_each(choices, sized))
            case actions.PlaceSaved(bets=bets):
                self._bet(account, partial(self._add_saved, bets))
            case actions.Rebet():
                self._rebet(account, command)
            case actions.Parlay():
                self._parlay(account)
            case Double(on):
                self._double(account, on)
            case Clear(on):
                self._clear(account, on)
            case Spin():
                self._call_spin(account)
                return
            case _:
                super().obey(account, command)
        if before and before.ready and before.wagers != self.layout[account].wagers:
            self.layout.change(account, ready=False)

    def join(self, account: int, command: actions.Join) -> None:
        super().join(account, command)
        self._share_if_crowded()
        if isinstance(command, Join) and command.mode not in (None, self.table.mode):
            self.events.append(ChoiceIgnored(str(command.mode), self.table.mode))

    def admit(self, seat: Seat[Bet], bet: Bet) -> None:
        """Every bet that the rule set has can be made at any time."""

    def limits(self, seat: Seat[Bet], bet: Bet) -> tuple[int, int]:
        rules = self.table.rules
        in_prison = [w.stake for w in seat.wagers if w.bet.in_prison and w.bet.kind is bet.kind]
        return rules.min_bet, rules.max_bet - sum(in_prison)

    def prize(self, bet: Bet) -> Decision:
        return prize(bet, self.table.rules)

    def seats_can_idle(self) -> bool:
        return self._shared

    def begin_contest(self) -> None:
        self.change(mode=Mode.SHARED, mode_chosen=True)

    def play(self) -> Spun:
        rules = self.table.rules
        pocket = self.draw(rules.rule_set.pockets)
        winners = dict(self.table.winners)
        for seat in self._bettors():
            self.layout.change(seat.account, last_bets=(fresh := self._fresh(seat)))
            winners.pop(seat.number, None)
            if any(pocket in wager.bet.pockets for wager in fresh):
                winners[seat.number] = pocket
        recent = (*self.table.recent, pocket)[-RECENT_SPINS:]
        self.change(recent=recent, winners=tuple(winners.items()), spins_at=None)
        return Spun(label(pocket), self.layout.settle(lambda bet: resolve(bet, pocket, rules)), pocket)

    def carry_on(self) -> None:
        self._share_if_crowded()
        if not self._shared:
            # A spin or a skip stops the timer, which is how a turn ends.
            on_turn = self.layout.get(self.table.turn)
            if on_turn is None or not on_turn.active or self.table.spins_at is None:
                self._begin_turn(after=on_turn.number if on_turn else 0)
        elif any(seat.ready and seat.wagers for seat in self.layout.active) and not self._waiting_for():
            self.call_draw()
        elif not any(map(_has_fresh_bet, self.layout.seats)):
            self.change(spins_at=None)
        elif self.table.spins_at is None:
            self.start_timer()

    def timer(self) -> float | None:
        return self.table.spins_at

    def start_timer(self) -> None:
        rules = self.table.rules
        self.change(spins_at=self.now + (rules.countdown_seconds if self._shared else rules.turn_seconds))

    def time_up(self) -> None:
        if bettors := self._bettors():
            self.note_move_by_house("spin", (seat.account for seat in bettors if not seat.ready))
            self._spin()
        elif self.table.turn is not None and len(self.layout.active) > 1:
            self._skip(self.layout[self.table.turn])
        else:
            self.start_timer()

    @property
    def _shared(self) -> bool:
        return self.table.mode is Mode.SHARED

    def _fresh(self, seat: Seat[Bet]) -> tuple[Wager[Bet], ...]:
        """Return the seat's bets that were put down for this spin, and so are not in prison."""
        return tuple(wager for wager in seat.wagers if not wager.bet.in_prison)

    def _bettors(self) -> list[Seat[Bet]]:
        return list(filter(_has_fresh_bet, self.layout.seats))

    def _waiting_for(self) -> tuple[int, ...]:
        return self.not_ready(self._bettors())

    def _has_turn(self, account: int) -> bool:
        return self._shared or self.table.turn in (None, account)

    def _bet(self, account: int, fill: Callable[[Staking[Bet]], None]) -> None:
        self.sit(account)
        self._share_if_crowded()
        has_turn = self._has_turn(account)
        # Out of turn, the bet is tried on a copy: only a valid one earns a seat.
        staking = Staking(self.layout if has_turn else Layout(self.layout.seats, self.moment), self, account)
        fill(staking)
        placed = staking.finish()
        if has_turn:
            self.events.append(placed)
            if len(self.layout.active) == 1:
                self.start_timer()
            return
        # A newcomer is seated all the same.
        seat, instead = self.layout[account].number, actions.Stay() if self.events else None
        raise Refusal("roulette.bet_out_of_turn", player=self.table.turn, seat=seat, instead=instead)

    def _add_saved(self, bets: Sequence[actions.SavedBet], staking: Staking[Bet]) -> None:
        rules = self.table.rules
        for name, stake, any_size in bets:
            [choice] = parse_bets(name, rules)
            staking.add(replace(choice, any_size=any_size and rules.rule_set.has_calls), stake)

    def _rebet(self, account: int, command: actions.Rebet) -> None:
        seat = self.layout.get(account)
        if seat is None or not seat.last_bets:
            raise Refusal("roulette.nothing_to_rebet")
        self.check_rebet(seat, command)
        self._bet_again(account, seat.last_bets, seat.last_groups)
        self.layout.change(account, has_rebet=True)

    def _parlay(self, account: int) -> None:
        seat = self.layout.get(account)
        pocket = dict(self.table.winners).get(seat.number) if seat else None
        won = [wager for wager in (seat.last_bets if seat else ()) if pocket in wager.bet.pockets]
        if not won:
            raise Refusal("nothing_to_parlay")
        self.check_rebet(self.layout[account], actions.Rebet(once=True))
        self._bet_again(account, [Wager(w.bet, w.stake + self.prize(w.bet).winnings(w.stake)) for w in won])
        self.layout.change(account, has_rebet=True)

    def _double(self, account: int, on: str | None) -> None:
        seat = self.layout.get(account)
        if seat is None or not self._fresh(seat):
            raise Refusal("roulette.nothing_to_double")
        self._bet_again(account, self._named(seat, on), seat.groups)

    def _named(self, seat: Seat[Bet], on: str | None) -> Sequence[Wager[Bet]]:
        """Return the seat's fresh bets on the spots that `on` names, or else all of them."""
        held = {wager.bet: wager for wager in self._fresh(seat)}
        if on is None:
            return list(held.values())
        choices = parse_bets(on, self.table.rules)
        for choice in choices:
            if any(bet not in held for bet, _ in choice.parts):
                raise Refusal("roulette.no_such_bet", bet=choice.name, held=[bet.name for bet in held])
        return list(dict.fromkeys(held[bet] for choice in choices for bet, _ in choice.parts))

    def _bet_again(self, account: int, wagers: Sequence[Wager[Bet]], groups: Sequence[Group] = ()) -> None:
        def fill(staking: Staking[Bet]) -> None:
            # These bets met the minimum when they were made, if only as parts of a call bet.
            for wager in wagers:
                staking.add(Choice.of(wager.bet, any_size=True), wager.stake)
            staking.regroup(groups)

        self._bet(account, fill)

    def _clear(self, account: int, on: str | None) -> None:
        seat = self.active_seat(account)
        if not self._fresh(seat):
            raise Refusal("roulette.nothing_to_clear")
        self.take_back(account, self._named(seat, on))
        if on is None:
            self.layout.change(account, undo=())

    def _call_spin(self, account: int) -> None:
        if not self._has_turn(account):
            raise Refusal("roulette.spin_out_of_turn", player=self.table.turn)
        if not self.may_call_round(account):
            raise Refusal("roulette.spin_needs_bet")
        self.sit(account)
        self.layout.change(account, ready=True)
        if self._shared and (waiting_for := self._waiting_for()):
            self.events.append(SpinCalled(account, waiting_for))
        else:
            self._spin()

    def _spin(self) -> None:
        if self.table.turn is not None:
            self.layout.change(self.table.turn, missed_turns=0)
        self.call_draw()

    def _skip(self, seat: Seat[Bet]) -> None:
        self.events.append(TurnSkipped(seat.account))
        self.layout.change(seat.account, missed_turns=seat.missed_turns + 1)
        self.change(spins_at=None)
        if seat.missed_turns + 1 >= SKIPS_ALLOWED:
            self.retire(seat.account, Departure.SKIPPED)

    def _begin_turn(self, after: int) -> None:
        seat = next_in_turn(self.layout.active, after)
        assert seat is not None
        self.change(turn=seat.account)
        self.start_timer()
        self.events.append(TurnBegan(seat.account))

    def _share_if_crowded(self) -> None:
        if not self._shared and not self.table.mode_chosen and len(self.layout.active) >= CROWD:
            self.change(mode=Mode.SHARED, turn=None, spins_at=None)
            self.events.append(WentShared())


def _has_fresh_bet(seat: Seat[Bet]) -> bool:
    return any(not wager.bet.in_prison for wager in seat.wagers)
