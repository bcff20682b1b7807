"""What a newcomer to craps is taught, and when."""

from bot.core.actions import PlaceBets, Rebet
from bot.core.lessons import Check, Lesson
from bot.core.parsing.amounts import Chip
from bot.core.table import Seat
from bot.games.craps.rules.bets import FLAT_UNDER, LINE_BETS, ODDS_BEHIND, Bet, Kind
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.offers import can_rebet
from bot.games.craps.rules.table import CrapsTable, MaxOdds

_COME_BETS = (Kind.COME, Kind.DONT_COME)
_NUMBER_BETS = (Kind.PLACE, Kind.BUY, Kind.LAY)
_THROWS_CUED = 30
"""A shooter's hand is 8.5 throws on average, so this is about three hands."""


def line_bet(seat: Seat[Bet]) -> Bet | None:
    return next((w.bet for w in seat.wagers if w.bet.kind in LINE_BETS), None)


def come_on_number(seat: Seat[Bet]) -> Bet | None:
    return next((w.bet for w in seat.wagers if w.bet.kind in _COME_BETS and w.bet.number), None)


def bet_that_is_off(table: CrapsTable, seat: Seat[Bet]) -> Bet | None:
    """Find a bet that is off by the rules, and not because its player has called it off."""
    uncalled = (w.bet for w in seat.wagers if w.bet.working is None)
    return next((bet for bet in uncalled if KINDS[bet.kind].is_off(bet, table.point)), None)


def lacks_odds(seat: Seat[Bet], flat: Bet | None) -> bool:
    return bool(flat and flat.number and not seat.stake_on(Bet(ODDS_BEHIND[flat.kind], flat.number)))


def _holds(*kinds: Kind) -> Check:
    return lambda _, seat: any(wager.bet.kind in kinds for wager in seat.wagers)


def _point_on_without(*kinds: Kind) -> Check:
    holds = _holds(*kinds)
    return lambda table, seat: table.point is not None and not holds(table, seat)


def _needs_line_bet(table: CrapsTable, seat: Seat[Bet]) -> bool:
    return table.point is None and line_bet(seat) is None


def _shoots(table: CrapsTable, seat: Seat[Bet]) -> bool:
    return table.turn == seat.account


def _is_to_roll(table: CrapsTable, seat: Seat[Bet]) -> bool:
    return _shoots(table, seat) and not (table.rules.shooter_must_bet and _needs_line_bet(table, seat))


OFF = Lesson(
    "off",
    matters=lambda table, seat: bet_that_is_off(table, seat) is not None,
    done=lambda _, seat: any(wager.bet.working is not None for wager in seat.wagers),
    patience=3,
)
LINE = Lesson(
    "line",
    matters=_needs_line_bet,
    done=_holds(*LINE_BETS),
    patience=6,
    suggests=PlaceBets(Chip(), Kind.PASS),
)
REBET = Lesson(
    "rebet",
    matters=lambda table, seat: (
        _needs_line_bet(table, seat) and not seat.has_rebet and can_rebet(table, seat)
    ),
    done=lambda _, seat: seat.has_rebet,
    suggests=Rebet(once=True),
)
ODDS = Lesson(
    "odds",
    matters=lambda _, seat: lacks_odds(seat, line_bet(seat)),
    done=_holds(*FLAT_UNDER),
    suggests=MaxOdds(),
)
COME_POINT = Lesson(
    "come point",
    matters=lambda _, seat: lacks_odds(seat, come_on_number(seat)),
    done=_holds(Kind.COME_ODDS, Kind.DONT_COME_ODDS),
    patience=3,
    suggests=MaxOdds(),
)
POINT = Lesson(
    "point", matters=lambda table, seat: table.point is not None and line_bet(seat) is not None, patience=2
)
COME = Lesson(
    "come",
    matters=_point_on_without(*_COME_BETS),
    done=_holds(*_COME_BETS),
    suggests=PlaceBets(Chip(), Kind.COME),
)
PLACE = Lesson(
    "place",
    matters=_point_on_without(*_NUMBER_BETS),
    done=_holds(*_NUMBER_BETS),
    suggests=PlaceBets(Chip(), "place 6"),
)
ROLL = Lesson("roll", matters=_is_to_roll, patience=_THROWS_CUED, is_cue=True)
READY = Lesson(
    "ready",
    matters=lambda table, seat: table.turn is not None and table.waits_for(seat),
    patience=_THROWS_CUED,
    is_cue=True,
)

LESSONS = (OFF, LINE, REBET, ODDS, COME_POINT, POINT, COME, PLACE, ROLL, READY)
"""Every lesson, the most pressing first."""
