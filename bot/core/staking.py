"""From an amount and some named bets to stakes on the layout, within the limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from bot.core.bets import B, Choice, Decision, Wager
from bot.core.chips import RICHEST_BETTOR
from bot.core.events import Placed, Placement
from bot.core.groups import MOST_APART, Group, merged, whole
from bot.core.layout import Layout
from bot.core.parsing.amounts import LEAST, Amount, Chip, Most, Share, parse_amount, plain_amount
from bot.core.proper_stakes import least_to_win, nearest_multiple, proper_stake
from bot.core.refusal import Refusal
from bot.core.settings import Rules
from bot.core.table import Seat

UNDO_DEPTH = 50
UNDO_SPOTS = 500
"""How many spots a seat's undo history holds in all, which bounds what a table stores."""


class Terms(Protocol[B]):
    """What a game says about a bet before taking it."""

    def admit(self, seat: Seat[B], bet: B) -> None:
        """Raise a Refusal unless the seat may make or raise this bet now."""

    def limits(self, seat: Seat[B], bet: B) -> tuple[int, int]:
        """Return the least and the most that the seat may have on the bet's spot."""

    def prize(self, bet: B) -> Decision:
        """Return the bet's smallest win."""


@dataclass(frozen=True)
class PlainTerms:
    """The terms of a game whose only bet takes any stake within the table's limits."""

    rules: Rules
    smallest_win: Decision

    def admit(self, seat: Seat[B], bet: B) -> None: ...

    def limits(self, seat: Seat[B], bet: B) -> tuple[int, int]:
        return self.rules.min_bet, self.rules.max_bet

    def prize(self, bet: object) -> Decision:
        return self.smallest_win


