"""/blackjack"""

from bot.core.actions import Join, Leave, PlaceBets, Rebet, Undo
from bot.discord_ui.reply import Context
from bot.games.blackjack.rules.bets import MAIN_BET
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Clear, Deal, Decline, Insure
from bot.games.blackjack.words.controls import HINT_PAGE
from bot.games.blackjack.words.hint import hint_page
from bot.service.commands import ShowTable
from bot.service.views import TableView
from bot.text.formatting import ChipName
from bot.text.message import Message
from cogs.base import BUY_IN_HELP, GameCog
from cogs.declare import command, group

_AMOUNTS = "100, 1.5k, 25%, half, all or max"


class BlackjackCog(GameCog):
    game = "blackjack"

    @group("blackjack")
    async def blackjack(self, ctx: Context) -> None:
        """Play blackjack."""

    @command(blackjack, buy_in=BUY_IN_HELP)
    async def join(self, ctx: Context, buy_in: str | None = None) -> None:
        """Take a seat at this channel's blackjack table."""
        await self.play(ctx, Join(buy_in))

    @command(blackjack, amount=f"Chips to stake: {_AMOUNTS}")
    async def bet(self, ctx: Context, amount: str) -> None:
        """Bet on your next hand."""
        await self.play(ctx, PlaceBets(amount, MAIN_BET))

    @command(blackjack, amount=f"Chips to stake first: {_AMOUNTS}")
    async def deal(self, ctx: Context, amount: str | None = None) -> None:
        """Call the deal."""
        await self.play(ctx, Deal(amount))

    @command(blackjack)
    async def hit(self, ctx: Context) -> None:
        """Take a card."""
        await self.play(ctx, Choose(Option.HIT))

    @command(blackjack)
    async def stand(self, ctx: Context) -> None:
        """Keep your hand as it is."""
        await self.play(ctx, Choose(Option.STAND))

    @command(blackjack)
    async def double(self, ctx: Context) -> None:
        """Double your stake, for one more card."""
        await self.play(ctx, Choose(Option.DOUBLE))

    @command(blackjack)
    async def split(self, ctx: Context) -> None:
        """Play a pair as two hands."""
        await self.play(ctx, Choose(Option.SPLIT))

    @command(blackjack)
    async def insure(self, ctx: Context) -> None:
        """Under an ace, bet half your stake that the dealer has blackjack."""
        await self.play(ctx, Insure())

    @command(blackjack)
    async def decline(self, ctx: Context) -> None:
        """Go without insurance."""
        await self.play(ctx, Decline())

    @command(blackjack)
    async def hint(self, ctx: Context) -> None:
        """Show what each move of your hand is worth, exactly."""

        def word(view: TableView, _: ChipName) -> Message:
            # With no move to make, this refuses the command. The page would only say so.
            hint_page(view)
            return self.presenter.slip(view, HINT_PAGE)

        await self.answer(ctx, ShowTable(self.game), word)

    @command(blackjack)
    async def undo(self, ctx: Context) -> None:
        """Take back your last bet command, before the deal."""
        await self.play(ctx, Undo())

    @command(blackjack)
    async def clear(self, ctx: Context) -> None:
        """Take back your bet, before the deal."""
        await self.play(ctx, Clear())

    @command(blackjack)
    async def rebet(self, ctx: Context) -> None:
        """Stake what you did on your last hand."""
        await self.play(ctx, Rebet())

    @command(blackjack)
    async def leave(self, ctx: Context) -> None:
        """Leave the table. A hand in play stands."""
        await self.play(ctx, Leave())

    @command(blackjack)
    async def table(self, ctx: Context) -> None:
        """Show the table and its players."""
        await self.show_table(ctx)

    @command(blackjack)
    async def felt(self, ctx: Context) -> None:
        """Play at this table on a real layout, in your browser."""
        await self.felts.send(ctx, self.game)

    @command(blackjack)
    async def rules(self, ctx: Context) -> None:
        """Show the moves, and what pays what."""
        await self.show_rules(ctx)

    @command(blackjack)
    async def odds(self, ctx: Context) -> None:
        """Show the exact house edge with best play, and that of insurance."""
        await self.show_odds(ctx, None, None)

    @command(blackjack, rounds="How many rounds to deal: 1m by default, up to 100m")
    async def simulate(self, ctx: Context, rounds: str | None = None) -> None:
        """Deal a great many rounds with best play, and chart them against the exact edge."""
        await self.show_simulation(ctx, MAIN_BET, rounds, None)
