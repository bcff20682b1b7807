"""Following what Discord tells of servers, roles, channels and messages coming and going."""

from functools import partial

import discord
from discord.ext import commands

from bot.discord_ui.deletions import deleted_from
from bot.discord_ui.directory import DiscordDirectory
from bot.discord_ui.table.cards import Cards
from bot.discord_ui.table.slips import Slips
from bot.service.casino import Casino
from bot.service.clock import Callback, Clock
from bot.service.events import AdminActed, CasinoEvent, Reconnected
from bot.service.upkeep.recovery import see_through
from bot.store.records import AdminKind


class GuildEvents:
    def __init__(
        self,
        *,
        bot: commands.Bot,
        casino: Casino,
        directory: DiscordDirectory,
        cards: Cards,
        slips: Slips,
        clock: Clock,
    ) -> None:
        self._bot, self._casino, self._directory, self._slips = bot, casino, directory, slips
        self._cards, self._clock = cards, clock
        self._unheard: dict[int, set[int]] = {}
        """For each shard that is connecting, the servers that Discord has not yet sent."""

    def listen(self) -> None:
        self._casino.subscribe(self._on_event)
        for name in dir(self):
            if name.startswith("on_"):
                self._bot.add_listener(getattr(self, name), name)

    async def on_ready(self) -> None:
        await self._see_through(self._catch_up)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._unheard[shard_id] = {guild.id for guild in self._bot.guilds if guild.shard_id == shard_id}

    async def on_shard_ready(self, shard_id: int) -> None:
        for guild_id in self._unheard.pop(shard_id, ()):
            if (guild := self._bot.get_guild(guild_id)) and not guild.unavailable:
                self._directory.unlisted.add(guild_id)
                await self._see_through(partial(self._take_note_of, guild_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._unheard.get(guild.shard_id, set()).discard(guild.id)
        self._directory.unlisted.discard(guild.id)
        await self._see_through(partial(self._take_note_of, guild.id))

    on_guild_available = on_guild_remove = on_guild_join

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._forget(role.guild.id, role.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._see_through(partial(self._cards.abandon, channel.guild.id, channel.id))
        await self._forget(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._see_through(partial(self._cards.abandon, thread.guild_id, thread.thread_id))
        await self._forget(thread.guild_id, thread.thread_id)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._cards.saw_deleted(deleted.guild_id or 0, deleted.channel_id, {deleted.message_id})
        await self._slips.saw_deleted(deleted.message_id)

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._cards.saw_deleted(deleted.guild_id or 0, deleted.channel_id, deleted.message_ids)

    async def _see_through(self, work: Callback) -> None:
        """Retry work while the database fails, because Discord tells of each event only once."""
        await see_through(work, self._clock, lambda: self._casino.is_open)

    async def _on_event(self, event: CasinoEvent) -> None:
        if isinstance(event, Reconnected) and self._bot.is_ready():
            await self.on_ready()
        elif isinstance(event, AdminActed) and event.action.kind == AdminKind.SETTINGS:
            # A deleted channel that was the only one allowed can go once another is.
            look = partial(self._look_for_deletions, event.guild_id)
            self._clock.call_at(self._clock.now(), partial(self._see_through, look))

    async def _catch_up(self) -> None:
        self._cards.resume(await self._casino.notebook.live_messages())
        for guild_id in await self._casino.housekeeping.out_of_date(
            {guild.id for guild in self._bot.guilds} - self._directory.unlisted
        ):
            await self._take_note_of(guild_id)
        for guild in self._bot.guilds:
            await self._look_for_deletions(guild.id)

    async def _take_note_of(self, guild_id: int) -> None:
        """Record whether the bot is in a server now, which may have changed since Discord said so."""
        if removed := not self._directory.is_in(guild_id):
            await self._cards.abandon(guild_id)
        await self._casino.housekeeping.set_removed(guild_id, removed=removed)
        if not removed and self._bot.is_ready():
            await self._look_for_deletions(guild_id)

    async def _forget(self, guild_id: int, deleted_id: int) -> None:
        await self._see_through(partial(self._casino.housekeeping.forget_deleted, guild_id, {deleted_id}))

    async def _look_for_deletions(self, guild_id: int) -> None:
        """Forget the roles and channels that were deleted while the bot was away."""
        settings, guild = await self._casino.settings_of(guild_id), self._bot.get_guild(guild_id)
        if guild and not guild.unavailable and (deleted := await deleted_from(guild, settings)):
            await self._casino.housekeeping.forget_deleted(guild_id, deleted)
