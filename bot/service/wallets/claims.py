"""Which free chips a player can have next: the daily, or the hourly rescue."""

from collections.abc import Collection
from typing import NamedTuple

from bot.core.parsing.durations import DAY, HOUR
from bot.core.settings import GuildSettings
from bot.store.records import Player


class Claim(NamedTuple):
    """The next free chips that a player can have, as things stand."""

    chips: int
    at: int | None
    """When the chips can be claimed, or None if that is now."""
    is_rescue: bool = False
    may_be_more: bool = False
    """Whether a role's bonus could add to the chips."""
    streak: int = 0
    """How many dailies in a row the player would then have claimed."""
    streak_chips: int = 0
    """How many of the chips are the streak's bonus."""


def day_end(when: float | None, settings: GuildSettings) -> int:
    """Return the end of the server's day that holds this time."""
    start = settings.daily_hour * HOUR
    return 0 if when is None else int((when - start) // DAY + 1) * DAY + start


def streak_chips(streak: int, settings: GuildSettings) -> int:
    """Return the bonus for claiming this many dailies in a row."""
    return settings.streak_bonus * (min(streak, settings.streak_days) - 1)


def next_claim(
    player: Player, settings: GuildSettings, now: float, roles: Collection[int] | None = None
) -> Claim | None:
    """Return the next free chips that a player can have, if any. `roles` are theirs, if they are known."""
    bonus = max((chips for role, chips in settings.role_bonuses.items() if role in (roles or ())), default=0)
    rescue = _rescue(player, settings, now)
    if not settings.daily_chips + bonus:
        return rescue
    tomorrow = day_end(player.daily_at, settings)
    streak = player.streak + 1 if now < tomorrow + DAY else 1
    for_streak = streak_chips(streak, settings)
    daily = Claim(
        chips=settings.daily_chips + bonus + for_streak,
        at=None,
        may_be_more=roles is None and bool(settings.role_bonuses),
        streak=streak,
        streak_chips=for_streak,
    )
    if now >= tomorrow:
        return daily
    return rescue if rescue and (rescue.at or now) < tomorrow else daily._replace(at=tomorrow)


def _rescue(player: Player, settings: GuildSettings, now: float) -> Claim | None:
    """A rescue comes an hour after the last, and not on a day when the player has given chips away."""
    if not (settings.rescue_chips and is_broke(player, settings)):
        return None
    at = max(0 if player.rescue_at is None else player.rescue_at + HOUR, day_end(player.gift_at, settings))
    chips = max(settings.rescue_chips, settings.min_bet - player.balance)
    return Claim(chips, at if at > now else None, is_rescue=True)


def is_broke(player: Player, settings: GuildSettings) -> bool:
    return not player.staked and player.balance < settings.min_bet
