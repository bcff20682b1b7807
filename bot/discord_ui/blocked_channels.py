"""The ways in which a message fails to go out, and not asking again where Discord has said no."""

import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from bot.discord_ui.payloads import without_files
from bot.service.clock import Clock
from bot.text.message import Message

BLOCKED_SECONDS = 60
NO_UPLOADS_SECONDS = 10 * 60
MOST_BLOCKED = 10_000

UNKNOWN_CHANNEL, INVALID_BODY, THREAD_ARCHIVED, UPLOAD_REFUSED = 10003, 50035, 50083, 400001
OLD_EDITS_CAPPED = 30046
OLD_MESSAGE_SECONDS = 55 * 60
"""Discord caps the edits of a message that is over an hour old."""

V = TypeVar("V")


class Blocked(Exception):
    """The bot may not post there, so Discord was not asked."""


class EditsCapped(Exception):
    """Discord takes no more edits of an old message. Its channel still takes a new one."""


SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Blocked)


def may_pass(error: Exception) -> bool:
    """Whether the same request is worth making again. Discord bans an address for many a 403."""
    status = getattr(error, "status", 500)
    return status >= 500 or status == 429


def may_post(allowed: discord.Permissions, channel: object) -> bool:
    sends = allowed.send_messages_in_threads if isinstance(channel, discord.Thread) else allowed.send_messages
    return allowed.administrator or (allowed.view_channel and sends)


class BlockedChannels:
    """The channels, and the users' DMs, that have lately answered 403, or 429 with a long wait."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: LRUCache[int, float] = LRUCache(MOST_BLOCKED)
        self._no_uploads: TTLCache[int, None] = TTLCache(MOST_BLOCKED, NO_UPLOADS_SECONDS, clock.now)

    def takes_uploads(self, channel_id: int) -> bool:
        return channel_id not in self._no_uploads

    async def upload(self, channel_id: int, message: Message, send: Callable[[Message], Awaitable[V]]) -> V:
        """Send a message, and if Discord refuses its files although the bot may attach, send it without."""
        try:
            return await send(message)
        except discord.HTTPException as error:
            if error.code != UPLOAD_REFUSED or not message.attachments:
                raise
        self._no_uploads[channel_id] = None
        return await send(without_files(message))

    def check(self, destination: int, *, allowed: bool = True) -> None:
        if not allowed or self._clock.now() < self._until.get(destination, -math.inf):
            raise Blocked("the bot may not post there")

    @contextmanager
    def trying(self, destination: int, *, allowed: bool = True) -> Iterator[None]:
        """Wrap a request, and remember a refusal. Raise Blocked in place of one that would be forbidden."""
        self.check(destination, allowed=allowed)
        try:
            yield
        except (discord.HTTPException, discord.RateLimited) as error:
            if isinstance(error, discord.RateLimited):
                self._until[destination] = self._clock.now() + error.retry_after
            elif error.status in (403, 429):
                self._until[destination] = self._clock.now() + BLOCKED_SECONDS
            raise

    @contextmanager
    def editing(self, channel_id: int, message_id: int) -> Iterator[None]:
        """Wrap an edit as `trying` does. The cap on old messages raises EditsCapped, and blocks nothing."""
        age = self._clock.now() - discord.utils.snowflake_time(message_id).timestamp()
        with self.trying(channel_id):
            try:
                yield
            except discord.HTTPException as error:
                if error.code != OLD_EDITS_CAPPED:
                    raise
                raise EditsCapped from error
            except discord.RateLimited as error:
                # discord.py drops the error's code when the wait is long.
                if age < OLD_MESSAGE_SECONDS:
                    raise
                raise EditsCapped from error
