"""A refusal's suggestion as a button, which runs the command again with that one change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.ui.controls import CUSTOM_ID_LIMIT, Button, custom_id
from bot.ui.notes import Note
from bot.ui.reply import Source

ROUTE = "try"

_BETS = ("on", "bet")
_AMOUNTS = ("amount", "rounds", "buy_in")
_MOST_BUTTONS = 5


@dataclass(frozen=True)
class Asked:
    """A command with its options, in the order in which it declares them."""

    command: str
    options: Mapping[str, object]


def remember(press: discord.Interaction, asked: Asked) -> None:
    """Say which command a press stands for, so that its refusal can have suggestions too."""
    press.extras[ROUTE] = asked


def with_suggestions(note: Note, source: Source) -> Note:
    if isinstance(source, discord.Interaction):
        asked = source.extras.get(ROUTE)
    elif command := source.command:
        given = {
            name: source.kwargs.get(name, option.default) for name, option in command.clean_params.items()
        }
        defaults = {name: option.default for name, option in command.clean_params.items()}
        asked = Asked(command.qualified_name, {n: None if v is defaults[n] else v for n, v in given.items()})
    else:
        asked = None
    # A refusal of a text command is public, and its buttons must not spend a bystander's chips.
    owner = "" if isinstance(source, discord.Interaction) or source.interaction else str(source.author.id)
    buttons = list(_buttons(note.refusal, asked, owner))[:_MOST_BUTTONS] if note.refusal and asked else []
    return replace(note, rows=(buttons, *note.rows)) if buttons else note


async def follow(bot: commands.Bot, press: discord.Interaction, route: Sequence[str]) -> None:
    """Run a suggestion. Raises a Refusal or a CheckFailure if the presser may not."""
    command: commands.Command[Any, ..., Any] | None = bot.get_command(route[0])
    values = ":".join(route[2:]).split("|")
    if command is None or len(values) > len(command.clean_params):
        raise Refusal("That button no longer works. Type the command again.")
    if route[1] not in ("", str(press.user.id)):
        raise Refusal("That suggestion is for whoever typed the command. Type your own.")
    options = dict(zip(command.clean_params, values, strict=False))
    remember(press, Asked(command.qualified_name, options))
    # Cogs hand their context straight to the desk, which takes a press just as well.
    await discord.utils.maybe_coroutine(command.cog.cog_check, press)
    await command(press, **{name: value for name, value in options.items() if value})  # type: ignore[arg-type]


def _buttons(refusal: Refusal, asked: Asked, owner: str) -> Iterator[Button]:
    for names, suggestions in ((_BETS, refusal.try_on), (_AMOUNTS, refusal.try_amount)):
        for name in (name for name in names if name in asked.options):
            for suggestion in suggestions:
                options = {**asked.options, name: suggestion}
                values = [value or "" for value in options.values() if isinstance(value, str | None)]
                route = (ROUTE, asked.command, owner, "|".join(values))
                fits = len(values) == len(options) == route[-1].count("|") + 1
                if fits and len(custom_id(route)) <= CUSTOM_ID_LIMIT:
                    betting = asked.command.endswith(" bet")
                    label = f"Bet {options['amount']} on {options['on']}" if betting else f"Try {suggestion}"
                    yield Button(label, route, discord.ButtonStyle.primary)
