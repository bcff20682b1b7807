"""A craps player's bets between throws: making, changing and taking them down."""

from dataclasses import replace
from typing import Any

from bot.core.bets import Choice, Decision, Wager
from bot.core.events import Event, Placed, TookBack
from bot.core.layout import Layout
from bot.core.parsing.amounts import Chip, Most, amount_of, parse_amount
from bot.core.parsing.names import bet_list, fold, read_each
from bot.core.refusal import Refusal
from bot.core.staking import Staking, check_can_win, divide, read_amount
from bot.core.table import Seat
from bot.games.craps.bets import FLAT_UNDER, Bet
from bot.games.craps.kinds import KINDS
from bot.games.craps.offers import afresh, open_odds
from bot.games.craps.parsing import EVERYTHING, parse_bet, spell_out
from bot.games.craps.table import CrapsTable, NotRebet, WorkingCalled


class Betting:
    """One seated player's hands on the layout."""

    def __init__(self, table: CrapsTable, layout: Layout[Bet], account: int) -> None:
        self._rules, self._stage = table.rules, table.stage
        self._layout, self._account = layout, account

    def admit(self, seat: Seat[Bet], bet: Bet) -> None:
        KINDS[bet.kind].admit(bet, self._stage, seat)

    def limits(self, seat: Seat[Bet], bet: Bet) -> tuple[int, int]:
        return KINDS[bet.kind].limits(bet, seat, self._rules)

    def prize(self, bet: Bet) -> Decision:
        return KINDS[bet.kind].prize(bet, self._rules)

    def bet(self, amount: str | Chip, on: str) -> Placed:
        sized, choices = read_amount(amount), self._parse(on)
        staking = Staking(self._layout, self, self._account)
        staking.add_each(choices, sized)
        return staking.finish()

    def max_odds(self) -> Placed:
        choices = [Choice.of(odds) for odds in open_odds(self._seat, self._rules)]
        if not choices:
            raise Refusal("craps.no_room_for_odds")
        staking = Staking(self._layout, self, self._account)
        staking.add_each(choices, Most())
        return staking.finish()

    def press(self, on: str, amount: str | None) -> Placed:
        staking, choices = Staking(self._layout, self, self._account), self._parse(on)
        if amount is not None:
            for bet in (bet for choice in choices for bet, _ in choice.parts):
                self._wagers_on(Choice.of(bet))
            staking.add_each(choices, parse_amount(amount))
        else:
            for wager in dict.fromkeys(wager for choice in choices for wager in self._wagers_on(choice)):
                staking.add_each([Choice.of(wager.bet.spot)], wager.stake)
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
        return [staking.finish(), *([NotRebet(tuple(left_out))] if left_out else [])]

    def call(self, on: str, working: bool | None) -> WorkingCalled:
        if fold(on) == EVERYTHING:
            bets = [wager.bet for wager in self._seat.wagers if KINDS[wager.bet.kind].can_be_called]
        else:
            bets = [wager.bet for choice in self._parse(on) for wager in self._wagers_on(choice)]
        if not bets or not all(KINDS[bet.kind].can_be_called for bet in bets):
            raise Refusal("craps.cannot_be_called", **self._holdings())
        for bet in bets:
            self._layout.restate(self._account, replace(bet, working=working))
        return WorkingCalled(self._account, tuple(dict.fromkeys(bets)), working)

    def take_down(self, on: str, amount: str | None) -> TookBack:
        if fold(on) == EVERYTHING:
            choices = [Choice.of(w.bet) for w in self._seat.wagers if not KINDS[w.bet.kind].is_locked(w.bet)]
            if not choices:
                raise Refusal("craps.nothing_comes_down", **self._holdings())
        else:
            choices = list(dict.fromkeys(self._parse(on)))
        returned: list[Wager[Bet]] = []
        for choice in choices:
            try:
                returned += self._take_down(choice, amount)
            except Refusal:
                # "Everything" is all that may come down, so it passes over a bet that cannot.
                if fold(on) != EVERYTHING or (choice is choices[-1] and not returned):
                    raise
        return self.after_taking(returned)

    def after_taking(self, returned: list[Wager[Bet]]) -> TookBack:
        """Bring down the odds that their flat bets no longer carry, and list all that came back."""
        excess = []
        for odds in self._seat.wagers:
            if odds.bet.kind in FLAT_UNDER and odds.stake > (most := self.limits(self._seat, odds.bet)[1]):
                kept = most if self.prize(odds.bet).winnings(most) else 0
                excess.append(self._layout.give_back(self._account, odds.bet, odds.stake - kept))
        return TookBack(self._account, (*returned, *excess))

    @property
    def _seat(self) -> Seat[Bet]:
        return self._layout[self._account]

    def _parse(self, on: str) -> list[Choice[Bet]]:
        held = [wager.bet for wager in self._seat.wagers]
        names = spell_out(bet_list(on), self._rules)
        return read_each(names, lambda name: parse_bet(name, self._rules, self._stage.point, held))

    def _holdings(self) -> dict[str, Any]:
        """For a refusal: the bets that the player does have."""
        held = [wager.bet.name for wager in self._seat.wagers]
        return {"held": held, "holdings": "craps.bets_up" if held else "craps.no_bets_up"}

    def _wagers_on(self, choice: Choice[Bet]) -> list[Wager[Bet]]:
        wagers = [wager for bet, _ in choice.parts if (wager := self._seat.wager_on(bet))]
        if not wagers:
            raise Refusal("craps.no_such_bet", bet=choice.name, **self._holdings())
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
        return [self._layout.give_back(self._account, part.bet, part.stake) for part in parts]

    def _check_remainder(self, part: Wager[Bet]) -> None:
        name, stake = part.bet.name, self._seat.stake_on(part.bet)
        if not 0 < part.stake <= stake:
            raise Refusal("craps.more_than_staked", stake=stake, bet=name, chips=part.stake)
        if left := stake - part.stake:
            if left < (least := self.limits(self._seat, part.bet)[0]):
                raise Refusal("craps.remainder_too_small", left=left, bet=name, least=least)
            check_can_win(Wager(part.bet, left), self.prize(part.bet))
