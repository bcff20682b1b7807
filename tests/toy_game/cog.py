from bot.core.actions import PlaceBets
from bot.discord_ui.reply import Context
from cogs.base import GameCog
from cogs.declare import command, group


class HighCardCog(GameCog):
    game = "highcard"

    @group("highcard")
    async def highcard(self, ctx: Context) -> None:
        """Play high card."""

    @command(highcard, amount="How many chips")
    async def bet(self, ctx: Context, amount: str) -> None:
        """Bet, and get a card."""
        await self.play(ctx, PlaceBets(amount, "high card"))
