from bot.core.actions import Join, Leave, PlaceBets
from bot.discord_ui.reply import Source
from cogs import any_game
from cogs.any_game import GameCog
from cogs.declare import command, group


class HighCardCog(GameCog):
    game = "highcard"

    highcard = group("highcard", "Play high card.")

    @command(highcard, amount="How many chips")
    async def bet(self, source: Source, amount: str) -> None:
        """Bet, and get a card."""
        await self.play(source, PlaceBets(amount, "high card"))

    join = any_game.move(highcard, "join", Join(), "Take a seat.")
    leave = any_game.move(highcard, "leave", Leave(), "Leave the table.")
    table = any_game.table(highcard)
    rules = any_game.rules(highcard)
