"""How blackjack's badges are earned."""

from collections.abc import Sequence

from bot.core.badges import Feat, ahead_with, winning
from bot.core.events import BetResult
from bot.games.blackjack.rules.bets import Hand

MANY_CARDS = 5


def _won_every_split_hand(bets: Sequence[BetResult]) -> bool:
    hands = [bet for bet in bets if isinstance(bet.wager.bet, Hand)]
    return len(hands) > 1 and all(hand.net > 0 for hand in hands)


BADGES: dict[str, Feat] = {
    "blackjack.natural": winning(lambda bet: isinstance(bet, Hand) and bet.is_blackjack),
    "blackjack.five_cards": winning(lambda bet: isinstance(bet, Hand) and len(bet.cards) >= MANY_CARDS),
    "blackjack.split": ahead_with(_won_every_split_hand),
}
