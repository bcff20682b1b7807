"""/blackjack"""

from bot.core.actions import Join, Leave, PlaceBets, Rebet, Undo
from bot.discord_ui.reply import Source
from bot.games.blackjack.rules.bets import MAIN_BET
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Clear, Deal, Decline, Insure
from bot.games.blackjack.words.controls import HINT_PAGE
from bot.games.blackjack.words.hint import hint_page
from bot.service.commands import ShowTable
from bot.service.views import TableView
from bot.text.formatting import ChipName
from bot.text.message import Message
from cogs import any_game
from cogs.any_game import BUY_IN_HELP, GameCog
from cogs.declare import command, group

_AMOUNTS = "100, 1.5k, 25%, half, all or max"


class BlackjackCog(GameCog):
    game = "blackjack"

    blackjack = group("blackjack", "Play blackjack.")

    @command(blackjack, buy_in=BUY_IN_HELP)
    async def join(self, source: Source, buy_in: str | None = None) -> None:
        """Take a seat at this channel's blackjack table."""
        await self.play(source, Join(buy_in))

    @command(blackjack, amount=f"Chips to stake: {_AMOUNTS}")
    async def bet(self, source: Source, amount: str) -> None:
        """Bet on your next hand."""
        await self.play(source, PlaceBets(amount, MAIN_BET))

    @command(blackjack, amount=f"Chips to stake first: {_AMOUNTS}")
    async def deal(self, source: Source, amount: str | None = None) -> None:
        """Call the deal."""
        await self.play(source, Deal(amount))

    hit = any_game.move(blackjack, "hit", Choose(Option.HIT), "Take a card.")
    stand = any_game.move(blackjack, "stand", Choose(Option.STAND), "Keep your hand as it is.")
    double = any_game.move(
        blackjack, "double", Choose(Option.DOUBLE), "Double your stake, for one more card."
    )
    split = any_game.move(blackjack, "split", Choose(Option.SPLIT), "Play a pair as two hands.")
    insure = any_game.move(
        blackjack, "insure", Insure(), "Under an ace, bet half your stake that the dealer has blackjack."
    )
    decline = any_game.move(blackjack, "decline", Decline(), "Go without insurance.")

    @command(blackjack)
    async def hint(self, source: Source) -> None:
        """Show what each move of your hand is worth, exactly."""

        def word(view: TableView, _chips: ChipName) -> Message:
            # `hint_page` refuses if the player has no move to make, which is clearer than an empty page.
            hint_page(view)
            return self.presenter.slip(view, HINT_PAGE)

        await self.answer(source, ShowTable(self.game), word)

    undo = any_game.move(blackjack, "undo", Undo(), "Take back your last bet command, before the deal.")
    clear = any_game.move(blackjack, "clear", Clear(), "Take back your bet, before the deal.")
    rebet = any_game.move(blackjack, "rebet", Rebet(), "Stake what you did on your last hand.")
    leave = any_game.move(blackjack, "leave", Leave(), "Leave the table. A hand in play stands.")
    table = any_game.table(blackjack)
    felt = any_game.felt(blackjack)
    rules = any_game.rules(blackjack, "Show the moves, and what pays what.")
    odds = any_game.odds_of(
        blackjack, None, "Show the exact house edge with best play, and that of insurance."
    )
    simulate = any_game.simulate_of(
        blackjack,
        MAIN_BET,
        "Deal a great many rounds with best play, and chart them against the exact edge.",
        rounds="How many rounds to deal: 1m by default, up to 100m",
    )
