"""/casino. Discord wants a group's commands in one cog, so its parts are mixed together here."""

from discord.ext import commands

from bot.features.admin.log_channel import LogChannel
from cogs.admin.api import ApiCommands
from cogs.admin.files import FileCommands
from cogs.admin.overview import OverviewCommands
from cogs.admin.settings import SettingsCommands
from cogs.admin.setup import SetupCommands
from cogs.admin.wallets import WalletCommands
from cogs.base import Wiring


class AdminCog(WalletCommands, SettingsCommands, FileCommands, SetupCommands, ApiCommands, OverviewCommands):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._log_channel = LogChannel(
            wiring.bot, wiring.casino, wiring.blocked, wiring.clock, self.dispatcher.phrasebook
        )
        self.casino.subscribe(self._log_channel.on_event)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.see_through(self._log_channel.catch_up)
