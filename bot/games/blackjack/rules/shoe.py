"""Where the next card from the endless shoe can take a hand, and with what chance."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import TypeVar

from bot.games.blackjack.rules.bets import Hand
from bot.games.blackjack.rules.cards import DECK, Card, is_blackjack, total_of, value_of
from bot.games.blackjack.rules.house_rules import BlackjackRules, dealer_hits, options_for

K = TypeVar("K", bound=Hashable)

Cards = tuple[Card, ...]

_OF_VALUE = {value_of(card): card for card in reversed(DECK)}
CARDS = {_OF_VALUE[value]: Fraction(ways, len(DECK)) for value, ways in Counter(map(value_of, DECK)).items()}
"""One card of each value, with the chance of drawing that value."""

# No rule tells apart the hands that share a key, so the first one seen stands for them all.
_hands: dict[Hashable, Hand] = {}
_dealers: dict[Hashable, Cards] = {}


def typical_card(card: Card) -> Card:
    """Return the one of `CARDS` that has this card's value."""
    return _OF_VALUE[value_of(card)]


def typical(hand: Hand) -> Hand:
    """Return the hand that stands for all that play and pay as this one does. There are under 200."""
    if len(hand.cards) < 2:
        return replace(hand, number=1, cards=tuple(map(typical_card, hand.cards)))
    options = tuple(options_for(hand, hands=1)) if hand.is_open else ()
    return _hands.setdefault((hand.total, hand.is_blackjack, hand.has_doubled, options), hand)


def typical_dealer(cards: Cards) -> Cards:
    """Return the dealer's hand that stands for all that play and pay as this one does."""
    return _dealers.setdefault((total_of(cards), is_blackjack(cards), len(cards) == 1), cards)


def added_up(chances: Iterable[tuple[K, Fraction]]) -> dict[K, Fraction]:
    """Add up the chance of each thing, given the chance of each way to it."""
    return joint((thing, 1, chance) for thing, chance in chances)


def sum_of_products(pairs: Iterable[tuple[Fraction | int, Fraction]]) -> Fraction:
    """Multiply each pair and add them up. Reducing only the sum takes a quarter off `odds blackjack`."""
    terms = [(a.numerator * b.numerator, a.denominator * b.denominator) for a, b in pairs]
    common = math.lcm(*(below for _, below in terms))
    return Fraction(sum(above * (common // below) for above, below in terms), common)


def joint(ways: Iterable[tuple[K, Fraction | int, Fraction]]) -> dict[K, Fraction]:
    """Add up the chance of each thing, given the chances of the two steps of each way to it."""
    steps: defaultdict[K, list[tuple[Fraction | int, Fraction]]] = defaultdict(list)
    for thing, first, second in ways:
        steps[thing].append((first, second))
    return {thing: sum_of_products(pairs) for thing, pairs in steps.items()}


def mixed(ways: Iterable[tuple[Mapping[K, Fraction], Fraction]]) -> dict[K, Fraction]:
    """Combine several sets of chances into one, given the chance that each applies."""
    return joint((thing, chance, p) for chances, chance in ways for thing, p in chances.items())


@cache
def after_card(hand: Hand) -> dict[Hand, Fraction]:
    return added_up((typical(hand.with_card(card)), chance) for card, chance in CARDS.items())


def doubled(hand: Hand) -> Hand:
    """Return a hand that has been doubled, before it gets its card."""
    return typical(replace(hand, has_doubled=True))


def half_of(pair: Hand) -> Hand:
    """Return either hand that splitting a pair makes, before its second card."""
    return typical(pair.halves(new_number=2)[0])


@lru_cache(maxsize=1_024)
def dealer_endings(cards: Cards, rules: BlackjackRules) -> dict[Cards, Fraction]:
    """The chance of each hand that the dealer can finish these cards with."""
    if not dealer_hits(cards, rules):
        return {cards: Fraction(1)}
    drawn = added_up((typical_dealer((*cards, card)), chance) for card, chance in CARDS.items())
    return mixed((dealer_endings(after, rules), chance) for after, chance in drawn.items())
