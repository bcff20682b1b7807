"""/help"""

from bot.games.catalogue import GAMES
from bot.service.reports import Caller
from bot.ui.help_notes import guide
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.base import CasinoCog
from cogs.declare import choices, command


class HelpCog(CasinoCog):
    @command(game="Just this game")
    @choices(game=GAMES)
    async def help(self, ctx: Context, game: str | None = None) -> None:
        """Learn to play in a minute."""

        async def work(_: Caller) -> list[Note]:
            return [guide([view for name, view in self.host.views.items() if game in (None, name)])]

        await self.desk.serve(ctx, work)
