"""The cards, and what a hand of them counts."""

from collections.abc import Sequence
from typing import NamedTuple

Card = str
"""A rank and a suit, such as "10♥"."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("♠", "♥", "♦", "♣")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
"""The cards, in the order that a draw counts them. The shoe is endless: every draw is from all 52."""

BEST = 21
ACE = 1
_VALUES = {rank: min(number, 10) for number, rank in enumerate(RANKS, ACE)}


class Total(NamedTuple):
    points: int
    is_soft: bool
    """Whether an ace counts as 11 in this total."""

    @property
    def is_bust(self) -> bool:
        return self.points > BEST

    def __str__(self) -> str:
        if self.is_bust:
            return f"{self.points}, bust"
        return f"soft {self.points}" if self.is_soft and self.points < BEST else str(self.points)


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def value_of(card: Card) -> int:
    """Return a card's value, with an ace as 1. Only `total_of` counts it as 11."""
    return _VALUES[rank_of(card)]


def total_of(cards: Sequence[Card]) -> Total:
    values = [value_of(card) for card in cards]
    is_soft = ACE in values and sum(values) + 10 <= BEST
    return Total(sum(values) + 10 * is_soft, is_soft)


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total_of(cards).points == BEST


def count_of(cards: Sequence[Card], *, is_split: bool = False) -> str:
    """Return the key of a hand's count: "soft 17", "blackjack". `bet_label` shows it."""
    return "blackjack" if is_blackjack(cards) and not is_split else str(total_of(cards))


def spelled(cards: Sequence[Card], *, is_split: bool = False) -> str:
    """Return a hand's key, which is its cards and their count: "K♠ 9♥ (19)". `bet_label` shows it."""
    return f"{' '.join(cards)} ({count_of(cards, is_split=is_split)})"
