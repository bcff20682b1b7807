"""A refusal's suggestion as a button, which runs the command again with that one change.

A control that has gone stale is offered afresh in the same way.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

import discord
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.service.reports import UNSTAMPED, Stale, Stamp
from bot.ui.controls import (
    CUSTOM_ID_LIMIT,
    STALE_BUTTON,
    Button,
    Route,
    custom_id,
    pressed_label,
    route_of,
    stamp_in,
)
from bot.ui.notes import Note
from bot.ui.reply import Source

ROUTE = "try"
TABLE_ROUTE = "try-at"
"""For a command at a table. It goes on with the table's stamp, and then as the other does."""
OPENING_SECONDS = 15 * 60
"""How long a suggestion may open a table, since it has no table to go stale with."""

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
    if note.refusal is None or asked is None:
        return note
    route = (TABLE_ROUTE, *note.stamp) if note.stamp else (ROUTE,)
    if isinstance(note.refusal, Stale) and isinstance(source, discord.Interaction):
        tries = [(pressed_label(source) or "Try again", asked)]
    else:
        tries = list(_corrections(note.refusal, asked))
    buttons = [button for label, again in tries if (button := _button(label, again, route, owner))]
    return replace(note, rows=(buttons[:_MOST_BUTTONS], *note.rows)) if buttons else note


async def follow(bot: commands.Bot, press: discord.Interaction, now: float) -> None:
    """Run a suggestion. Raises a Refusal or a CheckFailure if the presser may not."""
    match route_of(press):
        case [route, table, played, name, owner, *rest] if route == TABLE_ROUTE:
            stamp = stamp_in([table, played])
        case [route, name, owner, *rest] if route == ROUTE:
            stamp = UNSTAMPED
        case _:
            raise Refusal(STALE_BUTTON)
    command = bot.get_command(name)
    if not isinstance(command, commands.HybridCommand):
        raise Refusal(STALE_BUTTON)
    options = _options_for(command, ":".join(rest))
    if owner not in ("", str(press.user.id)):
        raise Refusal("That suggestion is for whoever typed the command. Type your own.")
    remember(press, Asked(command.qualified_name, options))
    press.extras[TABLE_ROUTE] = (
        UNSTAMPED if not stamp.table_id and _age(press, now) > OPENING_SECONDS else stamp
    )
    # Cogs hand their context straight to the desk, which takes a press just as well.
    await discord.utils.maybe_coroutine(command.cog.cog_check, press)
    await command(press, **{name: value for name, value in options.items() if value})  # type: ignore[arg-type]


def stamp_of(source: Source) -> Stamp | None:
    """The table and step that a command is for, if it came from a suggestion."""
    return source.extras.get(TABLE_ROUTE) if isinstance(source, discord.Interaction) else None


def _options_for(command: commands.HybridCommand[Any, ..., Any], joined: str) -> dict[str, str]:
    """The options in a route. They never passed Discord's checks, so they are checked here."""
    assert command.app_command is not None
    declared, values = command.app_command.parameters, joined.split("|") if joined else []
    if len(values) > len(declared):
        raise Refusal(STALE_BUTTON)
    for option, value in zip_longest(declared, values):
        offered = not option.choices or value in (choice.value for choice in option.choices)
        if not (
            option.type is discord.AppCommandOptionType.string and offered if value else not option.required
        ):
            raise Refusal(STALE_BUTTON)
    return dict(zip(command.clean_params, values, strict=False))


def _age(press: discord.Interaction, now: float) -> float:
    assert press.message is not None
    return now - (press.message.edited_at or press.message.created_at).timestamp()


def _corrections(refusal: Refusal, asked: Asked) -> Iterator[tuple[str, Asked]]:
    for names, suggestions in ((_BETS, refusal.try_on), (_AMOUNTS, refusal.try_amount)):
        for name in (name for name in names if name in asked.options):
            for suggestion in suggestions:
                yield f"Try {suggestion}", Asked(asked.command, {**asked.options, name: suggestion})


def _button(label: str, asked: Asked, prefix: Route, owner: str) -> Button | None:
    """None if the options cannot be carried in a custom ID."""
    options = asked.options
    values = [value or "" for value in options.values() if isinstance(value, str | None)]
    route = (*prefix, asked.command, owner, "|".join(values))
    if len(values) < len(options) or "|" in "".join(values) or len(custom_id(route)) > CUSTOM_ID_LIMIT:
        return None
    if asked.command.endswith(" bet"):
        label = f"Bet {options['amount']} on {options['on']}"
    return Button(label, route, discord.ButtonStyle.primary)
