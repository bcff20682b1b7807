"""Finding the roles and channels that a server's settings name, but that have been deleted."""

import discord

from bot.core.settings import GuildSettings
from bot.discord_ui.blocked_channels import SEND_FAILURES


async def deleted_from(guild: discord.Guild, settings: GuildSettings) -> set[int]:
    roles = {role for role in settings.named_roles if guild.get_role(role) is None}
    return roles | {channel for channel in settings.named_channels if await _is_deleted(guild, channel)}


async def _is_deleted(guild: discord.Guild, channel_id: int) -> bool:
    """Ask Discord about a channel that is not cached, since an archived or private thread is not."""
    if guild.get_channel_or_thread(channel_id):
        return False
    try:
        await guild.fetch_channel(channel_id)
    except SEND_FAILURES as error:
        return isinstance(error, discord.NotFound)
    return False
