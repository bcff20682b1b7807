"""/roulette"""

from bot.core.actions import Leave, PlaceBets, Rebet, Undo
from bot.discord_ui.reply import Context
from bot.games.roulette.rules.parsing import names_bets
from bot.games.roulette.rules.rule_sets import RULE_SETS, Mode
from bot.games.roulette.rules.table import Clear, Double, Join, Spin
from cogs.base import AMOUNT_HELP, BUY_IN_HELP, ODDS_RULES_HELP, ROUNDS_HELP, RULES_HELP, GameCog
from cogs.declare import choices, command, completes, group


class RouletteCog(GameCog):
    game = "roulette"
    names_a_bet = staticmethod(names_bets)

    @group("roulette")
    async def roulette(self, ctx: Context) -> None:
        """Play roulette."""

    @command(
        roulette,
        buy_in=BUY_IN_HELP,
        mode="Take turns or share a spin, if this opens the table",
        rules=RULES_HELP,
    )
    @choices(mode=Mode, rules=RULE_SETS)
    async def join(
        self, ctx: Context, buy_in: str | None = None, mode: str | None = None, rules: str | None = None
    ) -> None:
        """Take a seat at this channel's roulette table."""
        await self.play(ctx, Join(buy_in, rules, Mode(mode) if mode else None))

    @command(roulette, amount=AMOUNT_HELP, on="One bet or several: red, 17, split 17-20, dozen 2")
    @completes(amount=GameCog.complete_amount, on=GameCog.complete_bet)
    async def bet(self, ctx: Context, amount: str, on: str) -> None:
        """Put chips on the felt."""
        await self.play(ctx, PlaceBets(amount, on))

    @command(roulette)
    async def spin(self, ctx: Context) -> None:
        """Spin the wheel, or at a shared table, call the spin."""
        await self.play(ctx, Spin())

    @command(roulette)
    async def undo(self, ctx: Context) -> None:
        """Take back your last bet command."""
        await self.play(ctx, Undo())

    @command(roulette)
    async def clear(self, ctx: Context) -> None:
        """Take back all your bets."""
        await self.play(ctx, Clear())

    @command(roulette)
    async def rebet(self, ctx: Context) -> None:
        """Make the bets of your last spin again."""
        await self.play(ctx, Rebet())

    @command(roulette)
    async def double(self, ctx: Context) -> None:
        """Double all the bets that you have down."""
        await self.play(ctx, Double())

    @command(roulette)
    async def leave(self, ctx: Context) -> None:
        """Leave the table."""
        await self.play(ctx, Leave())

    @command(roulette)
    async def table(self, ctx: Context) -> None:
        """Show the table and its players."""
        await self.show_table(ctx)

    @command(roulette)
    async def felt(self, ctx: Context) -> None:
        """Play at this table on a real layout, in your browser."""
        await self.felts.send(ctx, self.game)

    @command(roulette)
    async def rules(self, ctx: Context) -> None:
        """Show every bet, how to type it and what it pays."""
        await self.show_rules(ctx)

    @command(
        roulette,
        on="A bet, such as red, 17 or voisins. Leave it out to rank them all",
        rules=ODDS_RULES_HELP,
    )
    @choices(rules=RULE_SETS)
    @completes(on=GameCog.complete_subject)
    async def odds(self, ctx: Context, on: str | None = None, rules: str | None = None) -> None:
        """Show a bet's exact chance to win and its house edge."""
        await self.show_odds(ctx, on, rules)

    @command(roulette, on="A bet, such as red, 17 or voisins", rounds=ROUNDS_HELP, rules=ODDS_RULES_HELP)
    @choices(rules=RULE_SETS)
    @completes(on=GameCog.complete_subject)
    async def simulate(
        self, ctx: Context, on: str, rounds: str | None = None, rules: str | None = None
    ) -> None:
        """Play a bet a great many times, and chart it against its exact odds."""
        await self.show_simulation(ctx, on, rounds, rules)
