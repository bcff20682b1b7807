"""Finding out who has left a server. Without the privileged members intent, the bot has to ask."""

import asyncio
from collections.abc import Collection

import discord
from cachetools import TTLCache

from bot.service.clock import Clock

_TRUSTED_SECONDS = 10 * 60
_PATIENCE_SECONDS = 2


class RollCall:
    def __init__(self, clock: Clock) -> None:
        self._present: TTLCache[tuple[int, int], bool] = TTLCache(50_000, _TRUSTED_SECONDS, clock.now)

    async def call(self, guild: discord.Guild | None, user_ids: Collection[int]) -> dict[int, str | None]:
        """Of up to 100 users, those not seen lately: their name, or None for one who has left or a bot."""
        unknown = [user for user in user_ids if guild and (guild.id, user) not in self._present]
        if guild is None or not unknown:
            return {}
        try:
            members = await asyncio.wait_for(
                guild.query_members(user_ids=unknown, limit=100, cache=False), _PATIENCE_SECONDS
            )
        except (TimeoutError, RuntimeError, OSError):
            return {}
        names = {member.id: member.display_name for member in members if not member.bot}
        self._present.update(dict.fromkeys(((guild.id, user) for user in names), True))
        return {user: names.get(user) for user in unknown}
