"""Decorators for commands that work as slash commands and as text, in servers only.

A command's description is its docstring, and each keyword argument describes the option of that name.
"""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands
from discord.app_commands import Group

from bot.discord_ui.reply import SlashCommand

Method = Callable[..., Coroutine[Any, Any, None]]


def group(name: str, description: str) -> Group:
    return app_commands.guild_only(Group(name=name, description=description))


def command(
    parent: Group | None = None, name: str = "", /, **options: str
) -> Callable[[Method], SlashCommand]:
    """Declare a command, by default under its method's name with hyphens for underscores."""

    def declare(method: Method) -> SlashCommand:
        described = app_commands.describe(**options)(method)
        named = name or method.__name__.replace("_", "-")
        if parent is None:
            return app_commands.command(name=named)(app_commands.guild_only(described))
        return parent.command(name=named)(described)

    return declare


def choices(**options: Iterable[str]) -> Callable[[Method], Method]:
    """Limit options to the given values."""
    offered = {
        option: [app_commands.Choice(name=str(value), value=str(value)) for value in values]
        for option, values in options.items()
    }
    return app_commands.choices(**offered)


def offer(declared: SlashCommand, **options: Iterable[str]) -> None:
    """Limit the options of a declared command to values that are known only once its cog is loaded."""
    choices(**options)(declared)  # type: ignore[arg-type]


def completes(**options: Any) -> Callable[[Method], Method]:  # noqa: ANN401
    """Give options their autocomplete, each a method of the cog."""
    return app_commands.autocomplete(**options)
