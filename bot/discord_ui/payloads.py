"""From a Message to what discord.py sends.

discord.py does not hold on to a view or form that is stopped. So all are answered by their route,
even after a restart.
"""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.discord_ui.controls import custom_id
from bot.text.formatting import fit
from bot.text.message import CONTENT_LIMIT, Button, Card, Field, Form, Menu, Message, Option, Style

LABEL_LIMIT = 80
ALT_LIMIT = 1_000

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def to_send(message: Message) -> dict[str, Any]:
    """The keyword arguments for any of discord.py's ways to send."""
    pinged = [discord.Object(message.ping)] if message.ping else []
    arguments: dict[str, Any] = {
        "content": message.text or None,
        "embeds": [_embed(card) for card in message.cards],
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
    }
    if message.rows:
        arguments["view"] = _view(
            tuple(row if isinstance(row, Menu) else tuple(row) for row in message.rows if row)
        )
    if message.attachments:
        arguments["files"] = [
            discord.File(BytesIO(file.content), file.name, description=file.alt[:ALT_LIMIT])
            for file in message.attachments
        ]
    return arguments


def to_edit(message: Message) -> dict[str, Any]:
    """The keyword arguments that turn another message into this one."""
    arguments = {"view": None, **to_send(message)}
    arguments["attachments"] = arguments.pop("files", [])
    return arguments


def within(message: Message, allowed: discord.Permissions) -> Message:
    """As much of a message as the bot may send. Everything in a picture is in the text too."""
    message = message if allowed.attach_files else replace(message, attachments=())
    if allowed.embed_links or not message.cards:
        return message
    lines = [message.text]
    for card in message.cards:
        for heading, text in [(card.title, card.description), *card.sections]:
            lines += [f"**{heading}**" if heading else "", *text.splitlines()]
    return replace(message, text=fit(filter(None, lines), CONTENT_LIMIT), cards=())


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=custom_id(form.route))
    for field in form.fields:
        modal.add_item(ui.Label(text=field.label, component=_input(field)))
    modal.stop()
    return modal


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(title=card.title, description=card.description or None, colour=card.colour)
    for heading, text in card.sections:
        embed.add_field(name=heading, value=text, inline=False)
    return embed.set_footer(text=card.footer) if card.footer else embed


@lru_cache(maxsize=512)
def _view(rows: tuple[tuple[Button, ...] | Menu, ...]) -> ui.View:
    """Kept, as a table's slips mostly have the same controls until its next result."""
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Menu):
            view.add_item(
                ui.Select(
                    custom_id=custom_id(row.route),
                    placeholder=row.placeholder,
                    options=_options(row.options),
                    row=number,
                )
            )
            continue
        for button in row:
            view.add_item(
                ui.Button(
                    label=button.label[:LABEL_LIMIT],
                    custom_id=custom_id(button.route),
                    style=_STYLES[button.style],
                    disabled=not button.enabled,
                    row=number,
                )
            )
    view.stop()
    return view


def _input(field: Field) -> ui.Item[Any]:
    if not field.options:
        return ui.TextInput(
            custom_id=field.name, placeholder=field.placeholder, required=False, max_length=field.longest
        )
    options = _options(field.options)
    return ui.Select(
        custom_id=field.name, options=options, min_values=0, max_values=len(options), required=False
    )


def _options(options: tuple[Option, ...]) -> list[discord.SelectOption]:
    return [discord.SelectOption(**option._asdict()) for option in options]
