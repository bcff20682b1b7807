"""/casino setup"""

from cogs.admin.base import AdminBase


class SetupCommands(AdminBase):
    pass
