"""/casino api"""

from cogs.admin.base import AdminBase


class ApiCommands(AdminBase):
    pass
