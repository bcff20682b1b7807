"""Decorators for commands that work as slash commands and as text, in servers only.

A command's description is its docstring, and each keyword argument describes the option of that name.
"""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands
from discord.ext import commands

Method = Callable[..., Coroutine[Any, Any, None]]
Group = commands.HybridGroup[Any, ..., None]
Command = commands.HybridCommand[Any, ..., None]


def group(name: str) -> Callable[[Method], Group]:
    return lambda method: commands.HybridGroup(app_commands.guild_only(method), name=name)


def command(parent: Group | None = None, name: str = "", /, **options: str) -> Callable[[Method], Command]:
    """Declare a command, by default under its method's name with hyphens for underscores."""

    def declare(method: Method) -> Command:
        described = app_commands.describe(**options)(method)
        named = name or method.__name__.replace("_", "-")
        if parent is None:
            return commands.HybridCommand(app_commands.guild_only(described), name=named)
        declared: Command = commands.HybridCommand(described, name=named, parent=parent)
        parent.add_command(declared)
        return declared

    return declare


def choices(**options: Iterable[str]) -> Callable[[Method], Method]:
    """Limit options to the given values."""
    offered = {
        option: [app_commands.Choice(name=str(value), value=str(value)) for value in values]
        for option, values in options.items()
    }
    return app_commands.choices(**offered)


def offer(declared: Command, **options: Iterable[str]) -> None:
    """Limit the options of a declared command to values that are known only once its cog is loaded."""
    choices(**options)(declared.app_command)  # type: ignore[arg-type]


def completes(**options: Any) -> Callable[[Method], Method]:  # noqa: ANN401
    """Give options their autocomplete, each a method of the cog."""
    return app_commands.autocomplete(**options)
