"""What a blackjack stake lies on: a hand, or insurance."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.games.blackjack.rules.cards import ACE, BEST, Card, Total, is_blackjack, spelled, total_of, value_of

MAIN_BET = "blackjack"


@dataclass(frozen=True)
class Hand:
    """A player's hand, which has no cards before the deal. Its fields are stored."""

    number: int
    """1 for the first hand, and one more for each that a split makes."""
    cards: tuple[Card, ...] = ()
    is_split: bool = False
    has_doubled: bool = False
    has_stood: bool = False

    @property
    def name(self) -> str:
        if len(self.cards) == 1:
            return f"a split {self.cards[0]}"
        return spelled(self.cards, is_split=self.is_split) if self.cards else MAIN_BET

    @property
    def spot(self) -> "Hand":
        return Hand(self.number)

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def is_blackjack(self) -> bool:
        return is_blackjack(self.cards) and not self.is_split

    @property
    def is_open(self) -> bool:
        """Whether the hand is dealt, and may yet get a card."""
        if self.has_stood or not self.cards or self.total.points >= BEST:
            return False
        if self.has_doubled:
            return len(self.cards) == 2
        return len(self.cards) == 1 or not (self.is_split and value_of(self.cards[0]) == ACE)

    def with_card(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def halves(self, new_number: int) -> tuple["Hand", "Hand"]:
        """Return the two hands that a split makes, of one card each."""
        first, second = self.cards
        return Hand(self.number, (first,), is_split=True), Hand(new_number, (second,), is_split=True)


@dataclass(frozen=True)
class Insurance:
    name: ClassVar[str] = "insurance"

    @property
    def spot(self) -> Self:
        return self


Bet = Hand | Insurance

FIRST_HAND = Hand(1)
