"""/casino. Discord wants a group's commands in one cog, so its parts are mixed together here."""

from cogs.admin.api import ApiCommands
from cogs.admin.files import FileCommands
from cogs.admin.settings import SettingsCommands
from cogs.admin.setup import SetupCommands
from cogs.admin.wallets import WalletCommands


class AdminCog(WalletCommands, SettingsCommands, FileCommands, SetupCommands, ApiCommands):
    pass
