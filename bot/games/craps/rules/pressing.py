"""Raising the bets that a craps player has up, or has just won."""

from bot.core.bets import Choice, Wager
from bot.core.events import Placed
from bot.core.parsing.amounts import Share, amount_of, parse_amount
from bot.core.refusal import Refusal
from bot.core.staking import Staking
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.betting import Betting
from bot.games.craps.rules.multiples import unit_of, units_in
from bot.games.craps.rules.offers import afresh, is_legal
from bot.games.craps.rules.own_bets import can_raise, last_wins


class Pressing(Betting):
    def press(self, on: str, amount: str | None) -> Placed:
        if amount is None:
            return self._add([(wager.bet.spot, wager.stake) for wager in self._to_press(on)])
        staking, sized = Staking(self._layout, self, self._account), parse_amount(amount)
        choices = self._fitted(self._own(on, self._can_raise), sized)
        for bet in (bet for choice in choices for bet, _ in choice.parts):
            self._wagers_on(Choice.of(bet))
        staking.add_each(choices, sized)
        return staking.finish()

    def press_by(self, on: str, step: str) -> Placed:
        """Raise each bet by `step`, which is a number of units or a share of that bet."""
        if units := units_in(step):
            return self._add([(w.bet.spot, units * unit_of(w.bet, self._rules)) for w in self._to_press(on)])
        sized = parse_amount(step)
        return self._add(
            [
                (w.bet.spot, max(1, amount_of(sized, on_hand=w.stake, most=w.stake)))
                for w in self._to_press(on)
            ]
        )

    def press_to(self, on: str, total: str) -> Placed:
        sized = parse_amount(total)
        if isinstance(sized, Share) and sized.part < 1:
            raise Refusal("craps.press_needs_number", typed=total)
        if not isinstance(sized, int):
            return self.press(on, total)
        targets = self._targets(on, self._can_raise, sized)
        for wager, target in targets.items():
            if wager.stake >= target:
                raise Refusal("craps.already_that_high", held=wager.stake, bet=wager.bet.name)
        return self._add([(wager.bet.spot, target - wager.stake) for wager, target in targets.items()])

    def parlay(self, on: str | None) -> Placed:
        """Bet the last throw's winnings again, with their stake if that came down."""
        stakes = [
            (afresh(wager.bet, self._stage), won.winnings(wager.stake) + wager.stake * (not won.stays_up))
            for wager, won in last_wins(self._table, self._seat)
        ]
        if on is not None:
            named = {bet for choice in self._own(on, self._can_raise) for bet, _ in choice.parts}
            stakes = [stake for stake in stakes if stake[0] in named]
        if not stakes:
            raise Refusal("nothing_to_parlay")
        # Odds that have won have no flat bet left to go behind.
        return self._add([s for s in stakes if is_legal(s[0], self._stage, self._seat)] or stakes)

    def _can_raise(self, bet: Bet) -> bool:
        return can_raise(bet, self._table, self._seat)

    def _to_press(self, on: str) -> list[Wager[Bet]]:
        choices = self._own(on, self._can_raise)
        return list(dict.fromkeys(wager for choice in choices for wager in self._wagers_on(choice)))
