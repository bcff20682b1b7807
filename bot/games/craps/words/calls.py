"""The stickman's call of a throw."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.craps.rules.dice import Call
from bot.games.craps.rules.kinds.one_throw import FIELD_TOTALS
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.games.craps.rules.table import CrapsTable, Thrown
from bot.language import N_, NP_, _, pgettext
from bot.service.views import TableView
from bot.text.formatting import in_rotation

_NAMES = {
    2: (NP_("dice", "Aces"), NP_("dice", "Snake eyes")),
    3: (NP_("dice", "Ace-deuce"), NP_("dice", "Three, ace-deuce")),
    4: (NP_("dice", "Easy four"), NP_("dice", "Four, the easy way")),
    5: (NP_("dice", "Fever five"), NP_("dice", "Five, a five")),
    6: (NP_("dice", "Easy six"), NP_("dice", "Six, the easy way")),
    7: (NP_("dice", "Seven"), NP_("dice", "Lucky seven")),
    8: (NP_("dice", "Easy eight"), NP_("dice", "Eight, the easy way")),
    9: (NP_("dice", "Nina nine"), NP_("dice", "Nine, a nine")),
    10: (NP_("dice", "Easy ten"), NP_("dice", "Ten, the easy way")),
    11: (NP_("dice", "Yo eleven"), NP_("dice", "Yo, eleven"), NP_("dice", "Eleven, yo")),
    12: (NP_("dice", "Boxcars"), NP_("dice", "Midnight")),
}
_HARD_NAMES = {
    4: (NP_("dice", "Hard four"), NP_("dice", "Four, the hard way")),
    6: (NP_("dice", "Hard six"), NP_("dice", "Six, the hard way")),
    8: (NP_("dice", "Hard eight"), NP_("dice", "Eight, the hard way")),
    10: (NP_("dice", "Hard ten"), NP_("dice", "Ten, the hard way")),
}
_FIELD_MULTIPLES = {Fraction(2): N_("Field pays double."), Fraction(3): N_("Field pays triple.")}
_BARRED = 12
_CALLS = {
    Call.NATURAL: NP_("dice", "natural"),
    Call.CRAPS: NP_("dice", "craps"),
    Call.POINT_MADE: NP_("dice", "point made"),
    Call.SEVEN_OUT: NP_("dice", "seven-out"),
}


def call_label(call: Call) -> str:
    """Name the way that a round ended."""
    return pgettext("dice", _CALLS[call])


def headline(played: Thrown, view: TableView) -> str:
    """Give the dice, what a stickman calls them and what they mean for the round, in one line."""
    throw, rules, turn = played.throw, view.table_as(CrapsTable).rules, view.table.played
    names = (_HARD_NAMES if throw.is_hard else _NAMES).get(throw.total, _NAMES[throw.total])
    name = NP_("dice", "Seven-out") if played.call is Call.SEVEN_OUT else in_rotation(names, turn)
    is_shouted = played.call.ends_round or throw.is_hard or throw.total == 11
    call = N_("{call}!") if is_shouted else N_("{call}.")
    said = _(call, call=pgettext("dice", name))
    meaning = in_rotation(_meanings(played, rules), turn)
    return f"🎲 **{throw.first} + {throw.second} = {throw.total}.** {said} {meaning}"


def _meanings(played: Thrown, rules: CrapsRules) -> Sequence[str]:
    point, total = played.point, played.throw.total
    match played.call:
        case Call.NATURAL:
            return (
                _("A natural: Pass wins."),
                _("Winner, a natural! Pass wins."),
                _("A natural. Pay the Pass line."),
            )
        case Call.CRAPS:
            return (
                _("Craps: Pass loses, Don't pass ties.")
                if total == _BARRED
                else _("Craps: Pass loses, Don't pass wins."),
                _("Craps, line away: Pass loses."),
                _("That's craps. Pass loses."),
            )
        case Call.POINT_SET:
            return (
                _("The point is {point}.", point=point),
                _("Mark it: the point is {point}.", point=point),
                _("We're on: the point is {point}.", point=point),
            )
        case Call.POINT_MADE:
            return (
                _("Point made: Pass wins."),
                _("Winner! Point made, Pass wins."),
                _("Point made. Pay the Pass line."),
            )
        case Call.SEVEN_OUT:
            has_dont = rules.rule_set.has_dont_bets
            return (
                _("Pass loses, Don't pass wins.") if has_dont else _("Pass loses, and the round is over."),
                _("Line away: Pass loses."),
                _("No {point} this time. Pass loses.", point=point),
            )
        case Call.NO_DECISION:
            field = _field(total, rules) + " "
            return (
                field + _("We want the {point}.", point=point),
                field + _("Still after {point}.", point=point),
                _("Point stays {point}.", point=point),
            )


def _field(total: int, rules: CrapsRules) -> str:
    if total not in FIELD_TOTALS:
        return _("No field.")
    multiple = _FIELD_MULTIPLES.get(rules.pays(f"field {total}")) if total in (2, 12) else None
    return _(multiple) if multiple else _("Field wins.")
