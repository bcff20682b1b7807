"""Blackjack's hands, as the page is sent them."""

from collections.abc import Sequence

from bot.core.bets import Wager
from bot.games.blackjack.rules.bets import Hand
from bot.games.blackjack.rules.cards import SUITS, Card, count_of, rank_of, suit_of, total_of
from bot.web.felt.protocol import CardShown, HandShown

_SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def players_hand(wager: Wager[Hand], *, in_play: bool = False, net: int | None = None) -> HandShown:
    hand = wager.bet
    return HandShown(
        number=hand.number,
        cards=[_shown(card) for card in hand.cards],
        count=count_of(hand.cards, is_split=hand.is_split),
        points=hand.total.points,
        stake=wager.stake,
        note="doubled" * hand.has_doubled,
        in_play=in_play,
        net=net,
    )


def dealers_hand(face_up: Sequence[Card]) -> HandShown:
    """With one card face up, the hole card lies beside it."""
    cards, points = [_shown(card) for card in face_up], total_of(face_up).points
    if len(cards) == 1:
        return HandShown(cards=[*cards, None], count=str(points), points=points)
    return HandShown(cards=cards, count=count_of(face_up), points=points)


def _shown(card: Card) -> CardShown:
    rank, suit = rank_of(card), _SUIT_NAMES[suit_of(card)]
    return CardShown(rank, suit, f"{_RANK_NAMES.get(rank, rank)} of {suit}")
