"""Sending, editing and deleting in a table's channel. These requests count toward Discord's global limit."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.discord_ui.blocked_channels import SEND_FAILURES, BlockedChannels, may_post
from bot.discord_ui.payloads import to_edit, to_send, within, without_files
from bot.store.records import TableKey
from bot.text.message import Message

RETRY_SECONDS = 5
RETRIES = 3

V = TypeVar("V")


class Sender:
    def __init__(self, client: discord.Client, blocked: BlockedChannels) -> None:
        self._client, self._blocked = client, blocked

    def can_attach(self, key: TableKey) -> bool:
        return self._allowed(key).attach_files and self._blocked.takes_uploads(key.channel_id)

    async def upload(self, key: TableKey, message: Message, send: Callable[[Message], Awaitable[V]]) -> V:
        return await self._blocked.upload(key.channel_id, message, send)

    def check_can_post(self, key: TableKey) -> None:
        """Raise Blocked if a request to the table's channel would be forbidden."""
        self._blocked.check(key.channel_id, allowed=may_post(self._allowed(key), self._channel(key)))

    async def send(self, key: TableKey, message: Message, *, nonce: str | None = None) -> int:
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
                return (await channel.send(**to_send(without_files(message)) | once)).id

    async def edit(self, key: TableKey, message_id: int, message: Message) -> None:
        """Edit a message in the table's channel. This may raise EditsCapped."""
        self.check_can_post(key)
        with self._blocked.editing(key.channel_id, message_id):
            await self._message(key, message_id).edit(**to_edit(message))

    async def delete(self, key: TableKey, message_id: int) -> None:
        """Delete a message if that is possible. No harm is done if it stays."""
        with suppress(*SEND_FAILURES):
            self.check_can_post(key)
            with self._blocked.trying(key.channel_id):
                await self._message(key, message_id).delete()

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
