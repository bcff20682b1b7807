"""/verify"""

from bot.discord_ui.reply import Source
from bot.service.commands import Verify
from bot.text.proof import proof
from cogs.base import CasinoCog
from cogs.declare import command


class VerifyCog(CasinoCog):
    @command(round="The result's number. Leave it out for this channel's latest")
    async def verify(self, source: Source, round: str | None = None) -> None:  # noqa: A002
        """Check that a spin, throw or deal was fair, and see the bets that it settled."""
        await self.answer(
            source, Verify(round), lambda found, _: proof(found, self.presenter.words[found.played.game])
        )
