"""Keeping one slip for each player, so that private replies do not push the card off the screen."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.core.table import TABLE_IDLE_SECONDS
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.discord_ui.payloads import to_edit
from bot.service.clock import Clock
from bot.store.records import Player, TableKey
from bot.text.message import Message, Row, SlipTag

MOST_SLIPS = 10_000
MOST_LEFT_OVER = 1_000
TIDY_SECONDS = 2
TOKEN_SECONDS = 14 * 60
"""An interaction can edit its own message for 15 minutes, and nothing else can edit a private one."""


class Owner(NamedTuple):
    """A player has one slip in each channel."""

    channel_id: int | None
    user_id: int


@dataclass(slots=True)
class _Slip:
    handle: discord.Interaction
    message_id: int | None
    expires_at: float
    tag: SlipTag
    shown: tuple[str, tuple[Row, ...]]
    number: int
    """Slips are numbered in the order in which they are sent."""
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def is_outdated_by(self, key: TableKey, changed: int) -> bool:
        """Return whether a change at a table bears on this slip. A refusal outlasts what came before it."""
        return self.tag.game in (None, key.game) and not (self.tag.is_refusal and self.number > changed)


class Slips:
    def __init__(self, clock: Clock, is_busy: Callable[[], bool]) -> None:
        self._clock, self._is_busy = clock, is_busy
        self._slips: LRUCache[Owner, _Slip] = LRUCache(MOST_SLIPS)
        self._replies: LRUCache[int, dict[Owner, int | None]] = LRUCache(MOST_SLIPS)
        """For each message, the slips that reply to it."""
        self._refused: LRUCache[int | None, set[Owner]] = LRUCache(MOST_SLIPS)
        """For each channel, those whose slip may be a refusal."""
        self._on_its_way: dict[Owner, asyncio.Event] = {}
        self._left_over: deque[_Slip] = deque(maxlen=MOST_LEFT_OVER)
        """Replaced slips that the bot was too busy to delete."""
        self._will_tidy = False
        self._numbers = count()
        self.on_tip_lost: list[Callable[[TableKey], None]] = []
        """These are told of a table whose tip has gone with a slip that one about something else replaced."""

    def has(self, key: TableKey, player: Player) -> bool:
        """Return whether the player has a slip for this table."""
        slip = self._current(Owner(key.channel_id, player.user_id))
        return slip is not None and slip.tag.game == key.game

    def mark(self) -> int:
        """Return a number that is above that of every slip so far."""
        return next(self._numbers)

    async def deliver(
        self, interaction: discord.Interaction, message: Message, answer: Callable[[], Awaitable[int | None]]
    ) -> int | None:
        """Send a slip with `answer`, and delete the player's last one."""
        tag, owner, number = message.slip, Owner(interaction.channel_id, interaction.user.id), self.mark()
        assert tag is not None
        arrived = self._on_its_way[owner] = asyncio.Event()
        try:
            message_id = await answer()
        finally:
            arrived.set()
            if self._on_its_way.get(owner) is arrived:
                del self._on_its_way[owner]
        # After such a response, the interaction's own message is the card, and the slip a follow-up.
        if interaction.response.type is discord.InteractionResponseType.deferred_message_update:
            return message_id
        old = self._current(owner)
        self._slips[owner] = _Slip(
            interaction,
            message_id,
            self._clock.now() + TOKEN_SECONDS,
            tag,
            (message.text, message.rows),
            number,
        )
        if old and old.tag.has_tip and old.tag.game and old.tag.game != tag.game:
            for listener in self.on_tip_lost:
                listener(TableKey(interaction.guild_id or 0, interaction.channel_id or 0, old.tag.game))
        if tag.is_refusal:
            self._refused.setdefault(owner.channel_id, set()).add(owner)
        # Discord shows the answer to a press as a reply, so the pressed message must outlast it.
        pressed = interaction.message.id if interaction.message else None
        if pressed and pressed != message_id:
            self._replies.setdefault(pressed, {})[owner] = message_id
        if old and old.message_id not in (message_id, pressed):
            # Tidying costs as much as an answer does, so it gives way when others wait for theirs.
            if self._is_busy():
                self._left_over.append(old)
                self._tidy_soon()
            else:
                await _delete(old)
        return message_id

    async def refresh(
        self, key: TableKey, player: Player, compose: Callable[[str | None], Awaitable[Message]], changed: int
    ) -> None:
        """Bring a slip up to date with a change, which came at the `mark` given. `compose` gets its page.

        A refusal from before that change goes, unless a tip or a page is left in its place.
        """
        owner = Owner(key.channel_id, player.user_id)
        if arrived := self._on_its_way.get(owner):
            await arrived.wait()
        slip = self._current(owner)
        if slip is None or not slip.is_outdated_by(key, changed):
            return
        async with slip.editing:
            message = await compose(slip.tag.page)
            if self._current(owner) is not slip or owner in self._on_its_way:
                return
            tag = message.slip or slip.tag
            # By the next result, a slip this old could no longer be corrected.
            is_old = tag.shows_bets and slip.expires_at < self._clock.now() + TABLE_IDLE_SECONDS
            if is_old or (slip.tag.is_refusal and not (tag.has_tip or tag.page)):
                del self._slips[owner]
                await _delete(slip)
            elif slip.shown != (message.text, message.rows):
                slip.tag, slip.shown = tag, (message.text, message.rows)
                try:
                    await slip.handle.edit_original_response(**to_edit(message))
                except SEND_FAILURES:
                    # Its player has dismissed it.
                    self._slips.pop(owner, None)

    async def drop_refusals(self, key: TableKey, changed: int, *, but: Collection[int]) -> None:
        """Delete the refusals that a table made before a change, but those of some users."""
        refused = self._refused.get(key.channel_id, set())
        for owner in list(refused):
            slip = self._current(owner)
            if slip is None or not slip.tag.is_refusal:
                refused.discard(owner)
            elif slip.tag.game and slip.is_outdated_by(key, changed) and owner.user_id not in but:
                await self.drop_refusal(owner)

    async def drop_refusal(self, owner: Owner) -> None:
        """Delete a player's slip if it is a refusal."""
        if (slip := self._current(owner)) and slip.tag.is_refusal:
            del self._slips[owner]
            await _delete(slip)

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

    def _current(self, owner: Owner) -> _Slip | None:
        slip = self._slips.get(owner)
        return slip if slip and self._clock.now() < slip.expires_at else None


async def _delete(slip: _Slip) -> None:
    with suppress(*SEND_FAILURES):
        await slip.handle.delete_original_response()
