"""A craps bet as a value. How each kind plays is in `kinds`."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    PASS = "pass"  # noqa: S105
    DONT_PASS = "don't pass"  # noqa: S105
    COME = "come"
    DONT_COME = "don't come"
    PASS_ODDS = "pass odds"  # noqa: S105
    DONT_PASS_ODDS = "don't pass odds"  # noqa: S105
    COME_ODDS = "come odds"
    DONT_COME_ODDS = "don't come odds"
    PLACE = "place"
    FIELD = "field"


LINE_BETS = (Kind.PASS, Kind.DONT_PASS)
ON_THE_POINT = (*LINE_BETS, Kind.PASS_ODDS, Kind.DONT_PASS_ODDS)
"""Kinds whose number is always the table's point, so that nobody says it."""

ODDS_BEHIND = {
    Kind.PASS: Kind.PASS_ODDS,
    Kind.DONT_PASS: Kind.DONT_PASS_ODDS,
    Kind.COME: Kind.COME_ODDS,
    Kind.DONT_COME: Kind.DONT_COME_ODDS,
}
FLAT_UNDER = {odds: flat for flat, odds in ODDS_BEHIND.items()}


@dataclass(frozen=True, slots=True)
class Bet:
    kind: Kind
    number: int | None = None

    @property
    def spot(self) -> "Bet":
        return self

    @property
    def name(self) -> str:
        if self.number is None or self.kind in ON_THE_POINT:
            return self.kind.value
        return f"{self.kind} {self.number}"
