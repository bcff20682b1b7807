"""Getting a table's pictures drawn, and sending to its channel with no interaction to answer."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import BlockedChannels, may_post
from bot.discord_ui.payloads import to_edit, to_send, within
from bot.service.clock import Clock
from bot.service.workers.priority_queue import Priority
from bot.service.workers.worker import Worker
from bot.store.records import TableKey
from bot.text.message import Attachment, Message
from bot.text.table.game_words import PendingPicture

log = logging.getLogger(__name__)

MOST_PICTURES_WAITING = 64
DRAWING_SECONDS = 10
"""A picture that takes longer to draw has hung, and its worker is replaced."""
PATIENCE_SECONDS = 5
"""How long a message waits for its picture, the queue included, before it goes without."""


class Sender:
    def __init__(self, client: discord.Client, blocked: BlockedChannels, clock: Clock) -> None:
        self._client, self._blocked, self._clock = client, blocked, clock
        self._worker = Worker(most_waiting=MOST_PICTURES_WAITING, most_seconds=DRAWING_SECONDS, niceness=5)
        self._drawing: set[tuple[TableKey, str]] = set()

    def close(self) -> None:
        self._worker.close()

    async def illustrate(
        self,
        key: TableKey,
        message: Message,
        picture: PendingPicture | None,
        priority: Priority = Priority.HIGH,
    ) -> Message:
        """Add a picture, drawn in another process. Without one, the message still says everything.

        The default priority is that of a result.
        """
        # One of a kind at a time for a table, so that a fast one cannot hold up the others' pictures.
        if (
            picture is None
            or (job := (key, picture.name)) in self._drawing
            or not self._allowed(key).attach_files
        ):
            return message
        self._drawing.add(job)
        try:
            drawn = Attachment(picture.name, await self._draw(picture, priority), picture.alt)
            return replace(message, attachments=(drawn,))
        except (Refusal, TimeoutError):
            log.info("%s goes without its picture: the worker is busy, slow or stopped", key)
        except Exception:
            log.exception("The picture for %s could not be drawn", key)
        finally:
            self._drawing.remove(job)
        return message

    def check_can_post(self, key: TableKey) -> None:
        """Raise Blocked if a request to the table's channel would be forbidden."""
        self._blocked.check(key.channel_id, allowed=may_post(self._allowed(key), self._channel(key)))

    async def send(self, key: TableKey, message: Message, nonce: str | None = None) -> int:
        """Post a message, and return its ID. Discord posts a nonce once, however often it comes."""
        self.check_can_post(key)
        channel, message = self._channel(key), within(message, self._allowed(key))
        once: dict[str, Any] = {"nonce": nonce} if nonce else {}
        with self._blocked.trying(key.channel_id):
            try:
                return (await channel.send(**to_send(message) | once)).id
            except discord.Forbidden:
                # For a channel that is not cached, this is how the bot learns that it may not attach.
                if not message.attachments or not isinstance(channel, discord.PartialMessageable):
                    raise
                return (await channel.send(**to_send(replace(message, attachments=())) | once)).id

    async def edit(self, key: TableKey, message_id: int, message: Message) -> None:
        with self._blocked.trying(key.channel_id):
            await self._message(key, message_id).edit(**to_edit(within(message, self._allowed(key))))

    async def delete(self, key: TableKey, message_id: int) -> None:
        self.check_can_post(key)
        with self._blocked.trying(key.channel_id):
            await self._message(key, message_id).delete()

    async def _draw(self, picture: PendingPicture, priority: Priority) -> bytes:
        """Raises TimeoutError when the message has waited long enough."""
        drawing = self._worker.submit(picture.draw, priority)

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

    def _channel(self, key: TableKey) -> discord.abc.Messageable:
        cached = self._client.get_channel(key.channel_id)
        if isinstance(cached, discord.abc.Messageable):
            return cached
        return self._client.get_partial_messageable(key.channel_id, guild_id=key.guild_id)

    def _message(self, key: TableKey, message_id: int) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(key.channel_id, guild_id=key.guild_id)
        return channel.get_partial_message(message_id)

    def _allowed(self, key: TableKey) -> discord.Permissions:
        channel = self._client.get_channel(key.channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):  # A thread whose parent is not cached.
                return channel.permissions_for(channel.guild.me)
        return discord.Permissions.all()
