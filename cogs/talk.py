"""/bet"""

from cogs.base import CasinoCog


class TalkCog(CasinoCog):
    pass
