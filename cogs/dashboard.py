"""The dashboard's way to Discord. It has no command: `/casino overview` gives its link."""

from pkgutil import resolve_name
from typing import Any

from discord.ext import commands

from bot.features.dashboard.discord_guilds import DiscordGuilds
from bot.installed import FEATURES
from cogs.base import CasinoCog


class DashboardCog(CasinoCog):
    @staticmethod
    def feature_arguments(bot: commands.Bot) -> dict[str, Any]:
        return {
            "guilds": DiscordGuilds(bot),
            "desks": [resolve_name(one.desk) for one in FEATURES if one.desk],
        }
