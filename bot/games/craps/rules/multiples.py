"""Amounts that are a multiple of something: double odds, 3x odds, a press of two units."""

import re

from bot.core.parsing.amounts import LONGEST_AMOUNT
from bot.core.parsing.names import fold
from bot.core.parsing.numbers import in_digits
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.rules.bets import DONT_BETS, FLAT_UNDER, Bet, Kind
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.kinds.line import flat_under
from bot.games.craps.rules.rule_sets import CrapsRules

_WORDS = {"single": 1, "double": 2, "triple": 3, "quadruple": 4}
_COUNT, _TIMES = "([1-9][0-9]{0,2})", "(?:[x×*]|times)"
_PLACE_UNITS = {4: 5, 5: 5, 6: 6, 8: 6, 9: 5, 10: 5}


def multiple_in(typed: str) -> int | None:
    if len(typed) > LONGEST_AMOUNT:
        return None
    text = in_digits(fold(typed))
    match = re.fullmatch(f"{_COUNT} ?{_TIMES}|{_TIMES} ?{_COUNT}", text)
    return int(match[1] or match[2]) if match else _WORDS.get(text)


def units_in(typed: str) -> int | None:
    match = re.fullmatch("(?:a|([1-9][0-9]{0,2})) units?", typed)
    return int(match[1] or 1) if match else None


def unit_of(bet: Bet, rules: CrapsRules) -> int:
    """Return a bet's unit. Only place bets have one, and only if it meets the table's minimum."""
    if bet.kind is not Kind.PLACE or (unit := _PLACE_UNITS.get(bet.number or 0, 0)) < rules.min_bet:
        raise Refusal("craps.no_unit", bet=bet.name)
    return unit


def odds_to_add(multiple: int, odds: Bet, seat: Seat[Bet], rules: CrapsRules) -> int:
    """Return the chips that bring the odds up to a multiple. Don't odds are laid to win that multiple."""
    if odds.kind not in FLAT_UNDER:
        raise Refusal("craps.multiple_needs_odds", bet=odds.name)
    total = multiple * seat.stake_on(flat_under(odds))
    if odds.kind in DONT_BETS:
        total //= KINDS[odds.kind].prize(odds, rules).pays
    if total <= (held := seat.stake_on(odds)):
        raise Refusal("craps.odds_that_high", held=held, bet=odds.name, multiple=multiple)
    return total - held
