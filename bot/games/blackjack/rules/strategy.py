"""Best play: the exact worth of each move, worked out from the rules that the table deals by."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from bot.core.settings import Rules
from bot.games.blackjack.rules.bets import Hand, Insurance
from bot.games.blackjack.rules.cards import Card, is_blackjack
from bot.games.blackjack.rules.house_rules import (
    BlackjackRules,
    Option,
    insurance_for,
    offers_insurance,
    options_for,
    resolve,
)
from bot.games.blackjack.rules.shoe import (
    Cards,
    added_up,
    after_card,
    dealer_endings,
    doubled,
    half_of,
    sum_of_products,
    typical,
    typical_card,
)


class Spread(NamedTuple):
    """The hands that a player is left with when the splitting is over."""

    pairs: int
    """How many hands made the pair again, and are played as they are."""
    others: int


def can_split(hand: Hand, hands: int = 1) -> bool:
    return hand.is_open and Option.SPLIT in options_for(hand, hands)


def stakes_on(hand: Hand) -> int:
    """Return how many times the first stake lies on a hand."""
    return 2 if hand.has_doubled else 1


@lru_cache(maxsize=4_096)
def net_of(hand: Hand, dealer: Cards, rules: BlackjackRules) -> Fraction:
    """What a finished hand wins or loses, for each chip that it had before any double."""
    return resolve(hand, dealer, rules).net * stakes_on(hand)


@cache
def after_split(pair: Hand) -> tuple[Fraction, dict[Hand, Fraction]]:
    """The chance that a split hand's second card lets it be split again, and what it becomes if not."""
    hands = after_card(half_of(pair))
    again = sum((chance for hand, chance in hands.items() if can_split(hand)), Fraction(0))
    return again, {hand: chance / (1 - again) for hand, chance in hands.items() if not can_split(hand)}


class Strategy:
    """Best play against one up card, by a player who has the chips for any move.

    A worth is the average net result for each chip on the hand, before winnings round down.
    """

    def __init__(self, rules: BlackjackRules, up_card: Card) -> None:
        self.rules, self._up_card = rules, up_card
        self._endings = dealer_endings((up_card,), rules)
        self.blackjacks = {cards: chance for cards, chance in self._endings.items() if is_blackjack(cards)}
        """The dealer's hands that end the round at the peek, with their chances."""
        self.goes_on = 1 - sum(self.blackjacks.values(), Fraction(0))
        """The chance that the peek finds no blackjack."""
        self.endings = {
            cards: chance / self.goes_on for cards, chance in self._endings.items() if not is_blackjack(cards)
        }
        """The chance of each hand that the dealer ends with, once the peek has found no blackjack."""
        # Each strategy has its own caches, so that they are freed with it.
        self._move_worth, self._unsplit = cache(self._find_move_worth), cache(self._find_unsplit)
        self._best_spread = cache(self._find_best_spread)

    def insurance(self) -> Fraction:
        """The worth of each chip of insurance."""
        return sum_of_products((resolve(Insurance(), c, self.rules).net, p) for c, p in self._endings.items())

    def insures(self) -> Fraction:
        """How much insurance best play takes, for each chip of a stake that halves evenly."""
        is_worth_it = offers_insurance(self._up_card) and self.insurance() > 0
        return Fraction(insurance_for(2), 2) if is_worth_it else Fraction(0)

    def before_peek(self, hand: Hand) -> Fraction:
        """The worth of a hand as it is dealt, without insurance."""
        played = max(self.worths(hand).values()) if hand.is_open else self._against(hand, self.endings)
        return self._against(hand, self.blackjacks) + self.goes_on * played

    def worths(self, hand: Hand, hands: int = 1, waiting: Iterable[Hand] = ()) -> dict[Option, Fraction]:
        """Return the worth of each move of an open hand after the peek, if best play follows it.

        The player has `hands` in all, and the `waiting` ones are still to be played. A split is charged for
        what they lose by it, since it leaves them less room to split.
        """
        hand, pairs = typical(hand), sum(map(can_split, waiting))
        return {
            option: self._split_worth(hand, hands, pairs)
            if option is Option.SPLIT
            else self._move_worth(hand, option)
            for option in options_for(hand, hands)
        }

    def best(self, hand: Hand, hands: int = 1) -> Option:
        worths = self.worths(hand, hands)
        return max(worths, key=worths.__getitem__)

    def split(self, pair: Hand, hands: int = 1, waiting: int = 0) -> dict[Spread, Fraction]:
        """Return the chance of each spread if this pair is split, with `waiting` pairs behind it."""
        again, _ = after_split(pair)
        second_cards = [(1, again), (0, 1 - again)]
        return added_up(
            (Spread(spread.pairs, spread.others + 2 - first - second), one * other * onward)
            for (first, one), (second, other) in product(second_cards, repeat=2)
            if one and other
            for spread, onward in self._best_spread(pair, hands + 1, waiting + first + second).items()
        )

    def _find_best_spread(self, pair: Hand, hands: int, waiting: int) -> dict[Spread, Fraction]:
        """Return the chance of each spread with best play, with `waiting` pairs to play in turn."""
        if not waiting:
            return {Spread(0, 0): Fraction(1)}
        rest = self._best_spread(pair, hands, waiting - 1)
        ways = [{Spread(spread.pairs + 1, spread.others): chance for spread, chance in rest.items()}]
        if can_split(pair, hands):
            ways.append(self.split(pair, hands, waiting - 1))
        return max(ways, key=lambda spreads: self._spread_worth(pair, spreads))

    def _split_worth(self, pair: Hand, hands: int, waiting: int) -> Fraction:
        together = self._spread_worth(pair, self.split(pair, hands, waiting))
        return together - self._spread_worth(pair, self._best_spread(pair, hands, waiting))

    def _spread_worth(self, pair: Hand, spreads: Mapping[Spread, Fraction]) -> Fraction:
        kept, other = self._unsplit(pair), self._unsplit_average(after_split(pair)[1])
        return sum_of_products((pairs * kept + others * other, p) for (pairs, others), p in spreads.items())

    def _find_move_worth(self, hand: Hand, option: Option) -> Fraction:
        if option is Option.STAND:
            return self._against(hand, self.endings)
        return self._unsplit_average(after_card(doubled(hand) if option is Option.DOUBLE else hand))

    def _find_unsplit(self, hand: Hand) -> Fraction:
        """The worth of a hand that is played as well as it can be without a split."""
        options = options_for(hand, hands=1) if hand.is_open else [Option.STAND]
        return max(self._move_worth(hand, option) for option in options if option is not Option.SPLIT)

    def _unsplit_average(self, hands: Mapping[Hand, Fraction]) -> Fraction:
        return sum_of_products((self._unsplit(hand), chance) for hand, chance in hands.items())

    def _against(self, hand: Hand, endings: Mapping[Cards, Fraction]) -> Fraction:
        return sum_of_products((net_of(hand, cards, self.rules), chance) for cards, chance in endings.items())


def without_limits(rules: BlackjackRules) -> BlackjackRules:
    """Reset a table's limits, which change no odds and so should not key a cache."""
    return replace(rules, min_bet=Rules.min_bet, max_bet=Rules.max_bet)


def strategy_for(rules: BlackjackRules, up_card: Card) -> Strategy:
    """Return the strategy, which all tables with the same house rule and payouts share."""
    return _strategy(without_limits(rules), typical_card(up_card))


_strategy = lru_cache(maxsize=200)(Strategy)
