"""A message as a value, whichever way it will be sent."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import discord

from bot.ui.text import fit

CONTENT_LIMIT = 2_000
ALT_LIMIT = 1_000
PREFIX = "croupier"

GREEN = discord.Colour(0x1E8E4E)
RED = discord.Colour(0xD2352C)
SLATE = discord.Colour(0x4E5058)
GOLD = discord.Colour(0xE0B040)


@dataclass(frozen=True)
class Button:
    label: str
    route: tuple[object, ...]
    """The name of its handler, then that handler's arguments. Old messages keep these for ever."""
    style: discord.ButtonStyle = discord.ButtonStyle.secondary

    @property
    def custom_id(self) -> str:
        return ":".join(map(str, (PREFIX, *self.route)))


@dataclass(frozen=True)
class Picture:
    name: str
    content: bytes
    alt: str

    @property
    def url(self) -> str:
        """What an embed of the same message calls it."""
        return f"attachment://{self.name}"

    def file(self) -> discord.File:
        return discord.File(BytesIO(self.content), self.name, description=self.alt[:ALT_LIMIT])


@dataclass(frozen=True)
class Note:
    text: str = ""
    embeds: tuple[discord.Embed, ...] = ()
    buttons: tuple[Button, ...] = ()
    private: bool = False
    ping: int | None = None
    """The one user whom a mention in `text` notifies."""
    refusal: bool = False
    pictures: tuple[Picture, ...] = ()

    def arguments(self) -> dict[str, Any]:
        """The keyword arguments for any of discord.py's ways to send."""
        pinged = [discord.Object(self.ping)] if self.ping else []
        arguments: dict[str, Any] = {
            "content": self.text or None,
            "embeds": list(self.embeds),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        }
        if self.buttons:
            arguments["view"] = self._view()
        if self.pictures:
            arguments["files"] = [picture.file() for picture in self.pictures]
        return arguments

    def within(self, allowed: discord.Permissions) -> "Note":
        """As much of this as the bot may send. Everything in a picture is in the text too."""
        note = self
        if self.pictures and not allowed.attach_files:
            embeds = tuple(embed.copy().set_image(url=None).set_thumbnail(url=None) for embed in self.embeds)
            note = replace(self, embeds=embeds, pictures=())
        return note if allowed.embed_links else note._without_embeds()

    def _without_embeds(self) -> "Note":
        lines = [self.text]
        for embed in self.embeds:
            lines += [f"**{embed.title}**" if embed.title else "", *(embed.description or "").splitlines()]
            for field in embed.fields:
                lines += [f"**{field.name}**", *(field.value or "").splitlines()]
        return replace(self, text=fit(filter(None, lines), CONTENT_LIMIT), embeds=())

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for button in self.buttons:
            view.add_item(
                discord.ui.Button(label=button.label, style=button.style, custom_id=button.custom_id)
            )
        # discord.py does not keep a stopped view. Presses are routed by custom ID, so they outlive a restart.
        view.stop()
        return view


def refused(message: str, *buttons: Button) -> Note:
    return Note(message[:CONTENT_LIMIT], buttons=buttons, private=True, refusal=True)
