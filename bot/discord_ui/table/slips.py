"""Keeping one slip for each player, so that private replies do not push the card off the screen."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from bot.core.table import TABLE_IDLE_SECONDS
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.discord_ui.payloads import to_edit
from bot.service.clock import Clock
from bot.text.message import Message, SlipTag

MOST_SLIPS = 10_000
MOST_LEFT_OVER = 1_000
TIDY_SECONDS = 2
TOKEN_SECONDS = 14 * 60
"""An interaction can edit its own message for 15 minutes, and nothing else can edit a private one."""


@dataclass(slots=True)
class _Slip:
    handle: discord.Interaction
    message_id: int | None
    expires_at: float
    tag: SlipTag
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Slips:
    def __init__(self, clock: Clock, is_busy: Callable[[], bool]) -> None:
        self._clock, self._is_busy = clock, is_busy
        self._slips: LRUCache[Hashable, _Slip] = LRUCache(MOST_SLIPS)
        self._replies: LRUCache[int, dict[Hashable, int | None]] = LRUCache(MOST_SLIPS)
        """For each message, the slips that reply to it."""
        self._on_its_way: dict[Hashable, asyncio.Event] = {}
        self._left_over: deque[_Slip] = deque(maxlen=MOST_LEFT_OVER)
        """Replaced slips that the bot was too busy to delete."""
        self._will_tidy = False

    def has(self, owner: Hashable) -> bool:
        return self._current(owner) is not None

    async def deliver(
        self, interaction: discord.Interaction, message: Message, answer: Callable[[], Awaitable[int | None]]
    ) -> int | None:
        """Send a slip with `answer`, and delete the player's last one."""
        tag = message.slip
        assert tag is not None
        arrived = self._on_its_way[tag.owner] = asyncio.Event()
        try:
            message_id = await answer()
        finally:
            arrived.set()
            if self._on_its_way.get(tag.owner) is arrived:
                del self._on_its_way[tag.owner]
        # After such a response, the interaction's own message is the card, and the slip a follow-up.
        if interaction.response.type is discord.InteractionResponseType.deferred_message_update:
            return message_id
        old = self._current(tag.owner)
        self._slips[tag.owner] = _Slip(interaction, message_id, self._clock.now() + TOKEN_SECONDS, tag)
        # Discord shows the answer to a press as a reply, so the pressed message must outlast it.
        pressed = interaction.message.id if interaction.message else None
        if pressed and pressed != message_id:
            self._replies.setdefault(pressed, {})[tag.owner] = message_id
        if old and old.message_id not in (message_id, pressed):
            # Tidying costs as much as an answer does, so it gives way when others wait for theirs.
            if self._is_busy():
                self._left_over.append(old)
                self._tidy_soon()
            else:
                await _delete(old)
        return message_id

    async def refresh(
        self, owner: Hashable, compose: Callable[[str | None], Awaitable[Message]], *, always: bool
    ) -> None:
        """Rewrite a slip if it may have gone out of date, or `always`. `compose` is given its page."""
        if arrived := self._on_its_way.get(owner):
            await arrived.wait()
        slip = self._current(owner)
        if slip is None or not (always or slip.tag.shows_bets or slip.tag.has_tip or slip.tag.page):
            return
        async with slip.editing:
            message = await compose(slip.tag.page)
            if self._current(owner) is not slip or owner in self._on_its_way:
                return
            slip.tag = message.slip or slip.tag
            if slip.tag.shows_bets and slip.expires_at < self._clock.now() + TABLE_IDLE_SECONDS:
                # By the next result it could no longer be corrected.
                del self._slips[owner]
                await _delete(slip)
                return
            try:
                await slip.handle.edit_original_response(**to_edit(message))
            except SEND_FAILURES:
                # Its player has dismissed it.
                self._slips.pop(owner, None)

    async def saw_deleted(self, message_id: int) -> None:
        """Delete the slips that would be left replying to nothing, as when a card moves."""
        for owner, reply_id in self._replies.pop(message_id, {}).items():
            if (slip := self._current(owner)) and slip.message_id == reply_id:
                del self._slips[owner]
                await _delete(slip)

    def _tidy_soon(self) -> None:
        if not self._will_tidy:
            self._will_tidy = True
            self._clock.call_at(self._clock.now() + TIDY_SECONDS, self._tidy)

    async def _tidy(self) -> None:
        """Delete the slips that were left over, for as long as nobody waits for an answer."""
        self._will_tidy = False
        while self._left_over and not self._is_busy():
            await _delete(self._left_over.pop())
        if self._left_over:
            self._tidy_soon()

    def _current(self, owner: Hashable) -> _Slip | None:
        slip = self._slips.get(owner)
        return slip if slip and self._clock.now() < slip.expires_at else None


async def _delete(slip: _Slip) -> None:
    with suppress(*SEND_FAILURES):
        await slip.handle.delete_original_response()
