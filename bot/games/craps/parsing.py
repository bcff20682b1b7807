"""Craps bets as people type them."""

import re
from collections.abc import Sequence

from bot.core.bets import Choice
from bot.core.refusal import Refusal, listed, quote
from bot.core.spelling import two_readings, unknown_bet, words
from bot.games.craps.bets import FLAT_UNDER, LINE_BETS, ODDS_BEHIND, ON_THE_POINT, Bet, Kind
from bot.games.craps.kinds import KINDS
from bot.games.craps.rules import RULE_SETS, CrapsRules

EVERYTHING = "everything"

_SLANG = {
    Kind.PASS: ("pass line", "passline", "line"),
    Kind.DONT_PASS: ("dp", "dont pass line", "dont pass bar", "dontpass"),
    Kind.DONT_COME: ("dc", "dontcome"),
    Kind.PASS_ODDS: ("pass line odds",),
    Kind.DONT_PASS_ODDS: ("dp odds",),
    Kind.DONT_COME_ODDS: ("dc odds",),
}
_KINDS = {name: kind for kind in Kind for name in (words(kind), *_SLANG.get(kind, ()))}
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS, 2)}
_NAME_AND_NUMBER = re.compile(
    rf"(?P<name>.*?)(?:(?:^| |\b on )(?P<number>[0-9]{{1,9}}|{'|'.join(_NUMBERS)}))?"
)


def parse_bet(
    typed: str, rules: CrapsRules, point: int | None = None, held: Sequence[Bet] = ()
) -> Choice[Bet]:
    """Read one bet. The point and the bets that the player holds give `pass` and `odds` their number."""
    text = words(typed).replace("do not ", "dont ")
    name, number = (text, None) if text in _KINDS else _split(text)
    if name == "odds":
        return Choice.of(_odds_behind(typed, tuple(ODDS_BEHIND) if number else LINE_BETS, number, held))
    kind = Kind.PLACE if number is not None and not name else _KINDS.get(name)
    if kind is None:
        raise unknown_bet(typed, "craps", _spellings(number, rules))
    if kind in ON_THE_POINT and number is None:
        return Choice.of(Bet(kind, point))
    if kind in FLAT_UNDER and number is None:
        return Choice.of(_odds_behind(typed, (FLAT_UNDER[kind],), None, held))
    return Choice.of(_numbered(typed, kind, number, rules))


def _split(text: str) -> tuple[str, int | None]:
    match = _NAME_AND_NUMBER.fullmatch(text)
    assert match is not None
    number = match["number"]
    return match["name"], None if number is None else _NUMBERS.get(number) or int(number)


def _numbered(typed: str, kind: Kind, number: int | None, rules: CrapsRules) -> Bet:
    numbers = KINDS[kind].numbers(rules)
    # A come bet that has travelled is named by its number, though nobody can bet it there.
    travelled = kind in (Kind.COME, Kind.DONT_COME) and number in rules.points
    if number in numbers or travelled or (number is None and not numbers):
        return Bet(kind, number)
    if not numbers:
        raise Refusal(f"{quote(typed)} is not a bet. Did you mean `{kind}`?", try_on=kind)
    raise Refusal(
        f"{quote(typed)} is not a bet: {kind} goes on {listed(numbers, 'or')}, as in `{kind} {numbers[-1]}`."
    )


def _odds_behind(typed: str, kinds: tuple[Kind, ...], number: int | None, held: Sequence[Bet]) -> Bet:
    """The odds behind the one flat bet that the player can mean."""
    flats = [bet for bet in held if bet.kind in kinds and bet.number and number in (None, bet.number)]
    readings = [Bet(ODDS_BEHIND[flat.kind], flat.number) for flat in flats]
    if len(readings) > 1:
        raise two_readings(typed, (bet.name for bet in readings))
    if not readings:
        where = f"on {number}" if number else "once it is on its number"
        raise Refusal(
            f"Odds go behind a {listed(kinds, 'or')} bet of yours {where}, and you have none there. "
            "Make that bet first, and wait for the dice to give it a number."
        )
    return readings[0]


def _spellings(number: int | None, rules: CrapsRules) -> list[str]:
    """Names to suggest. One with a number is offered only if the player typed that number."""
    return ["odds"] + [
        Bet(kind, number if number in how.numbers(rules) else None).name for kind, how in KINDS.items()
    ]


def names_bets(typed: str) -> bool:
    """Whether the text could be a command's whole `on`, whoever types it at whichever table."""
    last = typed.rpartition(",")[2]
    return any(_names_a_bet(last, CrapsRules(name=name)) for name in RULE_SETS)


def _names_a_bet(typed: str, rules: CrapsRules) -> bool:
    name, number = _split(words(typed))
    if name == "odds":
        return number is None or number in rules.points
    try:
        parse_bet(typed, rules)
    except Refusal:
        return words(typed) == EVERYTHING
    return True
