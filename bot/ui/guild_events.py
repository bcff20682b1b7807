"""Following what Discord tells of servers, channels and messages coming and going."""

from functools import partial

import discord
from discord.ext import commands

from bot.service.casino import Casino
from bot.service.clock import Callback, Clock
from bot.service.recovery import see_through
from bot.ui.admin_log import AdminLog
from bot.ui.table.boards import Boards


class GuildEvents:
    def __init__(
        self, bot: commands.Bot, casino: Casino, boards: Boards, admin_log: AdminLog, clock: Clock
    ) -> None:
        self._bot, self._casino, self._boards = bot, casino, boards
        self._admin_log, self._clock = admin_log, clock

    def listen(self) -> None:
        self._casino.on_recovered, self._casino.housekeeping.is_gone = self._recovered, self._is_gone
        for name in dir(self):
            if name.startswith("on_"):
                self._bot.add_listener(getattr(self, name), name)

    async def on_ready(self) -> None:
        await self._see_through(self._catch_up)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._see_through(partial(self._take_note_of, guild.id))

    on_guild_available = on_guild_remove = on_guild_join

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._see_through(partial(self._boards.abandon, channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._see_through(partial(self._boards.abandon, thread.guild_id, thread.thread_id))

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._boards.saw_deleted(deleted.guild_id or 0, deleted.channel_id, {deleted.message_id})

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._boards.saw_deleted(deleted.guild_id or 0, deleted.channel_id, deleted.message_ids)

    async def _see_through(self, work: Callback) -> None:
        """Discord says these things only once."""
        await see_through(work, self._clock, lambda: self._casino.is_open)

    def _is_gone(self, guild_id: int) -> bool:
        return self._bot.is_ready() and self._bot.get_guild(guild_id) is None

    async def _recovered(self) -> None:
        if self._bot.is_ready():
            await self.on_ready()

    async def _catch_up(self) -> None:
        self._boards.resume(await self._casino.live_messages())
        for guild_id in await self._casino.housekeeping.out_of_date({guild.id for guild in self._bot.guilds}):
            await self._take_note_of(guild_id)
        await self._admin_log.catch_up()

    async def _take_note_of(self, guild_id: int) -> None:
        """Record whether the bot is in a server now, which may have changed since Discord said so."""
        if removed := self._bot.get_guild(guild_id) is None:
            await self._boards.abandon(guild_id)
        await self._casino.housekeeping.set_removed(guild_id, removed=removed)
