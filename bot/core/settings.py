"""A server's settings, and the copy of them that a table keeps."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, ClassVar, Generic, Self, TypeVar

from bot.core.refusal import Refusal

V = TypeVar("V")

SERVER_EMOJI = re.compile(r"<a?:(?P<name>[A-Za-z0-9_]{2,32}):[0-9]{1,20}>")
"""A server's own emoji, still or animated, as Discord writes it. Chips may be named by one."""


@dataclass(frozen=True)
class Setting(Generic[V]):
    """Something that an admin can set: a number within `bounds`, one of `choices`, or else on or off."""

    name: str
    """Unique among all games, as it is stored and typed."""
    default: V
    bounds: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()
    unset: str | None = None
    """The word for the value None, if it can be that."""


@dataclass(frozen=True, kw_only=True)
class ChannelLimits:
    """A channel's own betting limits. One that is None follows the server's."""

    min_bet: int | None = None
    max_bet: int | None = None


@dataclass(frozen=True, kw_only=True)
class GuildSettings:
    """How one server runs its casino. Stored by field name, so a new field needs a default."""

    starting_chips: int = 1_000
    min_bet: int = 1
    max_bet: int = 1_000_000
    lock_rules: bool = False
    daily_chips: int = 250
    daily_hour: int = 0
    streak_bonus: int = 0
    streak_days: int = 7
    rescue_chips: int = 50
    chip_name: str = "chips"
    chip_singular: str = ""
    """Empty if the admin has given none."""
    gift_cap: int = 0
    gift_after_days: int = 0
    role_bonuses: dict[int, int] = field(default_factory=dict)
    channels: tuple[int, ...] = ()
    """Where tables may be played. Empty for everywhere."""
    channel_limits: dict[int, ChannelLimits] = field(default_factory=dict)
    manager_role: int | None = None
    log_channel: int | None = None
    payouts: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    """For each game, the payouts that an admin has changed."""
    house_rules: dict[str, Any] = field(default_factory=dict)
    """The games' own settings that an admin has changed."""

    def __getitem__(self, setting: Setting[V]) -> V:
        value: V = self.house_rules.get(setting.name, getattr(self, setting.name, setting.default))
        return value

    def limits_of(self, channel_id: int, parent_id: int | None = None) -> ChannelLimits:
        """A thread with none of its own has those of its parent channel."""
        own = self.channel_limits
        return own.get(channel_id) or own.get(parent_id or channel_id) or ChannelLimits()

    def in_channel(self, channel_id: int, parent_id: int | None = None) -> Self:
        """A copy with the channel's limits. Where one of them crosses the server's, the channel's wins."""
        if channel_id not in self.channel_limits and parent_id not in self.channel_limits:
            return self
        own = self.limits_of(channel_id, parent_id)
        most = own.max_bet or max(self.max_bet, own.min_bet or 0)
        return replace(self, min_bet=own.min_bet or min(self.min_bet, most), max_bet=most)

    def with_limits(self, channel_id: int, limits: ChannelLimits | None) -> Self:
        """A copy in which the channel has these limits, or none of its own."""
        changed = self.channel_limits | {channel_id: limits}
        return replace(self, channel_limits={channel: own for channel, own in changed.items() if own})

    @property
    def named_roles(self) -> set[int]:
        return {role for role in (*self.role_bonuses, self.manager_role) if role}

    @property
    def named_channels(self) -> set[int]:
        return {channel for channel in (*self.channels, *self.channel_limits, self.log_channel) if channel}

    def without(self, deleted: Collection[int]) -> Self:
        """A copy that names none of these roles and channels.

        The last of the allowed channels stay, because an empty list would allow every channel.
        """
        return replace(
            self,
            role_bonuses={role: bonus for role, bonus in self.role_bonuses.items() if role not in deleted},
            channels=tuple(channel for channel in self.channels if channel not in deleted) or self.channels,
            channel_limits={place: own for place, own in self.channel_limits.items() if place not in deleted},
            manager_role=None if self.manager_role in deleted else self.manager_role,
            log_channel=None if self.log_channel in deleted else self.log_channel,
        )

    def with_values(self, values: Mapping[str, Any]) -> Self:
        """A copy with these settings changed. A name that is no field is a game's house rule."""
        own = {name: value for name, value in values.items() if name in vars(self)}
        house_rules = {name: value for name, value in values.items() if name not in own}
        return replace(self, **{"house_rules": self.house_rules | house_rules, **own})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rule set, limits and payouts that a table opened with."""

    USUAL_PAYOUTS: ClassVar[Mapping[str, Fraction]] = {}

    name: str
    min_bet: int = GuildSettings.min_bet
    max_bet: int = GuildSettings.max_bet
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
        raise Refusal("choice_locked", default=default, option=option)
    return asked or default
