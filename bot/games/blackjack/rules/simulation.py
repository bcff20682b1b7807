"""Dealing many rounds side by side, card by card, and playing each as well as it can be played.

The table's rules are asked once about every hand and card, and their answers kept in arrays. From the exact
figures this takes only which move is best, so its results are a check on them.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.core.model import Draws
from bot.games.blackjack.rules.bets import FIRST_HAND, Hand, Insurance
from bot.games.blackjack.rules.cards import DECK, is_blackjack
from bot.games.blackjack.rules.chances import INSURED_UP_CARD
from bot.games.blackjack.rules.house_rules import (
    MOST_HANDS,
    BlackjackRules,
    Option,
    dealer_hits,
    options_for,
    resolve,
)
from bot.games.blackjack.rules.shoe import (
    CARDS,
    Cards,
    doubled,
    half_of,
    typical,
    typical_card,
    typical_dealer,
)
from bot.games.blackjack.rules.strategy import net_of, strategy_for

S = TypeVar("S", bound=Hashable)
Numbers = NDArray[np.intp]

_MOVES = {option: number for number, option in enumerate(Option)}
_BASE = MOST_HANDS + 2
"""More than the bets that one round can have: its hands, and insurance."""


def _numbered(start: S, following: Callable[[S], Iterable[S]]) -> dict[S, int]:
    """Number every state that can follow from `start`, which is number 0."""
    found, numbers = [start], {start: 0}
    for state in found:
        for after in following(state):
            if numbers.setdefault(after, len(found)) == len(found):
                found.append(after)
    return numbers


class _Dealer:
    """The dealer's hands by number."""

    def __init__(self, rules: BlackjackRules) -> None:
        def after_each_card(cards: Cards) -> list[Cards]:
            return [typical_dealer((*cards, card)) if dealer_hits(cards, rules) else cards for card in DECK]

        self.hands: dict[Cards, int] = _numbered((), after_each_card)
        self.after_card = np.array([[self.hands[c] for c in after_each_card(cards)] for cards in self.hands])
        self.hits = np.array([dealer_hits(cards, rules) for cards in self.hands])
        self.has_blackjack = np.array([is_blackjack(cards) for cards in self.hands])

    def deal(self, up_cards: Numbers, draws: Draws) -> Numbers:
        hands: Numbers = self.after_card[self.after_card[0, up_cards], draws(up_cards.size)]
        return hands

    def finish(self, hands: Numbers, draws: Draws) -> None:
        rounds = np.arange(hands.size)
        while (rounds := rounds[self.hits[hands[rounds]]]).size:
            hands[rounds] = self.after_card[hands[rounds], draws(rounds.size)]


class _Player:
    """The player's hands by number, and the best move for each."""

    def __init__(self, rules: BlackjackRules) -> None:
        self.hands = _numbered(FIRST_HAND, lambda h: [*_after_each_card(h), _doubled(h), _half(h)])
        self._after_card = np.array([[self.hands[h] for h in _after_each_card(hand)] for hand in self.hands])
        self._doubled = np.array([self.hands[_doubled(hand)] for hand in self.hands])
        self._half = np.array([self.hands[_half(hand)] for hand in self.hands])
        moves = {up_card: self._best_moves(rules, up_card) for up_card in CARDS}
        self._moves = np.array([moves[typical_card(card)] for card in DECK], dtype=np.int8)
        """The best move, indexed by the up card, the player's count of hands less one, and the hand."""

    def _best_moves(self, rules: BlackjackRules, up_card: str) -> list[list[int]]:
        best = strategy_for(rules, up_card).best
        return [
            [_MOVES[best(hand, hands) if _options(hand) else Option.STAND] for hand in self.hands]
            for hands in range(1, MOST_HANDS + 1)
        ]

    def play(self, up_cards: Numbers, goes_on: NDArray[np.bool_], draws: Draws) -> tuple[Numbers, Numbers]:
        """Deal each round, and play those that go on. Return a row for each hand, and the counts."""

        def with_card(hands: Numbers) -> Numbers:
            after: Numbers = self._after_card[hands, draws(hands.size)]
            return after

        rows = np.zeros((MOST_HANDS, up_cards.size), dtype=np.intp)
        counts = np.ones(up_cards.size, dtype=np.intp)
        rows[0] = with_card(with_card(rows[0]))
        for number, hands in enumerate(rows):
            rounds = np.flatnonzero(goes_on & (counts > number))
            while rounds.size:
                moves = self._moves[up_cards[rounds], counts[rounds] - 1, hands[rounds]]
                doubles, splits = (rounds[moves == _MOVES[move]] for move in (Option.DOUBLE, Option.SPLIT))
                hands[doubles] = self._doubled[hands[doubles]]
                hands[splits] = self._half[hands[splits]]
                rows[counts[splits], splits] = with_card(hands[splits])
                counts[splits] += 1
                # Every move but standing is owed a card.
                rounds = rounds[moves != _MOVES[Option.STAND]]
                hands[rounds] = with_card(hands[rounds])
        return rows, counts


