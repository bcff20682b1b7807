"""The exact chance of each net result of a round, with best play.

A split's hands meet the same dealer, so they are only independent once the dealer's hand is given. Results
are therefore added up against each of the dealer's hands in turn.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, partial

from bot.games.blackjack.rules.bets import FIRST_HAND, Hand, Insurance
from bot.games.blackjack.rules.cards import DECK
from bot.games.blackjack.rules.house_rules import (
    MOST_HANDS,
    BlackjackRules,
    Option,
    offers_insurance,
    resolve,
)
from bot.games.blackjack.rules.shoe import (
    CARDS,
    Cards,
    added_up,
    after_card,
    dealer_endings,
    doubled,
    joint,
    mixed,
)
from bot.games.blackjack.rules.strategy import Spread, Strategy, after_split, net_of, strategy_for

Nets = dict[Fraction, Fraction]
"""The chance of each net result, for each chip of the first stake."""
Sums = dict[Fraction | int, Fraction]
"""The same while hands are added up. Whole results are ints, which takes a fifth off `odds blackjack`."""
Hands = dict[Hand, Fraction]

INSURED_UP_CARD = next(filter(offers_insurance, DECK))


def insurance_nets(rules: BlackjackRules) -> Nets:
    endings = dealer_endings((INSURED_UP_CARD,), rules)
    return added_up((resolve(Insurance(), cards, rules).net, chance) for cards, chance in endings.items())


def round_nets(rules: BlackjackRules) -> Nets:
    return mixed(
        (nets, chance * onward)
        for up_card, chance in CARDS.items()
        for nets, onward in _Round(strategy_for(rules, up_card)).nets_by_ending()
    )


class _Round:
    """A round against one up card."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy, self._finished = strategy, cache(self._finish)
        self._dealt = mixed((after_card(hand), chance) for hand, chance in after_card(FIRST_HAND).items())
        self._splits = {
            hand: chance
            for hand, chance in self._dealt.items()
            if hand.is_open and strategy.best(hand) is Option.SPLIT
        }

    def nets_by_ending(self) -> Iterator[tuple[Nets, Fraction]]:
        """Yield the round's results against each hand that the dealer can end with, and its chance."""
        strategy = self._strategy
        for dealer, chance in strategy.blackjacks.items():
            yield self._insured(self._nets(self._dealt, dealer), dealer), chance
        unsplit = self._finish_all({hand: p for hand, p in self._dealt.items() if hand not in self._splits})
        splits = [
            (strategy.split(pair), self._finished(pair), self._finish_all(after_split(pair)[1]), chance)
            for pair, chance in self._splits.items()
        ]
        for dealer, chance in self._distinct_endings().items():
            settle = partial(self._nets, dealer=dealer)
            ways = [
                (_spread_nets(spreads, settle(pair), settle(other)), p) for spreads, pair, other, p in splits
            ]
            nets = mixed([(settle(unsplit), Fraction(1)), *ways])
            yield self._insured(nets, dealer), strategy.goes_on * chance

    def _distinct_endings(self) -> dict[Cards, Fraction]:
        """The dealer's endings, with those that settle every hand alike, such as all busts, as one."""
        hands, rules = self._finish_all(self._dealt), self._strategy.rules
        first: dict[tuple[Fraction, ...], Cards] = {}
        return added_up(
            (first.setdefault(tuple(net_of(hand, dealer, rules) for hand in hands), dealer), chance)
            for dealer, chance in self._strategy.endings.items()
        )

    def _finish(self, hand: Hand) -> Hands:
        """Return the chance of each hand that this one ends as, with best play and no split."""
        option = self._strategy.best(hand, MOST_HANDS) if hand.is_open else Option.STAND
        if option is Option.STAND:
            return {hand: Fraction(1)}
        return self._finish_all(after_card(doubled(hand) if option is Option.DOUBLE else hand))

    def _finish_all(self, hands: Hands) -> Hands:
        return mixed((self._finished(hand), chance) for hand, chance in hands.items())

    def _nets(self, hands: Hands, dealer: Cards) -> Sums:
        nets = ((net_of(hand, dealer, self._strategy.rules), p) for hand, p in hands.items())
        return added_up((net.numerator if net.denominator == 1 else net, p) for net, p in nets)

    def _insured(self, nets: Sums, dealer: Cards) -> Nets:
        insurance = self._strategy.insures() * resolve(Insurance(), dealer, self._strategy.rules).net
        return {net + insurance: chance for net, chance in nets.items()}


def _spread_nets(spreads: Mapping[Spread, Fraction], pair: Sums, other: Sums) -> Sums:
    @cache
    def total(pairs: int, others: int) -> Sums:
        if pairs:
            return _together(pair, total(pairs - 1, others))
        return _together(other, total(0, others - 1)) if others else {0: Fraction(1)}

    return mixed((total(*spread), chance) for spread, chance in spreads.items())


def _together(first: Sums, second: Sums) -> Sums:
    """Return the chances of the sum of two independent results."""
    return joint((a + b, p, q) for a, p in first.items() for b, q in second.items())
