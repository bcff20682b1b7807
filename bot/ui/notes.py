"""A message as a value, whichever way it will be sent."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.core.house import House
from bot.core.refusal import Refusal
from bot.service.reports import Stamp
from bot.ui.controls import Button, Row, view_of
from bot.ui.text import fit

CONTENT_LIMIT = 2_000
ALT_LIMIT = 1_000

_CHIPS = re.compile(r"(?<=[0-9] )chip(s)?\b")

GREEN = discord.Colour(0x1E8E4E)
RED = discord.Colour(0xD2352C)
SLATE = discord.Colour(0x4E5058)
GOLD = discord.Colour(0xE0B040)


@dataclass(frozen=True)
class Picture:
    """An attachment. Discord shows a picture larger this way than as an embed's image."""

    name: str
    content: bytes
    alt: str

    def file(self) -> discord.File:
        return discord.File(BytesIO(self.content), self.name, description=self.alt[:ALT_LIMIT])


class SlipTag(NamedTuple):
    """Marks a note as a player's slip, which takes the place of their last one."""

    owner: Hashable
    under: int | None
    """The table message that it belongs beneath. A slip is reused only while that one stands."""
    reuse: bool = True
    shows_bets: bool = False


@dataclass(frozen=True, kw_only=True)
class Note:
    text: str = field(default="", kw_only=False)
    embeds: tuple[discord.Embed, ...] = field(default=(), kw_only=False)
    pictures: tuple[Picture, ...] = ()
    rows: tuple[Row, ...] = ()
    private: bool = False
    ping: int | None = None
    """The one user whom a mention in `text` notifies."""
    refusal: Refusal | None = None
    stamp: Stamp | None = None
    """With a table's refusal: the table and step that its suggestions are for."""
    in_place: bool = False
    """Whether it replaces the private message whose control was used, if one was."""
    slip: SlipTag | None = None
    form: discord.ui.Modal | None = None
    """Opened in its place, if there is still time to."""
    then: Callable[[], None] | None = None
    """Called once it has been sent, or has failed to be."""

    def arguments(self) -> dict[str, Any]:
        """The keyword arguments for any of discord.py's ways to send."""
        pinged = [discord.Object(self.ping)] if self.ping else []
        arguments: dict[str, Any] = {
            "content": self.text or None,
            "embeds": list(self.embeds),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        }
        if self.rows:
            arguments["view"] = view_of(self.rows)
        if self.pictures:
            arguments["files"] = [picture.file() for picture in self.pictures]
        return arguments

    def edits(self) -> dict[str, Any]:
        """The keyword arguments that turn a message into this one."""
        arguments = {"view": None, **self.arguments()}
        arguments["attachments"] = arguments.pop("files", [])
        return arguments

    def in_currency(self, name: str) -> "Note":
        """With every amount of "chips" under the server's own name for them."""
        if name == House.chip_name:
            return self

        def renamed(text: str | None) -> str:
            return _CHIPS.sub(lambda match: name if match[1] else name.removesuffix("s"), text or "")

        embeds = tuple(embed.copy() for embed in self.embeds)
        for embed in embeds:
            embed.description = fit(renamed(embed.description).splitlines(), 4_096)
            embed.set_footer(text=renamed(embed.footer.text) or None)
        return replace(self, text=renamed(self.text)[:CONTENT_LIMIT], embeds=embeds)

    def within(self, allowed: discord.Permissions) -> "Note":
        """As much of this as the bot may send. Everything in a picture is in the text too."""
        note = self if allowed.attach_files else replace(self, pictures=())
        if allowed.embed_links or not self.embeds:
            return note
        lines = [self.text]
        for embed in self.embeds:
            lines += [f"**{embed.title}**" if embed.title else "", *(embed.description or "").splitlines()]
            for section in embed.fields:
                lines += [f"**{section.name}**", *(section.value or "").splitlines()]
        return replace(note, text=fit(filter(None, lines), CONTENT_LIMIT), embeds=())


def refused(why: Refusal | str, *buttons: Button, wording: str | None = None) -> Note:
    refusal = Refusal(why) if isinstance(why, str) else why
    text = (wording or refusal.message)[:CONTENT_LIMIT]
    return Note(text, rows=(buttons,) if buttons else (), private=True, refusal=refusal)
