"""A server's settings as text: reading them, checking them against each other, and writing them."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.core.chips import HIGHEST_MAX_BET
from bot.core.game import Game
from bot.core.parsing.amounts import Share, amount_of, parse_amount
from bot.core.parsing.names import fold
from bot.core.parsing.payouts import DEFAULT
from bot.core.refusal import Refusal
from bot.core.settings import COMMON_SETTINGS, GuildSettings, Setting, Takes
from bot.service.settings.chip_names import read_chip_name

MOST_CHANNELS = 50
MOST_BONUSES = 25

_SUGGESTING_SHARES = ("not_an_amount", "amount_negative", "amount_too_large", "amount_too_long")
"""Their sentences offer `half` and `all`, which only a stake can be."""

_SWITCHES = {"on": True, "off": False, "true": True, "false": False}


def all_settings(games: Iterable[Game]) -> dict[str, Setting[Any]]:
    """Those that take a typed value, by name."""
    found = [*COMMON_SETTINGS, *(rule for game in games for rule in game.house_rules)]
    by_name = {setting.name: setting for setting in found}
    assert len(by_name) == len(found), "Two settings have one name"
    return by_name


def written(settings: GuildSettings, known: Iterable[Setting[Any]]) -> dict[str, str]:
    """Each setting but the payouts, as the admin log records it."""

    def shown(setting: Setting[Any]) -> str:
        value = settings[setting]
        if isinstance(value, bool):
            return "on" if value else "off"
        return f"{value:,}" if isinstance(value, int) else str(value or setting.unset)

    bonuses = ", ".join(f"<@&{role}> +{chips:,}" for role, chips in settings.role_bonuses.items())
    return {setting.name: shown(setting) for setting in known} | {
        "role_bonuses": bonuses or "none",
        "channels": " ".join(f"<#{channel}>" for channel in settings.channels) or "all",
        "channel_limits": ", ".join(map(partial(written_limits, settings), settings.channel_limits))
        or "none",
        "manager_role": f"<@&{settings.manager_role}>" if settings.manager_role else "none",
        "log_channel": f"<#{settings.log_channel}>" if settings.log_channel else "none",
    }


def written_limits(settings: GuildSettings, channel_id: int, parent_id: int | None = None) -> str:
    there = settings.in_channel(channel_id, parent_id)
    return f"{there.min_bet:,} to {there.max_bet:,} in <#{channel_id}>"


def read_limit(name: str, typed: str) -> int | None:
    """One of a channel's limits, or None for the server's."""
    return None if fold(typed) in (*DEFAULT, "none", "off") else read_number(name, typed, 1, HIGHEST_MAX_BET)


def read_setting(setting: Setting[Any], typed: str) -> object:
    if setting.takes is Takes.NAME:
        return read_chip_name(setting, typed)
    text = fold(typed)
    if text in setting.choices:
        return text
    if text in DEFAULT:
        return setting.default
    if text.removesuffix("x") == setting.unset:
        return None
    if setting.takes in (Takes.NUMBER, Takes.CHIPS):
        digits = "0" if text == "off" else re.sub(r"(?<=[0-9]) ?[xs]$", "", text)
        return read_number(setting.name, digits, *setting.bounds)
    if setting.takes is Takes.SWITCH and text in _SWITCHES:
        return _SWITCHES[text]
    raise Refusal("not_a_choice_of_setting", name=setting.name, choices=setting.choices or ("on", "off"))


def read_number(name: str, typed: str, least: int, most: int) -> int:
    try:
        amount = parse_amount(typed, allow_zero=True)
    except Refusal as refusal:
        if refusal.code in _SUGGESTING_SHARES:
            raise Refusal("setting_not_an_amount", name=name, typed=typed, least=least, most=most) from None
        raise Refusal("setting_unreadable", name=name, cause=refusal) from None
    value = amount_of(amount, on_hand=0, most=most)
    if isinstance(amount, Share) or not least <= value <= most:
        raise Refusal("setting_out_of_range", name=name, least=least, most=most)
    return value


def check_settings(settings: GuildSettings, games: Iterable[Game]) -> None:
    if settings.min_bet > settings.max_bet:
        raise Refusal("min_above_max", min_bet=settings.min_bet, max_bet=settings.max_bet)
    if settings.min_bet > settings.starting_chips:
        raise Refusal(
            "min_above_starting_chips", min_bet=settings.min_bet, starting_chips=settings.starting_chips
        )
    if len(settings.channels) > MOST_CHANNELS or len(settings.role_bonuses) > MOST_BONUSES:
        raise Refusal("too_many_listed", channels=MOST_CHANNELS, bonuses=MOST_BONUSES)
    if len(settings.channel_limits) > MOST_CHANNELS:
        raise Refusal("too_many_limits", most=MOST_CHANNELS)
    for game in games:
        game.check_settings(settings)
