"""What is said at a roulette table."""

import re

from bot.core.actions import Parlay
from bot.core.bets import Bet, Choice
from bot.core.parsing.phrases import ALL_DOWN, COMMON_PHRASES, LET_IT_RIDE, call
from bot.core.parsing.talk import Lingo
from bot.core.refusal import Refusal
from bot.games.roulette.names import IDIOMS, ORDINALS
from bot.games.roulette.parsing import find_bet, parse_bet, unknown
from bot.games.roulette.rules import RouletteRules
from bot.games.roulette.table import Clear, Double, Spin

_NTH = "|".join(ORDINALS)
_TWO_THIRDS = (
    re.compile(rf"(?P<one>{_NTH}) (?:and|,) (?P<other>{_NTH}) (?P<kind>dozen|column|col|12)s?"),
    re.compile(r"(?P<kind>dozen|column|col)s? (?P<one>[123]) and (?P<other>[123])"),
)
_COLOUR_FIRST = re.compile(r"^(red|black|green) ([0-9]+)$")
_LISTED_NUMBERS = re.compile(r"(split|street|trio|corner) ([0-9]+(?: (?:,|and|, and) [0-9]+)+)")


class RouletteLingo(Lingo[RouletteRules]):
    idioms = IDIOMS
    phrases = (
        *COMMON_PHRASES,
        call("spin", Spin(), "spin it|that|wheel? again|now|away?", "let it|er|her spin|rip", "no more bets"),
        call(
            "double",
            Double(),
            "double|press it|that|them|em|everything|me? all? up|down?",
            "double|press all? my? bet|bets",
            "2x",
            "x 2",
        ),
        call("parlay", Parlay(), *LET_IT_RIDE),
        call("clear", Clear(), *ALL_DOWN, "take it down", "clear it"),
    )

    def name(self, text: str, rules: RouletteRules) -> str | None:
        for pattern in _TWO_THIRDS:
            if both := pattern.fullmatch(text):
                kind = "column" if both["kind"].startswith("col") else "dozen"
                thirds = (ORDINALS.get(nth, nth) for nth in (both["one"], both["other"]))
                return ", ".join(parse_bet(f"{kind} {third}", rules).name for third in thirds)
        if listed := _LISTED_NUMBERS.fullmatch(text):
            text = f"{listed[1]} {'-'.join(re.findall('[0-9]+', listed[2]))}"
        choice = find_bet(_COLOUR_FIRST.sub(r"\2 \1", text), rules)
        return choice.name if choice else None

    def unknown(self, text: str, rules: RouletteRules) -> Refusal:
        return unknown(text, rules)

    def group(self, name: str, rules: RouletteRules) -> Choice[Bet] | None:
        choice = find_bet(name, rules)
        return Choice(name, choice.parts) if choice and len(choice.parts) > 1 else None
