"""Keeping each table's one live message true and in view, within Discord's rate limits."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.service.clock import Alarm, Clock
from bot.service.tables import Tables
from bot.store.driver import StoreError
from bot.store.records import Place
from bot.ui.notes import Note
from bot.ui.table.courier import Courier
from bot.ui.table.live import live_note
from bot.ui.views.base import GameView

log = logging.getLogger(__name__)

EDIT_SECONDS = 1
UPDATES_A_SECOND = 20
"""For all tables together. An update is one request, or two if it moves, of the 50 that Discord allows."""
BURIED_BY = 6
RESURFACE_SECONDS = 10
RETRY_SECONDS = 5
RETRIES = 3
_OLDEST_EDITED = 55 * 60
"""Discord caps the edits of a message that is over an hour old."""


@dataclass
class _Board:
    message_id: int | None = None
    posted_at: float = -math.inf
    shown_at: float = -math.inf
    messages_below: int = 0
    stale: bool = False
    move: bool = False
    ping: int | None = None
    """The account to notify, if it is still their turn when the message goes."""
    news: deque[str] = field(default_factory=lambda: deque(maxlen=3))
    failures: int = 0
    alarm: Alarm | None = None
    showing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Boards:
    def __init__(self, tables: Tables, views: Mapping[str, GameView], courier: Courier, clock: Clock) -> None:
        self._tables, self._views, self._courier, self._clock = tables, views, courier, clock
        self._boards: dict[Place, _Board] = {}
        self._next_slot = -math.inf

    def message_id(self, place: Place) -> int | None:
        board = self._boards.get(place)
        return board.message_id if board else None

    def touch(
        self, place: Place, news: Iterable[str] = (), *, move: bool = False, ping: int | None = None
    ) -> None:
        """The table has changed. Changes are merged, and the message shows the table as it is by then."""
        board = self._boards.setdefault(place, _Board())
        if move:
            board.news.clear()
        board.news.extend(news)
        board.stale, board.failures = True, 0
        # An edit notifies nobody.
        board.move |= move or ping is not None
        board.ping = ping or board.ping
        self._schedule(place, board, board.shown_at + EDIT_SECONDS)

    def resume(self, messages: Mapping[Place, int | None]) -> None:
        """Take up the messages from before a restart, which may have missed their last change."""
        for place, message_id in messages.items():
            if place not in self._boards:
                posted_at = discord.utils.snowflake_time(message_id or 0).timestamp()
                self._boards[place] = _Board(message_id, posted_at)
                self.touch(place)

    def saw_message(self, guild_id: int, channel_id: int, message_id: int) -> None:
        """Count a message in a channel towards burying its tables."""
        for place in (Place(guild_id, channel_id, game) for game in self._views):
            board = self._boards.get(place)
            if board and board.message_id and message_id > board.message_id:
                board.messages_below += 1
                if board.messages_below == BURIED_BY:
                    when = board.posted_at + RESURFACE_SECONDS
                    self._clock.call_at(when, partial(self._resurface, place, board.message_id))

    async def flush(self) -> None:
        """Show every change now, whatever the pace."""
        for place, board in list(self._boards.items()):
            await self._show(place, board)

    def stop(self) -> None:
        for board in self._boards.values():
            if board.alarm:
                board.alarm.cancel()
        self._boards.clear()

    async def _resurface(self, place: Place, message_id: int) -> None:
        if self.message_id(place) == message_id:
            self.touch(place)

    def _schedule(self, place: Place, board: _Board, when: float) -> None:
        if board.alarm is None and not board.showing.locked():
            board.alarm = self._clock.call_at(when, partial(self._queue, place, board))

    async def _queue(self, place: Place, board: _Board) -> None:
        """The table's own second is up. It now takes the next free slot among all tables."""
        slot = max(self._clock.now(), self._next_slot)
        self._next_slot = slot + 1 / UPDATES_A_SECOND
        board.alarm = self._clock.call_at(slot, partial(self._show, place, board))

    async def _show(self, place: Place, board: _Board) -> None:
        async with board.showing:
            if not board.stale or self._boards.get(place) is not board:
                return
            if board.alarm:
                board.alarm.cancel()
            board.stale = False
            move, ping, board.move, board.ping = board.move, board.ping, False, None
            pause = EDIT_SECONDS
            try:
                await self._update(place, board, move=move, ping=ping)
            except Refusal:
                return  # The bot is stopping.
            except (discord.HTTPException, OSError, StoreError) as error:
                log.warning("The table message of %s was not delivered: %s", place, error)
                board.move, board.ping = board.move or move, board.ping or ping
                board.failures, pause = board.failures + 1, RETRY_SECONDS
                # Never a 403 or 404 in a loop: Discord bans an address for those.
                board.stale |= board.failures <= RETRIES and getattr(error, "status", 500) >= 500
            finally:
                board.alarm, board.shown_at = None, self._clock.now()
        if board.stale:
            self._schedule(place, board, board.shown_at + pause)

    async def _update(self, place: Place, board: _Board, *, move: bool, ping: int | None) -> None:
        report, view = await self._tables.look(place), self._views[place.game]
        if report.table_id is None:
            await self._replace(place, board, None)
            if not board.stale:
                self._boards.pop(place, None)
            return
        note = await self._courier.illustrate(
            place, live_note(report, view, board.news), view.table_sketch(report)
        )
        if ping is not None and ping == report.table.turn and len(report.table.active_seats) > 1:
            user_id = report.players[ping].user_id
            note = replace(note, text=f"<@{user_id}>, your turn.", ping=user_id)
        move |= board.messages_below >= BURIED_BY or report.now > board.posted_at + _OLDEST_EDITED
        if board.message_id and not move:
            # Someone may have deleted it.
            with suppress(discord.NotFound):
                await self._courier.edit(place, board.message_id, note)
                return
        await self._replace(place, board, note)

    async def _replace(self, place: Place, board: _Board, note: Note | None) -> None:
        board.message_id = await self._courier.send(place, note) if note else None
        board.posted_at, board.messages_below = self._clock.now(), 0
        if old := await self._tables.swap_message(place, board.message_id):
            # If it stays, its buttons work for as long as its spin or throw is to come.
            with suppress(discord.HTTPException):
                await self._courier.delete(place, old)
