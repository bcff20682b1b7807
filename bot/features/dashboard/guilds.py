"""What the dashboard must ask of Discord."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.service.requests import Actor, Channel


class Names(NamedTuple):
    """What things are called on a server, by their IDs."""

    server: str
    roles: Mapping[int, str]
    channels: Mapping[int, str]
    """The text channels that the viewer can see."""


class Guilds:
    """The servers on Discord. Any method may refuse with `dashboard_discord_silent`.

    This base class reaches no server, and is what a shell command has. `DiscordGuilds` overrides it.
    """

    async def look_up(self, guild_id: int, user_id: int) -> tuple[Actor, Names] | None:
        """Return a member with their rights, or None if they have left. This never comes from a cache."""
        raise Refusal("dashboard_discord_silent")

    def channel(self, guild_id: int, channel_id: int) -> Channel | None:
        """Return a channel or thread with what the bot may do there, or None if it is not there."""
        raise Refusal("dashboard_discord_silent")
