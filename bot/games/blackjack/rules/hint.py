"""What each move is worth to a player now. It reads the dealer's up card, and never the hole card."""

from fractions import Fraction
from typing import NamedTuple

from bot.core.bets import Wager
from bot.core.table import Seat
from bot.games.blackjack.rules.bets import Bet, Hand
from bot.games.blackjack.rules.house_rules import Option, insurance_for
from bot.games.blackjack.rules.strategy import can_split, strategy_for
from bot.games.blackjack.rules.table import BlackjackTable, Phase, hand_in_play, hands_of


class RatedMove(NamedTuple):
    verb: str
    worth: Fraction
    """The hand's average net result in chips, if best play follows the move."""
    cost: int = 0
    """The chips that the move adds to the stake."""


class Hint(NamedTuple):
    hand: Hand
    stake: int
    moves: list[RatedMove]
    """The legal moves, with the best first."""
    crowds_a_pair: bool = False
    """Whether a split would use room that another of the player's pairs could have."""


def hint_for(table: BlackjackTable, seat: Seat[Bet] | None) -> Hint | None:
    """Rate a seat's moves, or raise a Refusal if it has none. Return None if the peek ended the round."""
    if seat and seat.wagers and table.phase is Phase.INSURANCE and table.awaiting(seat.account):
        [wager] = hands_of(seat)
        return Hint(wager.bet, wager.stake, _best_first(_answers(table, wager)))
    wager = hand_in_play(table, seat)
    assert seat is not None
    if not table.awaiting(seat.account):
        return None
    hands = hands_of(seat)
    waiting = [other.bet for other in hands if other is not wager]
    worths = strategy_for(table.rules, table.dealer[0]).worths(wager.bet, len(hands), waiting)
    costs = dict.fromkeys((Option.DOUBLE, Option.SPLIT), wager.stake)
    moves = [RatedMove(option, worth * wager.stake, costs.get(option, 0)) for option, worth in worths.items()]
    crowds = Option.SPLIT in worths and any(map(can_split, waiting))
    return Hint(wager.bet, wager.stake, _best_first(moves), crowds)


def _answers(table: BlackjackTable, wager: Wager[Hand]) -> list[RatedMove]:
    strategy, cost = strategy_for(table.rules, table.dealer[0]), insurance_for(wager.stake)
    uninsured = strategy.before_peek(wager.bet) * wager.stake
    return [
        RatedMove("decline", uninsured),
        RatedMove("insure", uninsured + strategy.insurance() * cost, cost),
    ]


def _best_first(moves: list[RatedMove]) -> list[RatedMove]:
    return sorted(moves, key=lambda move: -move.worth)
