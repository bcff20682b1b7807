"""Letting players type their server's name for its chips after an amount, in any command."""

from dataclasses import replace
from typing import Any, TypeVar

from bot.core.parsing.chip_names import chip_names, in_chips
from bot.core.settings import GuildSettings
from bot.service.commands import Play

C = TypeVar("C")

_AMOUNTS = (
    "amount",
    "buy_in",
    "size",
    "min_bet",
    "max_bet",
    "price",
    "entry",
    "prize",
    "stack",
    "stake",
    "bankroll",
    "goal",
)


def may_name_chips(command: object) -> bool:
    """Return whether any of a command's amounts is more than digits, so that the settings must be read."""
    return not all(map(str.isdigit, _amounts(command).values()))


def in_plain_chips(command: C, settings: GuildSettings) -> C:
    """Return a command with the plain word for chips in each of its amounts."""
    plain: Any = {name: in_chips(typed, chip_names(settings)) for name, typed in _amounts(command).items()}
    if isinstance(command, Play):
        plain = {"command": replace(command.command, **plain)}
    return replace(command, **plain)  # type: ignore[type-var]


def _amounts(command: object) -> dict[str, str]:
    if isinstance(command, Play):
        return _amounts(command.command)
    return {
        name: typed for name, typed in vars(command).items() if name in _AMOUNTS and isinstance(typed, str)
    }
