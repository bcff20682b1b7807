"""The Discord message that holds a table's card, and the ping beneath it.

An interaction can edit its own message for a while, outside Discord's global rate limit. So the channel's
routes are used only when no such token is fresh.
"""

import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import (
    INVALID_BODY,
    OLD_EDITS_CAPPED,
    OLD_MESSAGE_SECONDS,
    SEND_FAILURES,
    THREAD_ARCHIVED,
    UPLOAD_REFUSED,
    EditsCapped,
    may_pass,
)
from bot.discord_ui.payloads import to_edit, to_send
from bot.discord_ui.table.sender import Sender
from bot.discord_ui.table.slips import TOKEN_SECONDS
from bot.service.clock import Clock
from bot.service.upkeep.notebook import Notebook
from bot.store.engines.driver import StoreError
from bot.store.records import TableKey
from bot.text.message import Message
from bot.text.table.card import ping

BURIED_BY = 6


class _Token(NamedTuple):
    interaction: discord.Interaction
    expires_at: float


class _Ping(NamedTuple):
    user_id: int
    message_id: int
    token: _Token | None


class CardMessage:
    def __init__(self, key: TableKey, sender: Sender, notebook: Notebook, clock: Clock) -> None:
        self._key, self._sender, self._notebook, self._clock = key, sender, notebook, clock
        self.id: int | None = None
        self.posted_at = -math.inf
        self.below: set[int] = set()
        """The IDs of the messages below the card, up to as many as bury it."""
        self._token: _Token | None = None
        self._ping: _Ping | None = None

    @property
    def is_buried(self) -> bool:
        return len(self.below) >= BURIED_BY

    @property
    def has_token(self) -> bool:
        return self._fresh(self._token) is not None

    @property
    def can_be_edited(self) -> bool:
        return self.id is not None and (
            self.has_token or self._clock.now() < self.posted_at + OLD_MESSAGE_SECONDS
        )

    def use(self, interaction: discord.Interaction) -> None:
        """Edit the card through this interaction from now on. Its own message must be the card."""
        self._token = _Token(interaction, self._clock.now() + TOKEN_SECONDS)

    async def edit(self, message: Message) -> bool:
        """Edit the card. Return False if it is gone or its thread is archived, and so needs a new message.

        May raise EditsCapped.
        """
        return await self._sender.upload(self._key, message, self._edit)

    async def _edit(self, message: Message) -> bool:
        assert self.id is not None
        if interaction := self._fresh(token := self._token):
            try:
                await interaction.edit_original_response(**to_edit(message))
            except discord.HTTPException as error:
                if error.code == OLD_EDITS_CAPPED:
                    raise EditsCapped from error
                if may_pass(error) or error.code in (INVALID_BODY, UPLOAD_REFUSED):
                    raise
                self._token = None if self._token is token else self._token
            else:
                return True
        try:
            await self._sender.edit(self._key, self.id, message)
        except discord.HTTPException as error:
            if not isinstance(error, discord.NotFound) and error.code != THREAD_ARCHIVED:
                raise
            return False
        return True

    async def post(self, message: Message) -> None:
        await self.move_to(
            await self._sender.upload(self._key, message, partial(self._sender.send, self._key))
        )

    async def move_to(self, message_id: int, interaction: discord.Interaction | None = None) -> None:
        """Take a new message as the card, and delete the old one."""
        old, stored, through = self.id, None, self._fresh(self._token)
        self.id, self.posted_at, self.below, self._token = message_id, self._clock.now(), set(), None
        if interaction:
            self.use(interaction)
        await self.call(None)
        # While the books cannot be written, a retry must not post the table again and again.
        with suppress(StoreError, Refusal):
            stored = await self._notebook.swap_message(self._key, message_id)
        if old:
            await self._delete(old, through.delete_original_response if through else None)
        if stored and stored != old:
            await self._sender.delete(self._key, stored)

    async def let_go(self) -> None:
        """Leave the message in the channel as it is. The next game gets a new one."""
        await self.call(None)
        await self._notebook.swap_message(self._key, None)
        self.id, self.below, self._token = None, set(), None

    async def call(self, user_id: int | None) -> None:
        """Ping a player, or nobody. An edit notifies no one, so this takes a message of its own."""
        if self._ping and self._ping.user_id != user_id:
            old, self._ping = self._ping, None
            through = self._fresh(old.token)
            by_token = partial(through.followup.delete_message, old.message_id) if through else None
            await self._delete(old.message_id, by_token)
        if user_id and not self._ping:
            with suppress(*SEND_FAILURES):
                if interaction := self._fresh(token := self._token):
                    sent = await interaction.followup.send(**to_send(ping(user_id)), wait=True)
                    self._ping = _Ping(user_id, sent.id, token)
                else:
                    self._ping = _Ping(user_id, await self._sender.send(self._key, ping(user_id)), None)

    async def _delete(self, message_id: int, by_token: Callable[[], Awaitable[None]] | None) -> None:
        if by_token:
            with suppress(*SEND_FAILURES):
                await by_token()
                return
        await self._sender.delete(self._key, message_id)

    def _fresh(self, token: _Token | None) -> discord.Interaction | None:
        return token.interaction if token and self._clock.now() < token.expires_at else None
