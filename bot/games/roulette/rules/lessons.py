"""What a newcomer to roulette is taught, and when."""

from bot.core.actions import PlaceBets, Rebet
from bot.core.lessons import Lesson
from bot.core.parsing.amounts import Chip
from bot.core.table import Seat
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.table import RouletteTable

_MOST_INSIDE = 6
"""An inside bet covers up to this many numbers."""


def bet_in_prison(seat: Seat[Bet]) -> Bet | None:
    return next((wager.bet for wager in seat.wagers if wager.bet.in_prison), None)


def _may_play(table: RouletteTable, seat: Seat[Bet]) -> bool:
    return table.turn in (None, seat.account) and not seat.ready


def _yet_to_bet(table: RouletteTable, seat: Seat[Bet]) -> bool:
    return _may_play(table, seat) and not seat.wagers


PRISON = Lesson("prison", matters=lambda _, seat: bet_in_prison(seat) is not None, patience=3)
TURNS = Lesson(
    "turns",
    matters=lambda table, seat: table.turn not in (None, seat.account),
    done=lambda table, seat: table.turn == seat.account and len(table.active_seats) > 1,
)
BET = Lesson(
    "bet",
    matters=_yet_to_bet,
    done=lambda _, seat: bool(seat.wagers),
    patience=6,
    suggests=PlaceBets(Chip(), "odd"),
)
SPIN = Lesson(
    "spin",
    matters=lambda table, seat: _may_play(table, seat) and bool(seat.wagers),
    done=lambda _, seat: seat.ready,
    patience=6,
    is_cue=True,
)
NUMBERS = Lesson(
    "numbers",
    matters=_yet_to_bet,
    done=lambda _, seat: any(len(wager.bet.pockets) <= _MOST_INSIDE for wager in seat.wagers),
    patience=3,
    suggests=PlaceBets(Chip(), "17"),
)
REBET = Lesson(
    "rebet",
    matters=lambda table, seat: _yet_to_bet(table, seat) and bool(seat.last_bets),
    done=lambda _, seat: seat.has_rebet,
    patience=3,
    suggests=Rebet(once=True),
)

LESSONS = (PRISON, TURNS, BET, SPIN, NUMBERS, REBET)
"""Every lesson, the most pressing first."""
