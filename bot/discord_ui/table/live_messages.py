"""Keeping each table's one live message true and in view, within Discord's rate limits."""

import asyncio
import logging
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import SEND_FAILURES, THREAD_ARCHIVED, UNKNOWN_CHANNEL, Blocked, may_pass
from bot.discord_ui.table.request_budget import RequestBudget
from bot.discord_ui.table.sender import Sender
from bot.service.casino import Casino
from bot.service.clock import Alarm, Clock
from bot.service.workers.priority_queue import Priority
from bot.store.engines.driver import StoreError
from bot.store.records import TableKey
from bot.text.message import Message
from bot.text.table.game_words import GameWords
from bot.text.table.live_message import calling, live_message

log = logging.getLogger(__name__)

EDIT_SECONDS = 1
BURIED_BY = 6
RESURFACE_SECONDS = 10
RETRY_SECONDS = 5
RETRIES = 3
NEWS_KEPT = 3
_REQUESTS = 2
"""An update is one request, or two if the message moves."""
_OLDEST_EDITED = 55 * 60
"""Discord caps the edits of a message that is over an hour old."""


@dataclass(slots=True)
class _LiveMessage:
    message_id: int | None = None
    posted_at: float = -math.inf
    shown_at: float = -math.inf
    messages_below: int = 0
    stale: bool = False
    urgent: bool = False
    """Whether players wait for it, as they do not for a retry or a check after a restart."""
    move: bool = False
    reposted: bool = False
    ping: int | None = None
    """The account to notify, if it is still their turn when the message goes."""
    news: tuple[str, ...] = ()
    failures: int = 0
    alarm: Alarm | None = None
    queued: bool = False
    showing: asyncio.Lock = field(default_factory=asyncio.Lock)


