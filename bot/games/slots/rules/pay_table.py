"""The pay table, and how the centre line decides a spin."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple, Self

from bot.core.bets import LOSES, Decision, wins
from bot.core.settings import Rules
from bot.games.slots.rules.reels import Stops, Symbol, symbols_at


class PayLine(NamedTuple):
    """A line of the pay table. It wins when the centre line shows exactly this many of the symbol."""

    times: int
    symbol: Symbol
    usually_pays: int


LINES = {
    "three sevens": PayLine(3, Symbol.SEVEN, 500),
    "three bars": PayLine(3, Symbol.BAR, 80),
    "three bells": PayLine(3, Symbol.BELL, 30),
    "three plums": PayLine(3, Symbol.PLUM, 15),
    "three cherries": PayLine(3, Symbol.CHERRY, 10),
    "three lemons": PayLine(3, Symbol.LEMON, 8),
    "two cherries": PayLine(2, Symbol.CHERRY, 1),
}


@dataclass(frozen=True)
class Bet:
    """A spin. It always plays the whole pay table."""

    name: ClassVar[str] = "slots"

    named_lines: tuple[str, ...] = tuple(LINES)
    """The lines that were named, such as the one whose payout an admin is changing."""

    @property
    def spot(self) -> Self:
        return self


@dataclass(frozen=True, kw_only=True)
class SlotsRules(Rules):
    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = {
        name: Fraction(line.usually_pays) for name, line in LINES.items()
    }

    name: str = "standard"


def winning_line(stops: Stops) -> str | None:
    shown = symbols_at(stops)
    return next((name for name, line in LINES.items() if shown.count(line.symbol) == line.times), None)


def prize(rules: Rules) -> Decision:
    return wins(min(map(rules.pays, LINES)))


def resolve(drawn: Stops, rules: Rules) -> Decision:
    line = winning_line(drawn)
    return wins(rules.pays(line)) if line else LOSES
