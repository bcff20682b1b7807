"""Asking Discord about a series' organiser. With no members intent, the bot hears of no lost role."""

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.actors import actor_from, place_of
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.features.tournaments.hosts import Organisers
from bot.features.tournaments.queries import Tournament
from bot.service.wallets.sessions import Visit


class DiscordOrganisers(Organisers):
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def find(self, night: Tournament) -> Visit | None:
        guild = self._client.get_guild(night.guild_id)
        if guild is None or guild.unavailable:
            raise Refusal("discord_unreachable")
        try:
            member = await guild.fetch_member(night.organiser)
            channel = guild.get_channel_or_thread(night.channel_id)
            channel = channel or await guild.fetch_channel(night.channel_id)
        except (discord.NotFound, discord.Forbidden):
            return None
        except SEND_FAILURES:
            raise Refusal("discord_unreachable") from None
        return Visit(actor_from(member), place_of(guild.id, channel))