class Staking(Generic[B]):
    """One bet command. A Refusal abandons the whole action, so its bets go down all or none."""

    def __init__(self, layout: Layout[B], terms: Terms[B], account: int) -> None:
        if layout.funds[account] > RICHEST_BETTOR:
            raise Refusal("too_rich", most=RICHEST_BETTOR)
        self._layout, self._terms, self._account = layout, terms, account
        self._wallet, self._chips = layout.funds[account], layout.chips(account)
        self._spent = max(
            0, -sum(transfer.gain for transfer in layout.transfers if transfer.player == account)
        )
        """The chips that earlier clauses of the same line of table talk have staked."""
        self._placements: list[Placement] = []
        self._groups: list[Group] = []
        self._before: dict[B, int] = {}
        """What each spot held before this command raised it."""

    def add_each(
        self,
        choices: Sequence[Choice[B]],
        amount: Amount | Chip,
        proper: Callable[[B], bool] = lambda _: False,
    ) -> None:
        """Stake the amount on each choice. A share of the seat's chips is divided among them.

        On the bets that `proper` picks, a tapped chip becomes a stake that pays in full.
        """
        for index, choice in enumerate(choices):
            try:
                for bet, _ in choice.parts:
                    self._terms.admit(self._layout[self._account], bet)
            except Refusal as refusal:
                refusal.widen([choice.name for choice in choices], index)
                raise
            match amount:
                case Share(part):
                    # "Half on red and half on 17" are halves of the same chips, and "all" is the rest.
                    total = int((self._chips + self._spent * (part < 1)) * part) // len(choices)
                case Most():
                    total = self._most(choice, self._layout.chips(self._account) // (len(choices) - index))
                case Chip(size):
                    total = self._at_least(choice, size)
                    if len(choice.parts) == 1 and proper(choice.parts[0][0]):
                        total = self._proper(choice.parts[0][0], total)
                case _:
                    total = amount
            if total <= 0:
                raise Refusal("share_too_small", **self._means())
            self.add(choice, total)

    def add(self, choice: Choice[B], total: int) -> None:
        """Stake `total` on a choice that the game has admitted. If it is refused, nothing is staked."""
        most = self._most(choice, self._layout.chips(self._account)) if total % choice.unit else total
        parts = divide(choice, total, most)
        seat = self._layout[self._account]
        placements = [self._checked(seat, part, choice) for part in parts]
        for part, placement in zip(parts, placements, strict=True):
            self._before.setdefault(part.bet, (placement.total or part.stake) - part.stake)
            self._layout.stake(self._account, part.bet, part.stake)
        self._placements.append(
            Placement(choice.name, total, parts=parts) if len(parts) > 1 else placements[0]
        )
        if len(parts) > 1:
            self._groups.append(Group(choice.name, tuple((part.bet.name, part.stake) for part in parts)))

    def regroup(self, groups: Sequence[Group]) -> None:
        """Keep the names of those groups that this command has staked again, part by part."""
        self._groups += merged(whole(groups, ((bet.name, bet.amount) for bet in self._placements)))

    def finish(self) -> Placed:
        """Check that the player can pay for it all, and remember how to undo it."""
        cost = self._wallet - self._layout.funds[self._account]
        if cost > self._chips:
            cost += self._spent
            if not self._chips + self._spent:
                raise Refusal("no_chips", cost=cost, **self._means())
            raise Refusal("too_few_chips", cost=cost, try_amount="max", **self._means())
        raised = tuple(Wager(bet, stake) for bet, stake in self._before.items())
        undo = (*self._layout[self._account].undo, raised)[-UNDO_DEPTH:]
        while sum(map(len, undo)) > UNDO_SPOTS:
            undo = undo[1:]
        groups = self._layout[self._account].groups
        if self._groups and len(groups) >= MOST_APART:
            groups = merged(groups)
        self._layout.change(self._account, undo=undo, groups=(*groups, *self._groups))
        return Placed(self._account, tuple(self._placements))

    def _means(self) -> dict[str, Any]:
        """Return the facts that tell a refusal what the player has to bet with."""
        means = "in_buy_in" if self._chips < self._wallet else "in_wallet"
        return {"chips": self._chips + self._spent, "means": means}

    def _at_least(self, choice: Choice[B], size: int) -> int:
        each = -(-size // choice.unit)
        for bet, weight in () if choice.any_size else choice.parts:
            each = max(each, -(-self._terms.limits(self._layout[self._account], bet)[0] // weight))
        return each * choice.unit

    def _proper(self, bet: B, size: int) -> int:
        seat = self._layout[self._account]
        held, (least, most) = seat.stake_on(bet), self._terms.limits(seat, bet)
        most = min(most, held + max(size, self._layout.chips(self._account)))
        return proper_stake(size, held, least, most, self._terms.prize(bet))

    def _most(self, choice: Choice[B], chips: int) -> int:
        seat = self._layout[self._account]
        room = min(
            (self._terms.limits(seat, bet)[1] - seat.stake_on(bet)) // weight for bet, weight in choice.parts
        )
        if room <= 0:
            raise Refusal("at_maximum", bet=choice.name)
        return min(room, chips // choice.unit) * choice.unit

    def _checked(self, seat: Seat[B], part: Wager[B], choice: Choice[B]) -> Placement:
        """Describe the stake on one of a choice's spots, or refuse it."""
        least, most = self._terms.limits(seat, part.bet)
        held, prize = seat.stake_on(part.bet), self._terms.prize(part.bet)
        if (on_spot := held + part.stake) > most:
            name = part.bet.name
            if held >= most:
                raise Refusal("spot_full", bet=name, most=most, held=held)
            code = "over_maximum_in_all" if held else "over_maximum"
            raise Refusal(code, bet=name, most=most, held=held, room=most - held, try_amount="max")
        if on_spot < least and not choice.any_size:
            raise Refusal(
                "under_minimum",
                bet=part.bet.name,
                least=least,
                try_amount=str(least - held) if len(choice.parts) == 1 else None,
            )
        check_can_win(Wager(part.bet, on_spot), prize)
        step = prize.pays.denominator
        return Placement(
            choice.name,
            part.stake,
            prize,
            total=on_spot if held else None,
            pays_in_full_at=nearest_multiple(on_spot, step, least, most) if on_spot % step else None,
        )


def read_amount(amount: str | Chip) -> Amount | Chip:
    if isinstance(amount, Chip):
        return amount
    return Chip(1) if not amount.isdigit() and plain_amount(amount) == LEAST else parse_amount(amount)


def check_can_win(wager: Wager[B], prize: Decision) -> None:
    """Refuse a stake so small that its winnings round down to nothing."""
    if prize.winnings(wager.stake) < 1:
        enough = max(least_to_win(prize), wager.stake + 1)
        raise Refusal(
            "cannot_win_after_commission" if prize.commission else "cannot_win",
            stake=wager.stake,
            bet=wager.bet.name,
            pays=prize.pays,
            least=enough,
            try_amount=str(enough),
        )


def divide(choice: Choice[B], total: int, most: int) -> tuple[Wager[B], ...]:
    """Share a total among a choice's parts, or refuse it with the nearest, up to `most`, that divide."""
    each, odd = divmod(total, choice.unit)
    if odd:
        near = [n * choice.unit for n in (each, each + 1) if 0 < n * choice.unit <= most]
        near = near or [max(most - most % choice.unit, choice.unit)]
        raise Refusal(
            "does_not_divide", bet=choice.name, unit=choice.unit, nearest=near, try_amount=map(str, near)
        )
    return tuple(Wager(bet, each * weight) for bet, weight in choice.parts)
