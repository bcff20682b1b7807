"""What a newcomer to craps is told."""

from collections.abc import Callable

from bot.core.lessons import Lesson
from bot.core.table import Seat
from bot.games.craps.rules import lessons
from bot.games.craps.rules.bets import DONT_BETS, FLAT_UNDER, ODDS_BEHIND, Bet, Kind
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.table import CrapsTable
from bot.language import N_, _, bet_label, pgettext, ratio
from bot.text.formatting import as_label


def _off(table: CrapsTable, seat: Seat[Bet]) -> str:
    bet = lessons.bet_that_is_off(table, seat)
    assert bet is not None
    if bet.kind in FLAT_UNDER:
        tip = N_("Your odds on {number} are off for the come-out: they can neither win nor lose.")
    elif bet.kind is Kind.HARD:
        tip = N_("Your {bet} is off for the come-out: it can neither win nor lose.")
    else:
        tip = N_(
            "Your {bet} is off for the come-out: it can neither win nor lose "
            "until you tap **Numbers**, {number}, **On**."
        )
    return _(tip, bet=bet_label(bet.name), number=bet.number)


def _line(table: CrapsTable, _seat: Seat[Bet]) -> str:
    return _("Tap **Pass**: {rule}.", rule=_come_out(table))


def _roll(table: CrapsTable, _seat: Seat[Bet]) -> str:
    return _("Your dice wait while the others bet.") if table.awaited else _("Tap **Roll** to throw.")


def _come_out(table: CrapsTable) -> str:
    """State the rule for a bet's first throw, as a clause that could stand alone."""
    if 11 in table.rules.points:
        return _("7 wins, and any other total is the point")
    return _("7 or 11 wins, 2, 3 or 12 loses, and the rest set a point")


def _race(bet: Bet | None, tip: str, **slots: object) -> str:
    """Fill in a tip on a bet that wins if one total, `first`, comes before another, `second`."""
    assert bet is not None
    seven = pgettext("dice", "a 7")
    first, second = (seven, bet.number) if bet.kind in DONT_BETS else (bet.number, seven)
    return _(tip, bet=as_label(bet_label(bet.kind)), first=first, second=second, **slots)


def _backed(table: CrapsTable, flat: Bet | None) -> str:
    assert flat is not None
    odds = Bet(ODDS_BEHIND[flat.kind], flat.number)
    tip = N_(
        "Your {bet} bet wins if {first} comes before {second}, "
        "and **Max odds** backs it with more chips at {pays}."
    )
    return _race(flat, tip, pays=ratio(KINDS[odds.kind].prize(odds, table.rules).pays))


def _point(_table: CrapsTable, seat: Seat[Bet]) -> str:
    return _race(lessons.line_bet(seat), N_("Your {bet} bet wins if {first} comes before {second}."))


def _come(table: CrapsTable, seat: Seat[Bet]) -> str:
    if lessons.line_bet(seat):
        return _("For a second number, tap **Come**: it plays like Pass, starting from the next throw.")
    return _("To join mid-round, tap **Come**: {rule}.", rule=_come_out(table))


def _place(table: CrapsTable, _seat: Seat[Bet]) -> str:
    number = 8 if table.point == 6 else 6
    return _(
        "Tap **Numbers**, {number}, **Place** to win {pays} on every {number}, until a 7 takes the bet.",
        number=number,
        pays=ratio(KINDS[Kind.PLACE].prize(Bet(Kind.PLACE, number), table.rules).pays),
    )


TIPS: dict[Lesson, Callable[[CrapsTable, Seat[Bet]], str]] = {
    lessons.OFF: _off,
    lessons.LINE: _line,
    lessons.ROLL: _roll,
    lessons.REBET: lambda _table, _seat: _("A new round begins: tap **Rebet** to make your last bets again."),
    lessons.ODDS: lambda table, seat: _backed(table, lessons.line_bet(seat)),
    lessons.COME_POINT: lambda table, seat: _backed(table, lessons.come_on_number(seat)),
    lessons.READY: lambda _table, _seat: _("Tap **Ready** when your bets are down."),
    lessons.POINT: _point,
    lessons.COME: _come,
    lessons.PLACE: _place,
}