def _options(hand: Hand) -> list[Option]:
    """List a hand's moves. It has none while it is owed a card."""
    is_choosing = hand.is_open and len(hand.cards) > 1 and not hand.has_doubled
    return options_for(hand, hands=1) if is_choosing else []


def _after_each_card(hand: Hand) -> list[Hand]:
    takes_card = hand.is_open or not hand.cards
    after = {card: typical(hand.with_card(card)) if takes_card else hand for card in CARDS}
    return [after[typical_card(card)] for card in DECK]


def _doubled(hand: Hand) -> Hand:
    return doubled(hand) if Option.DOUBLE in _options(hand) else hand


def _half(hand: Hand) -> Hand:
    return half_of(hand) if Option.SPLIT in _options(hand) else hand


class _Table:
    """Settles rounds exactly, whatever the payouts.

    A round is added up as a tally: a number with one digit for each net result that a bet can have, which
    counts the round's bets that had it.
    """

    def __init__(self, rules: BlackjackRules) -> None:
        self._dealer, self._player = _Dealer(rules), _Player(rules)
        self._digits: dict[Fraction, int] = {}
        dealers = self._dealer.hands
        self._hand_tally = np.array(
            [[self._digit(net_of(hand, cards, rules)) for cards in dealers] for hand in self._player.hands]
        )
        insurance = [resolve(Insurance(), cards, rules).net for cards in dealers]
        shares = (strategy_for(rules, card).insures() for card in DECK)
        self._insurance_tally = np.array(
            [[self._digit(share * net) for net in insurance] for share in shares]
        )

    def _digit(self, net: Fraction) -> int:
        return self._digits.setdefault(net, _BASE ** len(self._digits))

    def play(self, rounds: int, draws: Draws) -> Counter[Fraction]:
        """Count each net result of this many rounds, for each chip of the first stake."""
        up_cards = draws(rounds).astype(np.intp)
        dealers = self._dealer.deal(up_cards, draws)
        rows, counts = self._player.play(up_cards, ~self._dealer.has_blackjack[dealers], draws)
        self._dealer.finish(dealers, draws)
        tallies = self._insurance_tally[up_cards, dealers]
        for number, hands in enumerate(rows):
            dealt = np.flatnonzero(counts > number)
            tallies[dealt] += self._hand_tally[hands[dealt], dealers[dealt]]
        nets: Counter[Fraction] = Counter()
        for tally, count in Counter(tallies.tolist()).items():
            had = ((net, tally // digit % _BASE) for net, digit in self._digits.items())
            nets[sum((net * bets for net, bets in had if bets), Fraction(0))] += count
        return nets


table_for = lru_cache(maxsize=4)(_Table)


def play_insurance(rules: BlackjackRules, rounds: int, draws: Draws) -> Counter[Fraction]:
    """Count each net result of insuring against this many hole cards."""
    nets: Counter[Fraction] = Counter()
    for card, count in zip(DECK, np.bincount(draws(rounds), minlength=len(DECK)).tolist(), strict=True):
        nets[resolve(Insurance(), (INSURED_UP_CARD, card), rules).net] += count
    return nets
