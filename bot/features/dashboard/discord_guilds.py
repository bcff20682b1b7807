"""Asking Discord who an admin is now, as the dashboard brings no interaction that shows it."""

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.actors import actor_from, channel_at
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.features.dashboard.guilds import Guilds, Names
from bot.service.requests import Actor, Channel


class DiscordGuilds(Guilds):
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def look_up(self, guild_id: int, user_id: int) -> tuple[Actor, Names] | None:
        guild = self._client.get_guild(guild_id)
        if guild is None and self._client.is_ready():
            return None
        if guild is None or guild.unavailable:
            raise Refusal("dashboard_discord_silent")
        try:
            member = await guild.fetch_member(user_id)
        except (discord.NotFound, discord.Forbidden):
            return None
        except SEND_FAILURES:
            raise Refusal("dashboard_discord_silent") from None
        names = Names(
            server=guild.name,
            roles={role.id: role.name for role in reversed(guild.roles) if not role.is_default()},
            channels={
                one.id: one.name for one in guild.text_channels if one.permissions_for(member).view_channel
            },
        )
        # A member who is timed out can use no command in Discord either.
        if member.is_timed_out() and not member.guild_permissions.administrator:
            return Actor(actor_from(member).member), names
        return actor_from(member), names

    def channel(self, guild_id: int, channel_id: int) -> Channel | None:
        guild = self._client.get_guild(guild_id)
        if guild is None or (channel := guild.get_channel_or_thread(channel_id)) is None:
            return None
        return channel_at(guild_id, channel, channel.permissions_for(guild.me))
