"""A craps player's bets between throws: making, changing and taking them down."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.actions import SavedBet
from bot.core.bets import Choice, Decision, Wager
from bot.core.chips import RICHEST_BETTOR
from bot.core.events import Event, Placed, TookBack
from bot.core.layout import Layout
from bot.core.parsing.amounts import Chip, Most, amount_of, parse_amount
from bot.core.parsing.names import bet_list, fold, read_each
from bot.core.refusal import Refusal
from bot.core.staking import Staking, check_can_win, divide, read_amount
from bot.core.table import Seat
from bot.games.craps.rules.bets import FLAT_UNDER, Bet, Kind
from bot.games.craps.rules.combinations import fitted
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.multiples import multiple_in, odds_to_add
from bot.games.craps.rules.names import EVERYTHING
from bot.games.craps.rules.offers import afresh, open_odds
from bot.games.craps.rules.own_bets import holdings, pointed_at
from bot.games.craps.rules.parsing import parse_bet, spell_out
from bot.games.craps.rules.table import CrapsTable, NotRebet, WorkingCalled

PROPER_STAKES = (Kind.PLACE, Kind.BUY, Kind.LAY, *FLAT_UNDER)


class Betting:
    """Carries out one seated player's commands on their own bets."""

    def __init__(self, table: CrapsTable, layout: Layout[Bet], account: int) -> None:
        self._table, self._rules, self._stage = table, table.rules, table.stage
        self._layout, self._account = layout, account

    def admit(self, seat: Seat[Bet], bet: Bet) -> None:
        KINDS[bet.kind].admit(bet, self._stage, seat)

    def limits(self, seat: Seat[Bet], bet: Bet) -> tuple[int, int]:
        return KINDS[bet.kind].limits(bet, seat, self._rules)

    def prize(self, bet: Bet) -> Decision:
        return KINDS[bet.kind].prize(bet, self._rules)

    def bet(self, amount: str | Chip, on: str) -> Placed:
        if isinstance(amount, str) and (multiple := multiple_in(amount)):
            return self._odds_at(multiple, on)
        sized, choices = read_amount(amount), self._parse(on)
        staking = Staking(self._layout, self, self._account)
        staking.add_each(self._fitted(choices, sized), sized, proper=lambda bet: bet.kind in PROPER_STAKES)
        return staking.finish()

    def make_saved(self, bets: Sequence[SavedBet]) -> Placed:
        return self._add([(self._read(bet.name).parts[0][0], bet.stake) for bet in bets])

    def max_odds(self) -> Placed:
        choices = [Choice.of(odds) for odds in open_odds(self._seat, self._rules)]
        if not choices:
            raise Refusal("craps.no_room_for_odds")
        staking = Staking(self._layout, self, self._account)
        staking.add_each(choices, Most())
        return staking.finish()

    def rebet(self) -> list[Event]:
        staking, left_out = Staking(self._layout, self, self._account), []
        last_bets = self._seat.last_bets
        for wager in last_bets:
            try:
                staking.add_each([Choice.of(afresh(wager.bet, self._stage))], wager.stake)
            except Refusal:
                left_out.append(wager.bet.name)
        if len(left_out) == len(last_bets):
            raise Refusal("craps.nothing_to_rebet_now", bets=left_out)
        staking.regroup(self._seat.last_groups)
        return [staking.finish(), *([NotRebet(tuple(left_out))] if left_out else [])]

    def call(self, on: str, working: bool | None) -> WorkingCalled:
        if fold(on) == EVERYTHING:
            bets = [wager.bet for wager in self._seat.wagers if KINDS[wager.bet.kind].can_be_called]
        else:
            choices = self._own(on, lambda bet: KINDS[bet.kind].can_be_called)
            bets = [wager.bet for choice in choices for wager in self._wagers_on(choice)]
        if not bets or not all(KINDS[bet.kind].can_be_called for bet in bets):
            raise Refusal("craps.cannot_be_called", **holdings(self._seat))
        for bet in bets:
            self._layout.restate(self._account, replace(bet, working=working))
        return WorkingCalled(self._account, tuple(dict.fromkeys(bets)), working)

    def take_down(self, on: str, amount: str | None) -> TookBack:
        if fold(on) == EVERYTHING:
            choices = [Choice.of(w.bet) for w in self._seat.wagers if not KINDS[w.bet.kind].is_locked(w.bet)]
            if not choices:
                raise Refusal("craps.nothing_comes_down", **holdings(self._seat))
        else:
            choices = list(dict.fromkeys(self._own(on, lambda bet: not KINDS[bet.kind].is_locked(bet))))
        returned: list[Wager[Bet]] = []
        for choice in choices:
            try:
                returned += self._take_down(choice, amount)
            except Refusal:
                # "Everything" is all that may come down, so it passes over a bet that cannot.
                if fold(on) != EVERYTHING or (choice is choices[-1] and not returned):
                    raise
        return self.after_taking(returned)

    def regress(self, on: str, total: str) -> TookBack:
        if not isinstance(sized := parse_amount(total), int):
            raise Refusal("craps.regress_needs_number", typed=total)
        returned: list[Wager[Bet]] = []
        for wager, target in self._targets(on, lambda bet: not KINDS[bet.kind].is_locked(bet), sized).items():
            if wager.stake <= target:
                raise Refusal("craps.already_that_low", held=wager.stake, bet=wager.bet.name)
            returned += self._take_down(Choice.of(wager.bet.spot), str(wager.stake - target))
        return self.after_taking(returned)

    def after_taking(self, returned: list[Wager[Bet]]) -> TookBack:
        """Bring down the odds that their flat bets no longer carry, and list all that came back."""
        excess = []
        for odds in self._seat.wagers:
            if odds.bet.kind in FLAT_UNDER and odds.stake > (most := self.limits(self._seat, odds.bet)[1]):
                kept = most if self.prize(odds.bet).winnings(most) else 0
                excess.append(Wager(odds.bet, odds.stake - kept))
        self._layout.give_back(self._account, excess)
        return TookBack(self._account, (*returned, *excess))

    @property
    def _seat(self) -> Seat[Bet]:
        return self._layout[self._account]

    def _parse(self, on: str) -> list[Choice[Bet]]:
        return read_each(spell_out(bet_list(on), self._rules), self._read)

    def _read(self, name: str) -> Choice[Bet]:
        return parse_bet(name, self._rules, self._stage.point, [wager.bet for wager in self._seat.wagers])

    def _own(self, on: str, fits: Callable[[Bet], bool]) -> list[Choice[Bet]]:
        """Read a list of bets in which "it" or "my 4" can mean those of the player's bets that fit."""

        def read(name: str) -> list[Choice[Bet]]:
            bets = pointed_at(name, self._table, self._seat, fits)
            return [Choice.of(bet) for bet in bets] or [self._read(name)]

        return [choice for found in read_each(spell_out(bet_list(on), self._rules), read) for choice in found]

    def _targets(self, on: str, fits: Callable[[Bet], bool], total: int) -> dict[Wager[Bet], int]:
        """Return the stake that each of the player's bets is to have. A group shares the total."""
        choices = self._fitted(self._own(on, fits), total)
        parts = (part for choice in choices for part in divide(choice, total, RICHEST_BETTOR))
        return {self._wagers_on(Choice.of(part.bet))[0]: part.stake for part in parts}

    def _add(self, stakes: list[tuple[Bet, int]]) -> Placed:
        staking = Staking(self._layout, self, self._account)
        for bet, stake in stakes:
            staking.add_each([Choice.of(bet)], stake)
        return staking.finish()

    def _odds_at(self, multiple: int, on: str) -> Placed:
        bets = dict.fromkeys(bet for choice in self._parse(on) for bet, _ in choice.parts)
        for bet in bets:
            self.admit(self._seat, bet)
        return self._add([(bet, odds_to_add(multiple, bet, self._seat, self._rules)) for bet in bets])

    def _fitted(self, choices: list[Choice[Bet]], amount: object) -> list[Choice[Bet]]:
        if not isinstance(amount, int):
            return choices
        chips = self._layout.chips(self._account)
        return [fitted(choice, amount, self._stage.point, chips) for choice in choices]

    def _wagers_on(self, choice: Choice[Bet]) -> list[Wager[Bet]]:
        wagers = [wager for bet, _ in choice.parts if (wager := self._seat.wager_on(bet))]
        if not wagers:
            raise Refusal("craps.no_such_bet", bet=choice.name, **holdings(self._seat))
        return wagers

    def _take_down(self, choice: Choice[Bet], amount: str | None) -> list[Wager[Bet]]:
        wagers = self._wagers_on(choice)
        for wager in wagers:
            if KINDS[wager.bet.kind].is_locked(wager.bet):
                raise Refusal("craps.bet_locked", bet=wager.bet.name)
        sized = None if amount is None else parse_amount(amount)
        if isinstance(sized, int):
            parts = list(divide(choice, sized, sum(wager.stake for wager in wagers)))
        elif sized is not None:
            parts = [Wager(w.bet, amount_of(sized, on_hand=w.stake, most=w.stake)) for w in wagers]
        else:
            parts = wagers
        for part in parts:
            self._check_remainder(part)
        self._layout.give_back(self._account, parts)
        return parts

    def _check_remainder(self, part: Wager[Bet]) -> None:
        name, stake = part.bet.name, self._seat.stake_on(part.bet)
        if not 0 < part.stake <= stake:
            raise Refusal("craps.more_than_staked", stake=stake, bet=name, chips=part.stake)
        if left := stake - part.stake:
            if left < (least := self.limits(self._seat, part.bet)[0]):
                raise Refusal("craps.remainder_too_small", left=left, bet=name, least=least)
            check_can_win(Wager(part.bet, left), self.prize(part.bet))
