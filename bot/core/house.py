"""A server's settings, and the copy of them that a table keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

from bot.core.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class House:
    """How one server runs its casino. Stored by field name, so a new field needs a default."""

    starting_chips: int = 1_000
    min_bet: int = 1
    max_bet: int = 1_000_000
    mode: str | None = None
    """Roulette's mode. With None, tables take turns until they are crowded."""
    roulette_rules: str = "european"
    craps_rules: str = "standard"
    lock_mode: bool = False
    lock_rules: bool = False
    shooter_must_bet: bool = False
    field_triple: bool = False
    odds_multiple: int | None = None
    turn_seconds: int = 60
    countdown_seconds: int = 30
    betting_seconds: int = 10
    shooter_seconds: int = 60
    daily_chips: int = 250
    daily_hour: int = 0
    rescue_chips: int = 50
    chip_name: str = "chips"
    gift_cap: int = 0
    gift_after_days: int = 0
    role_bonuses: dict[int, int] = field(default_factory=dict)
    channels: tuple[int, ...] = ()
    """Where tables may be played. Empty for everywhere."""
    manager_role: int | None = None
    log_channel: int | None = None
    payouts: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    """For each game, the payouts that an admin has changed."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rule set, limits and payouts that a table opened with."""

    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]]

    name: str
    min_bet: int = House.min_bet
    max_bet: int = House.max_bet
    payouts: tuple[tuple[str, Fraction], ...] = ()
    """Those that differ from the usual ones."""

    def pays(self, payout: str) -> Fraction:
        for name, pays in self.payouts:
            if name == payout:
                return pays
        return self.USUAL_PAYOUTS[payout]


def chosen(asked: str | None, default: str, *, locked: bool, option: str) -> str:
    """What a player asked to open a table with, unless the server has locked something else."""
    if locked and asked not in (None, default):
        raise Refusal(f"An admin has locked this server's tables to `{default}`. Join without `{option}`.")
    return asked or default
