"""A craps bet as a value. How each kind plays is in `kinds`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache


class Kind(StrEnum):
    PASS = "pass"  # noqa: S105
    DONT_PASS = "don't pass"  # noqa: S105
    COME = "come"
    DONT_COME = "don't come"
    PASS_ODDS = "pass odds"  # noqa: S105
    DONT_PASS_ODDS = "don't pass odds"  # noqa: S105
    COME_ODDS = "come odds"
    DONT_COME_ODDS = "don't come odds"
    PUT = "put"
    PUT_ODDS = "put odds"
    PLACE = "place"
    BUY = "buy"
    LAY = "lay"
    BIG = "big"
    HARD = "hard"
    FIELD = "field"
    ANY_SEVEN = "any seven"
    ANY_CRAPS = "any craps"
    ACES = "aces"
    ACE_DEUCE = "ace deuce"
    YO = "yo"
    BOXCARS = "boxcars"
    HOP = "hop"
    FIRE = "fire"
    SMALL = "small"
    TALL = "tall"
    ALL = "all"


LINE_BETS = (Kind.PASS, Kind.DONT_PASS)
DONT_BETS = (Kind.DONT_PASS, Kind.DONT_COME, Kind.DONT_PASS_ODDS, Kind.DONT_COME_ODDS)
ON_THE_POINT = (*LINE_BETS, Kind.PASS_ODDS, Kind.DONT_PASS_ODDS)
"""Kinds whose number is always the table's point, so that nobody says it."""

ODDS_BEHIND = {
    Kind.PASS: Kind.PASS_ODDS,
    Kind.DONT_PASS: Kind.DONT_PASS_ODDS,
    Kind.COME: Kind.COME_ODDS,
    Kind.DONT_COME: Kind.DONT_COME_ODDS,
    Kind.PUT: Kind.PUT_ODDS,
}
FLAT_UNDER = {odds: flat for flat, odds in ODDS_BEHIND.items()}


@dataclass(frozen=True, slots=True)
class Bet:
    kind: Kind
    number: int | None = None
    """The total that the bet is on. For a hop, it is the two dice as two digits, the lower first."""
    working: bool | None = None
    """Whether the player has called the bet on or off. None leaves that to the rules."""
    marks: tuple[int, ...] | None = None
    """The numbers that a side bet has collected. None until its first throw."""

    @property
    def spot(self) -> "Bet":
        return self if self.working is None and self.marks is None else Bet(self.kind, self.number)

    @property
    def name(self) -> str:
        return _name(self.kind, self.number)

    def marked(self, number: int | None) -> "Bet":
        """Return this side bet after a throw that collects `number`. With None, it collects nothing."""
        marks = self.marks or ()
        if number is not None and number not in marks:
            marks = tuple(sorted((*marks, number)))
        return self if marks == self.marks else Bet(self.kind, marks=marks)


@cache
def _name(kind: Kind, number: int | None) -> str:
    if number is None or kind in ON_THE_POINT:
        return kind.value
    return f"hop {'-'.join(str(number))}" if kind is Kind.HOP else f"{kind} {number}"
