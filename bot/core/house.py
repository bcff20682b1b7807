"""A server's settings, and the copy of them that a table keeps."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar


@dataclass(frozen=True, kw_only=True)
class House:
    """How one server runs its casino. Stored by field name, so a new field needs a default."""

    starting_chips: int = 1_000
    min_bet: int = 1
    max_bet: int = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rule set, limits and payouts that a table opened with."""

    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]]

    name: str
    min_bet: int = House.min_bet
    max_bet: int = House.max_bet

    def pays(self, payout: str) -> Fraction:
        return self.USUAL_PAYOUTS[payout]
