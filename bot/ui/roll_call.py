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

    async def gone_from(self, guild: discord.Guild | None, user_ids: Collection[int]) -> set[int]:
        """Those of up to 100 users who are not members. If Discord does not say, all count as present."""
        unknown = [user for user in user_ids if guild and (guild.id, user) not in self._present]
        if guild is None or not unknown:
            return set()
        try:
            asking = guild.query_members(user_ids=unknown, limit=100, cache=False)
            present = {member.id for member in await asyncio.wait_for(asking, _PATIENCE_SECONDS)}
        except (TimeoutError, RuntimeError, OSError):
            return set()
        self._present.update(dict.fromkeys(((guild.id, user) for user in present), True))
        return set(unknown) - present
