"""What a newcomer to blackjack is taught, and when."""

from bot.core.actions import PlaceBets, Rebet
from bot.core.lessons import Check, Lesson
from bot.core.parsing.amounts import Chip
from bot.core.table import Seat
from bot.games.blackjack.rules.bets import MAIN_BET, Bet
from bot.games.blackjack.rules.house_rules import offers_insurance
from bot.games.blackjack.rules.table import BlackjackTable, Phase

_ROUNDS_CUED = 5


def _yet_to_bet(table: BlackjackTable, seat: Seat[Bet]) -> bool:
    return table.phase is Phase.BETTING and not seat.wagers


def _yet_to_call(table: BlackjackTable, seat: Seat[Bet]) -> bool:
    return table.phase is Phase.BETTING and bool(seat.wagers) and not seat.ready


def _awaited_in(phase: Phase) -> Check:
    return lambda table, seat: table.phase is phase and table.awaiting(seat.account) is not None


def _played(_table: BlackjackTable, seat: Seat[Bet]) -> bool:
    return bool(seat.wagers)


def _saw_an_ace(table: BlackjackTable, seat: Seat[Bet]) -> bool:
    return bool(seat.wagers) and any(map(offers_insurance, table.dealer[:1]))


BET = Lesson(
    "bet", _yet_to_bet, done=_played, patience=_ROUNDS_CUED, suggests=PlaceBets(Chip(), MAIN_BET), is_cue=True
)
DEAL = Lesson("deal", _yet_to_call, done=_played, patience=_ROUNDS_CUED, is_cue=True)
INSURANCE = Lesson("insurance", _awaited_in(Phase.INSURANCE), done=_saw_an_ace, patience=2, is_cue=True)
MOVE = Lesson("move", _awaited_in(Phase.PLAYING), done=_played, patience=_ROUNDS_CUED, is_cue=True)
REBET = Lesson(
    "rebet",
    _yet_to_bet,
    done=lambda _, seat: seat.has_rebet,
    patience=3,
    suggests=Rebet(once=True),
    is_cue=True,
)

LESSONS = (BET, DEAL, INSURANCE, MOVE, REBET)
"""Every lesson, the most pressing first."""
