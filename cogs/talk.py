"""/bet, which also takes a mention that is no command."""

from bot.discord_ui.command_names import misspelt_command
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source
from bot.discord_ui.suggestions import step_of
from bot.service.commands import Say
from bot.service.requests import Refused
from bot.service.tables.talk import NOT_UNDERSTOOD
from cogs.base import CasinoCog
from cogs.declare import command


class TalkCog(CasinoCog):
    @command(what="As you would say it: 25 on red, 12 each on the 6 and 8, same bet, spin")
    async def bet(self, source: Source, what: str) -> None:
        """Tell the dealer your bets, or make a call, in any game."""
        await self.dispatcher.serve(source, self._say(source, what))

    async def _say(self, source: Source, what: str) -> Answer:
        answer = await self.presenter.play(source, Say(what, step_of(source)))
        is_unread = isinstance(answer, Refused) and answer.code in NOT_UNDERSTOOD
        if is_unread and (slip := misspelt_command(source)):
            return Refused.of(slip)
        return answer
