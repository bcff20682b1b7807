"""The stickman's call of a throw."""

from collections.abc import Sequence

from bot.core.chips import ratio
from bot.games.craps.rules.dice import Call, Throw
from bot.games.craps.rules.kinds.one_throw import FIELD_TOTALS
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.games.craps.rules.table import Thrown
from bot.language import NP_, pgettext
from bot.service.views import TableView
from bot.text.formatting import in_rotation

_NAMES = {
    2: ("Aces", "Snake eyes"),
    3: ("Ace-deuce", "Three, ace-deuce"),
    5: ("Fever five", "Five, a five"),
    7: ("Seven", "Lucky seven"),
    9: ("Nina nine", "Nine, a nine"),
    11: ("Yo eleven", "Yo, eleven", "Eleven, yo"),
    12: ("Boxcars", "Midnight"),
}
_TWO_WAYS = {4: "four", 6: "six", 8: "eight", 10: "ten"}
_MULTIPLES = {"2:1": "double", "3:1": "triple"}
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
    """One line: the dice, what a stickman calls them, and what they mean for the round."""
    throw, rules, turn = played.throw, view.table.rules, view.table.played
    assert isinstance(rules, CrapsRules)
    name = "Seven-out" if played.call is Call.SEVEN_OUT else in_rotation(_names(throw), turn)
    mark = "!" if played.call.ends_round or throw.is_hard or throw.total == 11 else "."
    meaning = in_rotation(_meanings(played, rules), turn)
    return f"🎲 **{throw.first} + {throw.second} = {throw.total}.** {name}{mark} {meaning}"


def _names(throw: Throw) -> Sequence[str]:
    if throw.total in _NAMES:
        return _NAMES[throw.total]
    number, way = _TWO_WAYS[throw.total], "hard" if throw.is_hard else "easy"
    return f"{way.capitalize()} {number}", f"{number.capitalize()}, the {way} way"


def _meanings(played: Thrown, rules: CrapsRules) -> Sequence[str]:
    point = played.point
    match played.call:
        case Call.NATURAL:
            return "A natural: Pass wins.", "Winner, a natural! Pass wins.", "A natural. Pay the Pass line."
        case Call.CRAPS:
            dont = "Don't pass ties" if played.throw.total == _BARRED else "Don't pass wins"
            return f"Craps: Pass loses, {dont}.", "Craps, line away: Pass loses.", "That's craps. Pass loses."
        case Call.POINT_SET:
            return (
                f"The point is {point}.",
                f"Mark it: the point is {point}.",
                f"We're on: the point is {point}.",
            )
        case Call.POINT_MADE:
            return (
                "Point made: Pass wins.",
                "Winner! Point made, Pass wins.",
                "Point made. Pay the Pass line.",
            )
        case Call.SEVEN_OUT:
            dont = "Don't pass wins" if rules.rule_set.has_dont_bets else "and the round is over"
            return f"Pass loses, {dont}.", "Line away: Pass loses.", f"No {point} this time. Pass loses."
        case Call.NO_DECISION:
            field = _field(played.throw.total, rules)
            return f"{field}. We want the {point}.", f"{field}. Still after {point}.", f"Point stays {point}."


def _field(total: int, rules: CrapsRules) -> str:
    if total not in FIELD_TOTALS:
        return "No field"
    multiple = _MULTIPLES.get(ratio(rules.pays(f"field {total}"))) if total in (2, 12) else None
    return f"Field pays {multiple}" if multiple else "Field wins"
