"""A server's settings as text: reading them, checking them against each other, and writing them."""

import re
from typing import Any

from bot.core.amounts import Share, amount_of, parse_amount
from bot.core.chips import HIGHEST_MAX_BET, WALLET_CAP
from bot.core.house import House
from bot.core.payouts import DEFAULT
from bot.core.refusal import Refusal
from bot.core.spelling import fold
from bot.games.craps.rules import FIELD_TRIPLE

AUTO = "auto"

MOST_CHANNELS = 50
MOST_BONUSES = 25

_RANGES = {
    "starting_chips": (1, WALLET_CAP),
    "min_bet": (1, HIGHEST_MAX_BET),
    "max_bet": (1, HIGHEST_MAX_BET),
    "odds_multiple": (1, 100),
    "turn_seconds": (10, 300),
    "countdown_seconds": (5, 300),
    "betting_seconds": (0, 120),
    "shooter_seconds": (10, 300),
    "daily_chips": (1, HIGHEST_MAX_BET),
    "daily_hour": (0, 23),
    "rescue_chips": (0, HIGHEST_MAX_BET),
    "gift_cap": (0, WALLET_CAP),
    "gift_after_days": (0, 365),
}


def settings_in_words(house: House) -> dict[str, str]:
    """Each setting but the payouts, in Discord's markup."""

    def shown(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return f"{value:,}" if isinstance(value, int) else str(value)

    return {name: shown(value) for name, value in vars(house).items() if name != "payouts"} | {
        "mode": house.mode or AUTO,
        "odds_multiple": str(house.odds_multiple or "3-4-5"),
        "role_bonuses": ", ".join(f"<@&{role}> +{chips:,}" for role, chips in house.role_bonuses.items())
        or "none",
        "channels": " ".join(f"<#{channel}>" for channel in house.channels) or "all",
        "manager_role": f"<@&{house.manager_role}>" if house.manager_role else "none",
        "log_channel": f"<#{house.log_channel}>" if house.log_channel else "none",
    }


def read_setting(name: str, typed: object) -> Any:  # noqa: ANN401
    if not isinstance(typed, str):
        return typed
    if name == "chip_name":
        text = " ".join(typed.split())
        if (
            not 0 < len(text) <= 20
            or not all(c.isalpha() or c == " " or not c.isascii() for c in text)
            or not text.isprintable()
        ):
            raise Refusal(
                "`chip_name` is up to 20 letters or standard emoji, such as `coins`. Nothing was changed."
            )
        return House.chip_name if fold(text) == "default" else text
    if name not in _RANGES:
        return None if typed == AUTO else typed
    if fold(typed) in DEFAULT or (name == "odds_multiple" and fold(typed).removesuffix("x") == "3-4-5"):
        return getattr(House(), name)
    return read_number(
        name, "0" if fold(typed) == "off" else re.sub(r"(?<=[0-9]) ?[xs]$", "", fold(typed)), *_RANGES[name]
    )


def read_number(name: str, typed: str, least: int, most: int) -> int:
    try:
        amount = parse_amount(typed, allow_zero=True)
    except Refusal as refusal:
        raise Refusal(f"`{name}`: {refusal.message}") from None
    value = amount_of(amount, on_hand=0, most=most)
    if isinstance(amount, Share) or not least <= value <= most:
        raise Refusal(f"`{name}` is a number from {least} to {most:,}. Nothing was changed.")
    return value


def check_house(house: House) -> None:
    if house.min_bet > house.max_bet:
        raise Refusal(
            f"`min_bet` ({house.min_bet:,}) would be above `max_bet` ({house.max_bet:,}). "
            "Change both in one command."
        )
    if house.min_bet > house.starting_chips:
        raise Refusal(
            f"`min_bet` ({house.min_bet:,}) would be above `starting_chips` ({house.starting_chips:,}), "
            "so a new player could not bet. Change both in one command."
        )
    if house.betting_seconds >= house.shooter_seconds:
        raise Refusal("`shooter_seconds` must be above `betting_seconds`, or no shooter could throw in time.")
    if len(house.channels) > MOST_CHANNELS or len(house.role_bonuses) > MOST_BONUSES:
        raise Refusal(
            f"A server lists up to {MOST_CHANNELS} channels and {MOST_BONUSES} bonuses. Take one off first."
        )
    own = house.payouts.get("craps", {})
    if house.field_triple and any(own.get(payout, pays) != pays for payout, pays in FIELD_TRIPLE.items()):
        raise Refusal(
            "`field_triple` and a changed payout would disagree on what a 12 pays in the field. "
            "Turn `field_triple` off, or set the payout `field 12` to `default`."
        )
