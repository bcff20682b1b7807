"""/casino. Discord wants a group's commands in one cog, so its parts are mixed together here."""

from cogs.admin.files import FileCommands
from cogs.admin.settings import SettingsCommands
from cogs.admin.wallets import WalletCommands


class AdminCog(WalletCommands, SettingsCommands, FileCommands):
    pass
