"""Asking Discord whether a member may use a channel, as a felt brings no interaction that shows it."""

import asyncio

import discord
from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.discord_ui.actors import channel_at, member_of
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.discord_ui.table.request_budget import RequestBudget
from bot.service.clock import Clock
from bot.service.requests import Actor
from bot.service.wallets.sessions import Visit
from bot.service.workers.priority_queue import Priority

TRUSTED_SECONDS = 60
"""How long a member's roles are trusted, so that a page that reconnects costs no request."""


class DiscordGate:
    def __init__(self, client: discord.Client, budget: RequestBudget, clock: Clock) -> None:
        self._client, self._budget = client, budget
        self._members: TTLCache[tuple[int, int], discord.Member] = TTLCache(
            10_000, TRUSTED_SECONDS, clock.now
        )

    async def admit(self, guild_id: int, channel_id: int, user_id: int) -> Visit:
        """Return the member's visit, or refuse with `felt_no_access` or `discord_unreachable`."""
        guild = self._client.get_guild(guild_id)
        if guild is None and self._client.is_ready():
            raise Refusal("felt_no_access")
        if guild is None or guild.unavailable:
            raise Refusal("discord_unreachable")
        try:
            return await self._admit(guild, channel_id, user_id)
        except (discord.NotFound, discord.Forbidden, discord.ClientException):
            raise Refusal("felt_no_access") from None
        except SEND_FAILURES:
            raise Refusal("discord_unreachable") from None

    async def _admit(self, guild: discord.Guild, channel_id: int, user_id: int) -> Visit:
        if (member := self._members.get((guild.id, user_id))) is None:
            await self._turn()
            member = self._members[guild.id, user_id] = await guild.fetch_member(user_id)
        if (channel := guild.get_channel_or_thread(channel_id)) is None:
            await self._turn()
            channel = await guild.fetch_channel(channel_id)
        allowed = channel.permissions_for(member)
        # Whoever can see a table's card can press its buttons, unless they are timed out.
        if not allowed.view_channel or (member.is_timed_out() and not allowed.administrator):
            raise Refusal("felt_no_access")
        if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
            await self._turn()
            await channel.fetch_member(user_id)
        return Visit(
            Actor(member_of(member)), channel_at(guild.id, channel, channel.permissions_for(guild.me))
        )

    async def _turn(self) -> None:
        """Wait until a request fits within Discord's global limit."""
        due = asyncio.Event()

        async def release() -> None:
            due.set()

        self._budget.add(due, 1, release, Priority.LOW)
        await due.wait()