class LiveMessages:
    def __init__(
        self,
        casino: Casino,
        words: Mapping[str, GameWords],
        sender: Sender,
        budget: RequestBudget,
        clock: Clock,
    ) -> None:
        self._casino, self._words, self._sender = casino, words, sender
        self._budget, self._clock = budget, clock
        self._messages: dict[TableKey, _LiveMessage] = {}
        self._stopped = False

    def message_id(self, key: TableKey) -> int | None:
        live = self._messages.get(key)
        return live.message_id if live else None

    def touch(
        self, key: TableKey, news: Sequence[str] = (), *, move: bool = False, ping: int | None = None
    ) -> None:
        """The table has changed. Changes are merged, and the message shows the table as it is by then."""
        live = self._messages.get(key) or self._messages.setdefault(key, _LiveMessage())
        live.news = (*(() if move else live.news), *news)[-NEWS_KEPT:]
        # One that waits behind all others must now queue again.
        live.queued &= live.urgent
        live.stale, live.urgent, live.reposted, live.failures = True, True, False, 0
        # An edit notifies nobody.
        live.move |= move or ping is not None
        live.ping = ping or live.ping
        self._schedule(key, live, live.shown_at + EDIT_SECONDS)

    def resume(self, messages: Mapping[TableKey, int | None]) -> None:
        """Check the messages from before a restart or an outage, which may have missed their last change."""
        for key, message_id in messages.items():
            if key not in self._messages:
                posted_at = discord.utils.snowflake_time(message_id or 0).timestamp()
                live = self._messages[key] = _LiveMessage(message_id, posted_at, stale=True)
                self._queue(key, live)
        for key, live in self._messages.items():
            if not live.stale:
                live.stale = True
                self._queue(key, live)

    def saw_message(self, guild_id: int, channel_id: int, message_id: int) -> None:
        """Count a message in a channel towards burying its tables."""
        for key, live in self._in_channel(guild_id, channel_id):
            if live.message_id and message_id > live.message_id:
                live.messages_below += 1
                if live.messages_below == BURIED_BY:
                    when = live.posted_at + RESURFACE_SECONDS
                    self._clock.call_at(when, partial(self._resurface, key, live.message_id))

    def saw_deleted(self, guild_id: int, channel_id: int, message_ids: set[int]) -> None:
        """Post a deleted table again, once for each change: another bot may delete whatever this posts."""
        for key, live in self._in_channel(guild_id, channel_id):
            if live.message_id in message_ids and not live.reposted:
                self.touch(key)
                live.reposted = True

    async def abandon(self, guild_id: int, channel_id: int | None = None) -> None:
        """End the tables of a channel, or a server, that the bot no longer has."""
        for key in await self._casino.abandon(guild_id, channel_id):
            self._forget(key)

    async def flush(self) -> None:
        """Show every change now, whatever the budget."""
        await self._budget.flush()
        for key, live in list(self._messages.items()):
            await self._show(key, live)

    def stop(self) -> None:
        self._stopped = True
        for key in list(self._messages):
            self._forget(key)

    def _in_channel(self, guild_id: int, channel_id: int) -> list[tuple[TableKey, _LiveMessage]]:
        keys = (TableKey(guild_id, channel_id, game) for game in self._words)
        return [(key, self._messages[key]) for key in keys if key in self._messages]

    def _forget(self, key: TableKey) -> None:
        self._budget.drop(key)
        if (live := self._messages.pop(key, None)) and live.alarm:
            live.alarm.cancel()

    async def _resurface(self, key: TableKey, message_id: int) -> None:
        if self.message_id(key) == message_id:
            self.touch(key)

    def _schedule(self, key: TableKey, live: _LiveMessage, when: float) -> None:
        async def due() -> None:
            live.alarm = None
            self._queue(key, live)

        if not (live.alarm or live.queued or live.showing.locked() or self._stopped):
            live.alarm = self._clock.call_at(when, due)

    def _queue(self, key: TableKey, live: _LiveMessage) -> None:
        live.queued = True
        priority = Priority.NORMAL if live.urgent else Priority.LOW
        self._budget.add(key, _REQUESTS, partial(self._show, key, live), priority)

    async def _show(self, key: TableKey, live: _LiveMessage) -> None:
        async with live.showing:
            live.queued = False
            if not live.stale or self._messages.get(key) is not live:
                return
            if live.alarm:
                live.alarm.cancel()
            self._budget.drop(key)
            move, ping, live.move, live.ping = live.move, live.ping, False, None
            live.stale, live.urgent, live.alarm, pause = False, False, None, EDIT_SECONDS
            try:
                await self._update(key, live, move=move, ping=ping)
            except (*SEND_FAILURES, StoreError, Refusal) as error:
                live.move, live.ping, pause = live.move or move, live.ping or ping, RETRY_SECONDS
                await self._failed(key, live, error)
            finally:
                live.shown_at = self._clock.now()
        if live.stale and self._messages.get(key) is live:
            self._schedule(key, live, live.shown_at + pause)

    async def _failed(self, key: TableKey, live: _LiveMessage, error: Exception) -> None:
        if isinstance(error, Blocked | StoreError | Refusal):
            # Discord was not asked, so trying until it works costs nothing.
            live.stale = True
        elif getattr(error, "code", None) == UNKNOWN_CHANNEL:
            with suppress(StoreError, Refusal):
                await self.abandon(key.guild_id, key.channel_id)
        else:
            log.warning("The table message of %s was not delivered: %s", key, error)
            live.failures += 1
            live.stale |= live.failures <= RETRIES and may_pass(error)

    async def _update(self, key: TableKey, live: _LiveMessage, *, move: bool, ping: int | None) -> None:
        view, words = await self._casino.table(key), self._words[key.game]
        if view.table_id is None:
            await self._replace(key, live, None)
            if not live.stale:
                self._forget(key)
            return
        self._sender.check_can_post(key)
        message = await self._sender.illustrate(
            key, live_message(view, words, live.news), words.table_picture(view), Priority.NORMAL
        )
        if ping is not None and ping == view.table.turn and len(view.table.active_seats) > 1:
            message = calling(message, view.players[ping].user_id)
        move |= live.messages_below >= BURIED_BY or view.now > live.posted_at + _OLDEST_EDITED
        if live.message_id and not move:
            try:
                await self._sender.edit(key, live.message_id, message)
            except discord.HTTPException as error:
                # Someone has deleted it, or its thread is archived, which only a new message undoes.
                if not isinstance(error, discord.NotFound) and error.code != THREAD_ARCHIVED:
                    raise
            else:
                return
        await self._replace(key, live, message)

    async def _replace(self, key: TableKey, live: _LiveMessage, message: Message | None) -> None:
        shown = live.message_id
        live.message_id = await self._sender.send(key, message) if message else None
        live.posted_at, live.messages_below, stored = self._clock.now(), 0, None
        # While the books cannot be written, a retry must not post the table again and again.
        with suppress(*((StoreError, Refusal) if message else ())):
            stored = await self._casino.notebook.swap_message(key, live.message_id)
        for old in filter(None, {shown, stored}):
            # If it stays, its buttons work for as long as its spin or throw is to come.
            with suppress(*SEND_FAILURES):
                await self._sender.delete(key, old)
