"""/help"""

from bot.discord_ui.actors import actor_of, channel_of
from bot.discord_ui.reply import Source
from bot.features.admin.words.setup import start_button
from bot.service.access import check_offered
from bot.text.guide import guide
from cogs.base import CasinoCog
from cogs.declare import command, offer


class HelpCog(CasinoCog):
    async def cog_load(self) -> None:
        offer(self.help, game=self.casino.games)

    @command(game="Just this game")
    async def help(self, source: Source, game: str | None = None) -> None:
        """Learn to play in a minute."""
        settings = await self.casino.settings_of(channel_of(source).guild_id)
        if game:
            check_offered(settings, game)
        games = [words for name, words in self.presenter.words.items() if game in (None, name)]
        others = sorted({one.name for one in self.wiring.bot.tree.get_commands()} - set(self.casino.games))
        buttons = [start_button()] if actor_of(source).manages_server else []
        await self.dispatcher.say(source, guide(games, settings, others, buttons))
