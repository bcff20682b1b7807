"""Blackjack's rules: what a hand may do, when the dealer draws, and who wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Self

from bot.core.bets import LOSES, PUSHES, Decision, wins
from bot.core.marks import N_
from bot.core.settings import GuildSettings, Rules, Setting, Takes, house_rule
from bot.games.blackjack.rules.bets import Bet, Hand, Insurance
from bot.games.blackjack.rules.cards import ACE, Card, is_blackjack, total_of, value_of

MOST_HANDS = 4
DEALER_STANDS = 17
DEAL_SECONDS = 20
MOVE_SECONDS = 30
"""How long a player has for each move, and to answer the offer of insurance."""

WIN = wins(Fraction(1))
HITS_SOFT_17 = Setting(
    "dealer_hits_soft_17",
    Takes.SWITCH,
    default=False,
    group=N_("Blackjack"),
    label=N_("Dealer hits soft 17"),
    help=N_("The dealer draws to a 17 in which an ace counts 11."),
)
HOUSE_RULES = (HITS_SOFT_17,)


class Option(StrEnum):
    """What a player can do with a hand. The values are the verbs of its buttons."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"


@dataclass(frozen=True, kw_only=True)
class BlackjackRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = {"blackjack": Fraction(3, 2), "insurance": Fraction(2)}

    name: str = "standard"
    hits_soft_17: bool = house_rule(HITS_SOFT_17)

    @classmethod
    def of(cls, settings: GuildSettings) -> Self:
        return cls.from_settings(settings, cls.name, settings.payouts.get("blackjack", {}))


def options_for(hand: Hand, hands: int) -> list[Option]:
    """List the moves of an open hand, whose player has `hands` in all and enough chips."""
    options = [Option.HIT, Option.STAND]
    if len(hand.cards) == 2:
        options.append(Option.DOUBLE)
        if value_of(hand.cards[0]) == value_of(hand.cards[1]) and hands < MOST_HANDS:
            options.append(Option.SPLIT)
    return options


def offers_insurance(up_card: Card) -> bool:
    return value_of(up_card) == ACE


def insurance_for(stake: int) -> int:
    return stake // 2


def dealer_must_play(hand: Hand) -> bool:
    """Whether the dealer's draws can still decide the hand."""
    return not (hand.total.is_bust or hand.is_blackjack)


def dealer_hits(cards: Sequence[Card], rules: BlackjackRules) -> bool:
    points, is_soft = total_of(cards)
    return points < DEALER_STANDS or (points == DEALER_STANDS and is_soft and rules.hits_soft_17)


def resolve(bet: Bet, dealer: Sequence[Card], rules: BlackjackRules) -> Decision:
    """Decide a bet against the dealer's finished hand."""
    if isinstance(bet, Insurance):
        return wins(rules.pays("insurance")) if is_blackjack(dealer) else LOSES
    if is_blackjack(dealer):
        return PUSHES if bet.is_blackjack else LOSES
    if bet.is_blackjack:
        return wins(rules.pays("blackjack"))
    if bet.total.is_bust:
        return LOSES
    house = total_of(dealer)
    if house.is_bust or bet.total.points > house.points:
        return WIN
    return PUSHES if bet.total.points == house.points else LOSES
