"""One slip a player, edited in place, so that taps do not push the table off a phone's screen."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from bot.core.table import TABLE_IDLE_SECONDS
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.discord_ui.payloads import to_edit, to_send
from bot.service.clock import Clock
from bot.text.message import Message

MOST_SLIPS = 10_000
MOST_LEFT_OVER = 1_000
_TOKEN_SECONDS = 14 * 60
"""A private message can be edited only through its interaction, whose token lasts 15 minutes."""


@dataclass
class _Slip:
    handle: discord.Interaction
    message_id: int | None
    under: int | None
    expires_at: float
    latest: Message
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Slips:
    def __init__(self, clock: Clock, is_busy: Callable[[], bool]) -> None:
        self._clock, self._is_busy = clock, is_busy
        self._slips: LRUCache[Hashable, _Slip] = LRUCache(MOST_SLIPS)
        self._on_its_way: dict[Hashable, asyncio.Event] = {}
        self._left_over: deque[_Slip] = deque(maxlen=MOST_LEFT_OVER)
        """Replaced slips that the bot was too busy to delete."""

    async def deliver(
        self, interaction: discord.Interaction, message: Message, answer: Callable[[], Awaitable[int | None]]
    ) -> None:
        """Put the message on the player's slip if this is a tap on the table above it. Else `answer`."""
        tag, pressed = message.slip, interaction.message
        assert tag is not None
        old = self._current(tag.owner) if pressed else None
        if old and tag.reuse and pressed and pressed.id == old.under and not interaction.response.is_done():
            await self._edit(old, interaction, message)
            return
        arrived = self._on_its_way[tag.owner] = asyncio.Event()
        try:
            message_id = await answer()
        finally:
            arrived.set()
            if self._on_its_way.get(tag.owner) is arrived:
                del self._on_its_way[tag.owner]
        old = self._current(tag.owner)
        same = old is not None and message_id is not None and old.message_id == message_id
        # A message that was edited stays where it is, which may be far above the table by now.
        edited = pressed is not None and pressed.id == message_id
        under = old.under if old and same else None if edited else tag.under
        self._slips[tag.owner] = _Slip(
            interaction, message_id, under, self._clock.now() + _TOKEN_SECONDS, message
        )
        if old and not same:
            # Tidying costs as much as an answer does, so it gives way when others wait for theirs.
            if self._is_busy():
                self._left_over.append(old)
            else:
                await _delete(old)

    async def refresh(
        self, owner: Hashable, compose: Callable[[], Awaitable[Message]], *, always: bool
    ) -> None:
        """Rewrite a slip whose bets may have been settled, or with `always`, any slip."""
        if arrived := self._on_its_way.get(owner):
            await arrived.wait()
        slip = self._current(owner)
        if slip is None or not (always or (slip.latest.slip and slip.latest.slip.shows_bets)):
            return
        shown, message = slip.latest, await compose()
        async with slip.editing:
            if slip.latest is not shown or self._current(owner) is not slip or owner in self._on_its_way:
                return
            slip.latest, slip.under = message, None
            if (
                message.slip
                and message.slip.shows_bets
                and slip.expires_at < self._clock.now() + TABLE_IDLE_SECONDS
            ):
                # By the next result it could no longer be corrected.
                del self._slips[owner]
                await _delete(slip)
                return
            with suppress(*SEND_FAILURES):
                await slip.handle.edit_original_response(**to_edit(message))

    async def tidy(self) -> None:
        """Delete the slips that were left over, for as long as nobody waits for an answer."""
        while self._left_over and not self._is_busy():
            await _delete(self._left_over.pop())

    def _current(self, owner: Hashable) -> _Slip | None:
        slip = self._slips.get(owner)
        return slip if slip and self._clock.now() < slip.expires_at else None

    async def _edit(self, slip: _Slip, interaction: discord.Interaction, message: Message) -> None:
        slip.latest = message
        await interaction.response.defer()
        async with slip.editing:
            # Of several quick taps, only the last needs to show.
            if slip.latest is not message:
                return
            try:
                await slip.handle.edit_original_response(**to_edit(message))
            except SEND_FAILURES:
                slip.under = None
                await interaction.followup.send(**to_send(message), ephemeral=True)


async def _delete(slip: _Slip) -> None:
    with suppress(*SEND_FAILURES):
        await slip.handle.delete_original_response()
