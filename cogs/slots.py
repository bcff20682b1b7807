"""/slots"""

from bot.discord_ui.reply import Context
from cogs.base import MachineCog
from cogs.declare import command, completes, group


class SlotsCog(MachineCog):
    game = "slots"

    @group("slots")
    async def slots(self, ctx: Context) -> None:
        """Play the slot machine."""

    @command(slots, amount="Your stake: 100, 1.5k, 25%, half, all or max")
    @completes(amount=MachineCog.complete_amount)
    async def spin(self, ctx: Context, amount: str) -> None:
        """Spin the reels."""
        await self.pull(ctx, amount)

    @command(slots)
    async def machine(self, ctx: Context) -> None:
        """Show your machine and the hash of your next spin, without spinning."""
        await self.show_machine(ctx)

    @command(slots)
    async def rules(self, ctx: Context) -> None:
        """Show what each line pays."""
        await self.show_rules(ctx)

    @command(slots)
    async def odds(self, ctx: Context) -> None:
        """Show a spin's exact chance to win and its house edge."""
        await self.show_odds(ctx, "spin", None)

    @command(slots, rounds="How many spins: 1m by default, up to 100m")
    async def simulate(self, ctx: Context, rounds: str | None = None) -> None:
        """Spin a great many times, and chart it against the exact odds."""
        await self.show_simulation(ctx, "spin", rounds, None)
