"""Blackjack's hands, as the page is sent them."""

from collections.abc import Sequence

from bot.core.bets import Wager
from bot.games.blackjack.rules.bets import Hand
from bot.games.blackjack.rules.cards import Card, count_of, rank_of, suit_of, total_of
from bot.language import N_, NP_, _, bet_label, pgettext
from bot.web.felt.protocol import CardShown, HandShown

_SUITS = {
    "♠": ("spades", N_("{rank} of spades")),
    "♥": ("hearts", N_("{rank} of hearts")),
    "♦": ("diamonds", N_("{rank} of diamonds")),
    "♣": ("clubs", N_("{rank} of clubs")),
}
"""The page's key for each suit, and what a screen reader calls its cards."""
_RANKS = {
    "A": NP_("rank", "ace"),
    "J": NP_("rank", "jack"),
    "Q": NP_("rank", "queen"),
    "K": NP_("rank", "king"),
}


def players_hand(wager: Wager[Hand], *, in_play: bool = False, net: int | None = None) -> HandShown:
    hand = wager.bet
    return HandShown(
        number=hand.number,
        cards=[_shown(card) for card in hand.cards],
        count=bet_label(count_of(hand.cards, is_split=hand.is_split)),
        points=hand.total.points,
        stake=wager.stake,
        note=_("doubled") if hand.has_doubled else "",
        in_play=in_play,
        net=net,
    )


def dealers_hand(face_up: Sequence[Card]) -> HandShown:
    """Show the dealer's hand. If only one card is face up, the hole card lies beside it."""
    cards, points = [_shown(card) for card in face_up], total_of(face_up).points
    if len(cards) == 1:
        return HandShown(cards=[*cards, None], count=str(points), points=points)
    return HandShown(cards=cards, count=bet_label(count_of(face_up)), points=points)


def _shown(card: Card) -> CardShown:
    rank, (suit, name) = rank_of(card), _SUITS[suit_of(card)]
    return CardShown(rank, suit, _(name, rank=pgettext("rank", _RANKS.get(rank, rank))))
