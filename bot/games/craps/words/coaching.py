"""What a newcomer to craps is told."""

from collections.abc import Callable

from bot.core.chips import ratio
from bot.core.lessons import Lesson
from bot.core.table import Seat
from bot.games.craps.rules import lessons
from bot.games.craps.rules.bets import DONT_BETS, FLAT_UNDER, ODDS_BEHIND, Bet, Kind
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.table import CrapsTable
from bot.service.views import TableView
from bot.service.wallets.coaching import lesson_for


def coach(view: TableView, seat: Seat[Bet]) -> str:
    """The next useful thing for this seat's player, or nothing if they know it all."""
    assert isinstance(view.table, CrapsTable)
    lesson = lesson_for(view, seat)
    return _SENTENCES[lesson](view.table, seat) if lesson else ""


def _off(table: CrapsTable, seat: Seat[Bet]) -> str:
    bet = lessons.bet_that_is_off(table, seat)
    assert bet is not None
    if bet.kind in FLAT_UNDER:
        return f"Your odds on {bet.number} are off for the come-out: they can neither win nor lose."
    way_on = f" until you tap **Numbers**, {bet.number}, **On**" if bet.kind is not Kind.HARD else ""
    return f"Your {bet.name} is off for the come-out: it can neither win nor lose{way_on}."


def _line(table: CrapsTable, seat: Seat[Bet]) -> str:
    then = ", then **Roll**" if table.turn == seat.account else " to bet with the shooter"
    return f"Tap **Pass**{then}: {_come_out(table, Kind.PASS)}."


def _roll(table: CrapsTable, seat: Seat[Bet]) -> str:
    if table.point:
        return f"You have the dice: tap **Roll**, and try for {table.point} before a 7."
    bet = lessons.line_bet(seat)
    assert bet is not None
    return f"You have the dice, so tap **Roll**: {_come_out(table, bet.kind)}."


def _come_out(table: CrapsTable, kind: Kind) -> str:
    if 11 in table.rules.points:
        return "7 wins, and any other total is the point"
    if kind in DONT_BETS:
        return "2 or 3 wins, 7 or 11 loses, 12 ties, and the rest set a point"
    return "7 or 11 wins, 2, 3 or 12 loses, and the rest set a point"


def _race(bet: Bet) -> str:
    order = f"a 7 comes before {bet.number}" if bet.kind in DONT_BETS else f"{bet.number} comes before a 7"
    return f"Your {bet.kind.capitalize()} bet wins if {order}"


def _backed(table: CrapsTable, flat: Bet | None) -> str:
    assert flat is not None
    odds = Bet(ODDS_BEHIND[flat.kind], flat.number)
    pays = ratio(KINDS[odds.kind].prize(odds, table.rules).pays)
    return f"{_race(flat)}, and **Max odds** backs it with more chips at {pays}."


def _come_point(table: CrapsTable, seat: Seat[Bet]) -> str:
    bet = lessons.come_on_number(seat)
    assert bet is not None
    return _backed(table, bet) if lessons.lacks_odds(seat, bet) else f"{_race(bet)}."


def _point(table: CrapsTable, seat: Seat[Bet]) -> str:
    bet = lessons.line_bet(seat)
    assert bet is not None
    then = (
        ", so **Roll** until one of them does" if table.turn == seat.account else ", however long that takes"
    )
    return f"{_race(bet)}{then}."


def _come(table: CrapsTable, seat: Seat[Bet]) -> str:
    if lessons.line_bet(seat):
        return "For a second number, tap **Come**: it plays like Pass, starting from the next throw."
    return f"To join mid-round, tap **Come**: {_come_out(table, Kind.COME)}."


def _place(table: CrapsTable, _seat: Seat[Bet]) -> str:
    number = 8 if table.point == 6 else 6
    pays = ratio(KINDS[Kind.PLACE].prize(Bet(Kind.PLACE, number), table.rules).pays)
    return f"Tap **Numbers**, {number}, **Place** to win {pays} on every {number}, until a 7 takes the bet."


_SENTENCES: dict[Lesson, Callable[[CrapsTable, Seat[Bet]], str]] = {
    lessons.OFF: _off,
    lessons.LINE: _line,
    lessons.ROLL: _roll,
    lessons.REBET: lambda *_: "A new round begins: tap **Pass**, or **Rebet** to make your last bets again.",
    lessons.ODDS: lambda table, seat: _backed(table, lessons.line_bet(seat)),
    lessons.COME_POINT: _come_point,
    lessons.READY: lambda *_: "Tap **Ready** when your bets are down, so that the shooter need not wait.",
    lessons.POINT: _point,
    lessons.COME: _come,
    lessons.PLACE: _place,
}
