"""Finding out who has left a server. Without the privileged members intent, the bot has to ask."""

import asyncio
from collections.abc import Collection

import discord
from cachetools import TTLCache

from bot.service.clock import Clock

_TRUSTED_SECONDS = 10 * 60
_PATIENCE_SECONDS = 2
_LONGEST_WAIT_SECONDS = 10


class Unanswered(Exception):
    """Discord did not say who is in the server."""


class RollCall:
    def __init__(self, clock: Clock) -> None:
        self._present: TTLCache[tuple[int, int], bool] = TTLCache(50_000, _TRUSTED_SECONDS, clock.now)

    async def call(self, guild: discord.Guild | None, user_ids: Collection[int]) -> dict[int, str | None]:
        """Of up to 100 users, those not seen lately: their name, or None for one who has left or a bot."""
        unknown = [user for user in user_ids if guild and (guild.id, user) not in self._present]
        try:
            return await self._ask(guild, unknown, _PATIENCE_SECONDS)
        except Unanswered:
            return {}

    async def insist(self, guild: discord.Guild | None, user_ids: Collection[int]) -> dict[int, str | None]:
        """As `call`, but about all of them, however lately seen. Raises Unanswered."""
        return await self._ask(guild, list(user_ids), _LONGEST_WAIT_SECONDS)

    async def _ask(
        self, guild: discord.Guild | None, user_ids: list[int], patience: float
    ) -> dict[int, str | None]:
        if guild is None:
            raise Unanswered
        if not user_ids:
            return {}
        try:
            query = guild.query_members(user_ids=user_ids, limit=100, cache=False)
            members = await asyncio.wait_for(query, patience)
        except (TimeoutError, RuntimeError, OSError) as error:
            raise Unanswered from error
        names = {member.id: member.display_name for member in members if not member.bot}
        self._present.update(dict.fromkeys(((guild.id, user) for user in names), True))
        return {user: names.get(user) for user in user_ids}
