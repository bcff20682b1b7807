"""/slots"""

from bot.core.machine import Pull
from bot.discord_ui.reply import Source
from cogs import any_game
from cogs.any_game import MachineCog
from cogs.declare import command, completes, group


class SlotsCog(MachineCog):
    game = "slots"

    slots = group("slots", "Play the slot machine.")

    @command(slots, amount="Your stake: 100, 1.5k, 25%, half, all or max")
    @completes(amount=MachineCog.complete_amount)
    async def spin(self, source: Source, amount: str) -> None:
        """Spin the reels."""
        await self.play(source, Pull(amount))

    @command(slots)
    async def machine(self, source: Source) -> None:
        """Show your machine and the hash of your next spin, without spinning."""
        await self.dispatcher.serve(source, self.machines.show(source, self.words))

    rules = any_game.rules(slots, "Show what each line pays.")
    odds = any_game.odds_of(slots, "spin", "Show a spin's exact chance to win and its house edge.")
    simulate = any_game.simulate_of(
        slots,
        "spin",
        "Spin a great many times, and chart it against the exact odds.",
        rounds="How many spins: 1m by default, up to 100m",
    )
