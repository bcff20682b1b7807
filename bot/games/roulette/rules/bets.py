"""Roulette's bets: the spots on the felt and what each pays."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Self

from bot.games.roulette.rules.wheel import DOUBLE_ZERO, REDS, label


class Kind(StrEnum):
    STRAIGHT = "straight"
    SPLIT = "split"
    STREET = "street"
    TRIO = "trio"
    CORNER = "corner"
    FIRST_FOUR = "first four"
    TOP_LINE = "top line"
    SIX_LINE = "six line"
    DOZEN = "dozen"
    COLUMN = "column"
    RED = "red"
    BLACK = "black"
    EVEN = "even"
    ODD = "odd"
    LOW = "low"
    HIGH = "high"


EVEN_MONEY = (Kind.RED, Kind.BLACK, Kind.EVEN, Kind.ODD, Kind.LOW, Kind.HIGH)

PAYOUTS = {
    "straight": Fraction(35),
    "split": Fraction(17),
    "street": Fraction(11),
    "trio": Fraction(11),
    "corner": Fraction(8),
    "first four": Fraction(8),
    "top line": Fraction(6),
    "six line": Fraction(5),
    "dozen": Fraction(2),
    "column": Fraction(2),
    "even money": Fraction(1),
}


@dataclass(frozen=True)
class Bet:
    kind: Kind
    pockets: tuple[int, ...]
    """The pockets that win, in rising order."""
    in_prison: bool = False

    @property
    def spot(self) -> Self:
        return self

    @property
    def payout(self) -> str:
        """The name of the bet's line in the table of payouts."""
        return "even money" if self.kind in EVEN_MONEY else self.kind.value

    @property
    def name(self) -> str:
        name = _name(self.kind, self.pockets)
        return f"{name} in prison" if self.in_prison else name


@cache
def _name(kind: Kind, pockets: tuple[int, ...]) -> str:
    match kind:
        case Kind.STRAIGHT | Kind.SPLIT | Kind.TRIO:
            return f"{kind} {'-'.join(map(label, sorted(pockets, key=_as_spoken)))}"
        case Kind.STREET | Kind.CORNER | Kind.SIX_LINE:
            return f"{kind} {pockets[0]}-{pockets[-1]}"
        case Kind.DOZEN:
            return f"dozen {pockets[-1] // 12}"
        case Kind.COLUMN:
            return f"column {pockets[0]}"
        case _:
            return kind.value


def _as_spoken(pocket: int) -> tuple[int, bool]:
    """Sort 0 before 00, and both before 1."""
    return max(pocket, 0), pocket < 0


def _run(first: int, count: int, step: int = 1) -> tuple[int, ...]:
    return tuple(range(first, first + count * step, step))


_NUMBERS = _run(1, 36)
_ROW_STARTS = _run(1, 12, step=3)

CONSECUTIVE_SPLITS = tuple(Bet(Kind.SPLIT, (n, n + 1)) for n in range(1, 36))

NUMBER_BETS = (
    *(Bet(Kind.STRAIGHT, (n,)) for n in _NUMBERS),
    *CONSECUTIVE_SPLITS,
    *(Bet(Kind.SPLIT, (n, n + 3)) for n in range(1, 34)),
    *(Bet(Kind.STREET, _run(n, 3)) for n in _ROW_STARTS),
    *(Bet(Kind.CORNER, (n, n + 1, n + 3, n + 4)) for n in range(1, 33) if n % 3),
    *(Bet(Kind.SIX_LINE, _run(n, 6)) for n in _ROW_STARTS[:-1]),
    *(Bet(Kind.DOZEN, _run(n, 12)) for n in (1, 13, 25)),
    *(Bet(Kind.COLUMN, _run(n, 12, step=3)) for n in (1, 2, 3)),
    Bet(Kind.RED, tuple(n for n in _NUMBERS if n in REDS)),
    Bet(Kind.BLACK, tuple(n for n in _NUMBERS if n not in REDS)),
    Bet(Kind.EVEN, _run(2, 18, step=2)),
    Bet(Kind.ODD, _run(1, 18, step=2)),
    Bet(Kind.LOW, _run(1, 18)),
    Bet(Kind.HIGH, _run(19, 18)),
)
"""Every bet that touches no zero."""

SINGLE_ZERO_BETS = (
    Bet(Kind.STRAIGHT, (0,)),
    *(Bet(Kind.SPLIT, (0, n)) for n in (1, 2, 3)),
    Bet(Kind.TRIO, (0, 1, 2)),
    Bet(Kind.TRIO, (0, 2, 3)),
    Bet(Kind.FIRST_FOUR, (0, 1, 2, 3)),
)

DOUBLE_ZERO_BETS = (
    *(Bet(Kind.STRAIGHT, (zero,)) for zero in (0, DOUBLE_ZERO)),
    *(Bet(Kind.SPLIT, (0, n)) for n in (1, 2)),
    *(Bet(Kind.SPLIT, (DOUBLE_ZERO, n)) for n in (0, 2, 3)),
    Bet(Kind.TRIO, (0, 1, 2)),
    Bet(Kind.TRIO, (DOUBLE_ZERO, 2, 3)),
    Bet(Kind.TRIO, (DOUBLE_ZERO, 0, 2)),
    Bet(Kind.TOP_LINE, (DOUBLE_ZERO, 0, 1, 2, 3)),
)
