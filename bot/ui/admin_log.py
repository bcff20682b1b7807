"""Posting admin actions to their server's log channel."""

import logging

import discord

from bot.service.casino import Casino
from bot.service.deeds import Done
from bot.ui.admin_notes import told
from bot.ui.delivery import SEND_FAILURES, Barred, Bars, may_pass
from bot.ui.notes import Note

log = logging.getLogger(__name__)


class AdminLog:
    def __init__(self, client: discord.Client, casino: Casino, bars: Bars) -> None:
        self._client, self._casino, self._bars = client, casino, bars

    async def post(self, done: Done) -> None:
        if done.old_log:
            await self._send(done, done.old_log)
        if done.deed.logged or done.deed.cursor is not None:
            return
        channel_id = (await self._casino.settings_of(done.guild_id)).log_channel
        if channel_id is None or await self._send(done, channel_id):
            await self._casino.journal.mark_logged(done.guild_id, done.deed.number)

    async def catch_up(self) -> None:
        """Post those done in a shell, finished after a restart, or missed while Discord was down."""
        for guild_id, deed in await self._casino.reader.unlogged_deeds():
            await self.post(*await self._casino.journal.describe(guild_id, [deed]))

    async def _send(self, done: Done, channel_id: int) -> bool:
        """Returns False if it is worth trying again."""
        house = await self._casino.settings_of(done.guild_id)
        note = Note(f"<t:{done.deed.at}:f> {told(done)}").in_currency(house.chip_name)
        try:
            with self._bars.trying(channel_id):
                await self._client.get_partial_messageable(channel_id).send(**note.arguments())
        except SEND_FAILURES as error:
            log.warning("Action #%s of server %s was not logged: %s", done.deed.number, done.guild_id, error)
            return isinstance(error, Barred) or not may_pass(error)
        return True
