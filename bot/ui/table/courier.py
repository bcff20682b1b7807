"""Getting a table's pictures drawn, and sending to its channel with no interaction to answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.core.refusal import Refusal
from bot.service.clock import Clock
from bot.service.priority_queue import Priority
from bot.service.workers import Worker
from bot.store.records import Place
from bot.ui.delivery import Bars, may_post
from bot.ui.notes import Note, Picture
from bot.ui.views.base import Sketch

log = logging.getLogger(__name__)

MOST_PICTURES_WAITING = 64
DRAWING_SECONDS = 10
"""A picture that takes longer to draw has hung, and its worker is replaced."""
PATIENCE_SECONDS = 5
"""How long a message waits for its picture, the queue included, before it goes without."""


class Courier:
    def __init__(
        self, client: discord.Client, chip_name: Callable[[int], Awaitable[str]], bars: Bars, clock: Clock
    ) -> None:
        self._client, self._chip_name, self._bars, self._clock = client, chip_name, bars, clock
        self._artist = Worker(most_waiting=MOST_PICTURES_WAITING, most_seconds=DRAWING_SECONDS, niceness=5)
        self._drawing: set[tuple[Place, str]] = set()

    def close(self) -> None:
        self._artist.close()

    async def illustrate(
        self, place: Place, note: Note, sketch: Sketch, priority: Priority = Priority.HIGH
    ) -> Note:
        """Add a picture, drawn in another process. Without one, the note still says everything.

        The default priority is that of a result.
        """
        # One of a kind at a time for a table, so that a fast one cannot hold up the others' pictures.
        if (job := (place, sketch.name)) in self._drawing or not self._allowed(place).attach_files:
            return note
        self._drawing.add(job)
        try:
            picture = Picture(sketch.name, await self._draw(sketch, priority), sketch.alt)
            return replace(note, pictures=(picture,))
        except (Refusal, TimeoutError):
            log.info("%s goes without its picture: the worker is busy, slow or stopped", place)
        except Exception:
            log.exception("The picture for %s could not be drawn", place)
        finally:
            self._drawing.remove(job)
        return note

    def check_can_post(self, place: Place) -> None:
        """Raise Barred if a request to the table's channel would be forbidden."""
        self._bars.check(place.channel_id, allowed=may_post(self._allowed(place), self._channel(place)))

    async def send(self, place: Place, note: Note, nonce: str | None = None) -> int:
        """Post a note, and return its message's ID. Discord posts a nonce once, however often it comes."""
        self.check_can_post(place)
        channel, note = self._channel(place), note.in_currency(await self._chip_name(place.guild_id))
        note = note.within(self._allowed(place))
        once: dict[str, Any] = {"nonce": nonce} if nonce else {}
        with self._bars.trying(place.channel_id):
            try:
                return (await channel.send(**note.arguments() | once)).id
            except discord.Forbidden:
                # For a channel that is not cached, this is how the bot learns that it may not attach.
                if not note.pictures or not isinstance(channel, discord.PartialMessageable):
                    raise
                return (await channel.send(**replace(note, pictures=()).arguments() | once)).id

    async def edit(self, place: Place, message_id: int, note: Note) -> None:
        note = note.in_currency(await self._chip_name(place.guild_id))
        with self._bars.trying(place.channel_id):
            await self._message(place, message_id).edit(**note.within(self._allowed(place)).edits())

    async def delete(self, place: Place, message_id: int) -> None:
        self.check_can_post(place)
        with self._bars.trying(place.channel_id):
            await self._message(place, message_id).delete()

    async def _draw(self, sketch: Sketch, priority: Priority) -> bytes:
        """Raises TimeoutError when the message has waited long enough."""
        drawing = self._artist.submit(sketch.draw, priority)

        async def give_up() -> None:
            drawing.cancel()

        alarm = self._clock.call_at(self._clock.now() + PATIENCE_SECONDS, give_up)
        try:
            await asyncio.wait([drawing])
        finally:
            alarm.cancel()
            drawing.cancel()
        if drawing.cancelled():
            raise TimeoutError
        return drawing.result()

    def _channel(self, place: Place) -> discord.abc.Messageable:
        cached = self._client.get_channel(place.channel_id)
        if isinstance(cached, discord.abc.Messageable):
            return cached
        return self._client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    def _message(self, place: Place, message_id: int) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)
        return channel.get_partial_message(message_id)

    def _allowed(self, place: Place) -> discord.Permissions:
        channel = self._client.get_channel(place.channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):  # A thread whose parent is not cached.
                return channel.permissions_for(channel.guild.me)
        return discord.Permissions.all()
