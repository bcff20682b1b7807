"""Keeping each table's one live message true and in view, within Discord's rate limits."""

import asyncio
import logging
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.service.clock import Alarm, Clock
from bot.service.priority_queue import Priority
from bot.service.tables import Tables
from bot.store.driver import StoreError
from bot.store.records import Place
from bot.ui.delivery import SEND_FAILURES, THREAD_ARCHIVED, UNKNOWN_CHANNEL, Barred, may_pass
from bot.ui.notes import Note
from bot.ui.table.courier import Courier
from bot.ui.table.live import live_note
from bot.ui.table.pace import Pace
from bot.ui.views.base import GameView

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
class _Board:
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


class Boards:
    def __init__(
        self, tables: Tables, views: Mapping[str, GameView], courier: Courier, pace: Pace, clock: Clock
    ) -> None:
        self._tables, self._views, self._courier = tables, views, courier
        self._pace, self._clock = pace, clock
        self._boards: dict[Place, _Board] = {}
        self._stopped = False

    def message_id(self, place: Place) -> int | None:
        board = self._boards.get(place)
        return board.message_id if board else None

    def touch(
        self, place: Place, news: Sequence[str] = (), *, move: bool = False, ping: int | None = None
    ) -> None:
        """The table has changed. Changes are merged, and the message shows the table as it is by then."""
        board = self._boards.get(place) or self._boards.setdefault(place, _Board())
        board.news = (*(() if move else board.news), *news)[-NEWS_KEPT:]
        # One that waits behind all others must now queue again.
        board.queued &= board.urgent
        board.stale, board.urgent, board.reposted, board.failures = True, True, False, 0
        # An edit notifies nobody.
        board.move |= move or ping is not None
        board.ping = ping or board.ping
        self._schedule(place, board, board.shown_at + EDIT_SECONDS)

    def resume(self, messages: Mapping[Place, int | None]) -> None:
        """Check the messages from before a restart or an outage, which may have missed their last change."""
        for place, message_id in messages.items():
            if place not in self._boards:
                posted_at = discord.utils.snowflake_time(message_id or 0).timestamp()
                board = self._boards[place] = _Board(message_id, posted_at, stale=True)
                self._queue(place, board)
        for place, board in self._boards.items():
            if not board.stale:
                board.stale = True
                self._queue(place, board)

    def saw_message(self, guild_id: int, channel_id: int, message_id: int) -> None:
        """Count a message in a channel towards burying its tables."""
        for place, board in self._in_channel(guild_id, channel_id):
            if board.message_id and message_id > board.message_id:
                board.messages_below += 1
                if board.messages_below == BURIED_BY:
                    when = board.posted_at + RESURFACE_SECONDS
                    self._clock.call_at(when, partial(self._resurface, place, board.message_id))

    def saw_deleted(self, guild_id: int, channel_id: int, message_ids: set[int]) -> None:
        """Post a deleted table again, once for each change: another bot may delete whatever this posts."""
        for place, board in self._in_channel(guild_id, channel_id):
            if board.message_id in message_ids and not board.reposted:
                self.touch(place)
                board.reposted = True

    async def abandon(self, guild_id: int, channel_id: int | None = None) -> None:
        """End the tables of a channel, or a server, that the bot no longer has."""
        for place in await self._tables.abandon(guild_id, channel_id):
            self._forget(place)

    async def flush(self) -> None:
        """Show every change now, whatever the pace."""
        await self._pace.flush()
        for place, board in list(self._boards.items()):
            await self._show(place, board)

    def stop(self) -> None:
        self._stopped = True
        for place in list(self._boards):
            self._forget(place)

    def _in_channel(self, guild_id: int, channel_id: int) -> list[tuple[Place, _Board]]:
        places = (Place(guild_id, channel_id, game) for game in self._views)
        return [(place, self._boards[place]) for place in places if place in self._boards]

    def _forget(self, place: Place) -> None:
        self._pace.drop(place)
        if (board := self._boards.pop(place, None)) and board.alarm:
            board.alarm.cancel()

    async def _resurface(self, place: Place, message_id: int) -> None:
        if self.message_id(place) == message_id:
            self.touch(place)

    def _schedule(self, place: Place, board: _Board, when: float) -> None:
        async def due() -> None:
            board.alarm = None
            self._queue(place, board)

        if not (board.alarm or board.queued or board.showing.locked() or self._stopped):
            board.alarm = self._clock.call_at(when, due)

    def _queue(self, place: Place, board: _Board) -> None:
        board.queued = True
        priority = Priority.NORMAL if board.urgent else Priority.LOW
        self._pace.add(place, _REQUESTS, partial(self._show, place, board), priority)

    async def _show(self, place: Place, board: _Board) -> None:
        async with board.showing:
            board.queued = False
            if not board.stale or self._boards.get(place) is not board:
                return
            if board.alarm:
                board.alarm.cancel()
            self._pace.drop(place)
            move, ping, board.move, board.ping = board.move, board.ping, False, None
            board.stale, board.urgent, board.alarm, pause = False, False, None, EDIT_SECONDS
            try:
                await self._update(place, board, move=move, ping=ping)
            except (*SEND_FAILURES, StoreError, Refusal) as error:
                board.move, board.ping, pause = board.move or move, board.ping or ping, RETRY_SECONDS
                await self._failed(place, board, error)
            finally:
                board.shown_at = self._clock.now()
        if board.stale and self._boards.get(place) is board:
            self._schedule(place, board, board.shown_at + pause)

    async def _failed(self, place: Place, board: _Board, error: Exception) -> None:
        if isinstance(error, Barred | StoreError | Refusal):
            # Discord was not asked, so trying until it works costs nothing.
            board.stale = True
        elif getattr(error, "code", None) == UNKNOWN_CHANNEL:
            with suppress(StoreError, Refusal):
                await self.abandon(place.guild_id, place.channel_id)
        else:
            log.warning("The table message of %s was not delivered: %s", place, error)
            board.failures += 1
            board.stale |= board.failures <= RETRIES and may_pass(error)

    async def _update(self, place: Place, board: _Board, *, move: bool, ping: int | None) -> None:
        report, view = await self._tables.look(place), self._views[place.game]
        if report.table_id is None:
            await self._replace(place, board, None)
            if not board.stale:
                self._forget(place)
            return
        self._courier.check_can_post(place)
        note = await self._courier.illustrate(
            place, live_note(report, view, board.news), view.table_sketch(report), Priority.NORMAL
        )
        if ping is not None and ping == report.table.turn and len(report.table.active_seats) > 1:
            user_id = report.players[ping].user_id
            note = replace(note, text=f"<@{user_id}>, your turn.", ping=user_id)
        move |= board.messages_below >= BURIED_BY or report.now > board.posted_at + _OLDEST_EDITED
        if board.message_id and not move:
            try:
                await self._courier.edit(place, board.message_id, note)
            except discord.HTTPException as error:
                # Someone has deleted it, or its thread is archived, which only a new message undoes.
                if not isinstance(error, discord.NotFound) and error.code != THREAD_ARCHIVED:
                    raise
            else:
                return
        await self._replace(place, board, note)

    async def _replace(self, place: Place, board: _Board, note: Note | None) -> None:
        shown = board.message_id
        board.message_id = await self._courier.send(place, note) if note else None
        board.posted_at, board.messages_below, stored = self._clock.now(), 0, None
        # While the books cannot be written, a retry must not post the table again and again.
        with suppress(*((StoreError, Refusal) if note else ())):
            stored = await self._tables.swap_message(place, board.message_id)
        for old in filter(None, {shown, stored}):
            # If it stays, its buttons work for as long as its spin or throw is to come.
            with suppress(*SEND_FAILURES):
                await self._courier.delete(place, old)
