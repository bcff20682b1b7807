"""/craps"""

from collections.abc import Callable

import discord
from discord.app_commands import Choice

from bot.core.actions import Command, Leave, PlaceBets, Rebet, Undo
from bot.discord_ui.reply import Context
from bot.discord_ui.table import autocomplete
from bot.games.craps.rules.parsing import names_bets
from bot.games.craps.rules.rule_sets import RULE_SETS
from bot.games.craps.rules.table import CallWorking, Join, PassDice, Press, Ready, Roll, TakeDown
from cogs.base import AMOUNT_HELP, BUY_IN_HELP, ODDS_RULES_HELP, ROUNDS_HELP, RULES_HELP, GameCog
from cogs.declare import choices, command, completes, group

_ON_HELD_BETS: dict[str, Callable[[str], Command]] = {
    "take-down": TakeDown,
    "press": lambda on: Press(on, "max"),
    "working": lambda on: CallWorking(on, None),
}
_WORKING = {"on": True, "off": False, "default": None}


class CrapsCog(GameCog):
    game = "craps"
    names_a_bet = staticmethod(names_bets)

    async def complete_held(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        assert typing.command is not None
        return autocomplete.held(await self.look(typing), typed, _ON_HELD_BETS[typing.command.name])

    async def complete_raise(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        view, on = await self.look(typing), typing.namespace.on
        return autocomplete.amounts(view, typed, on, lambda amount, on: Press(on, amount))

    @group("craps")
    async def craps(self, ctx: Context) -> None:
        """Play craps."""

    @command(craps, buy_in=BUY_IN_HELP, shoot="False sits without throwing the dice", rules=RULES_HELP)
    @choices(rules=RULE_SETS)
    async def join(
        self, ctx: Context, buy_in: str | None = None, shoot: bool = True, rules: str | None = None
    ) -> None:
        """Take a seat at this channel's craps table."""
        await self.play(ctx, Join(buy_in, rules, shoot))

    @command(craps, amount=AMOUNT_HELP, on="One bet or several: pass, odds, come, place 6, field")
    @completes(amount=GameCog.complete_amount, on=GameCog.complete_bet)
    async def bet(self, ctx: Context, amount: str, on: str) -> None:
        """Put chips on the layout."""
        await self.play(ctx, PlaceBets(amount, on))

    @command(craps)
    async def roll(self, ctx: Context) -> None:
        """Throw the dice."""
        await self.play(ctx, Roll())

    @command(craps)
    async def ready(self, ctx: Context) -> None:
        """Say that the shooter need not wait for your bets."""
        await self.play(ctx, Ready())

    @command(craps)
    async def undo(self, ctx: Context) -> None:
        """Take back your last bet command, if no throw has come since."""
        await self.play(ctx, Undo())

    @command(craps, on="The bet, or everything", amount="How much of it: 6, half. Leave it out for all")
    @completes(on=complete_held)
    async def take_down(self, ctx: Context, on: str, amount: str | None = None) -> None:
        """Take a bet down, whole or in part."""
        await self.play(ctx, TakeDown(on, amount))

    @command(craps, on="A bet that you have up", amount="How much to add. Leave it out to double the bet")
    @completes(on=complete_held, amount=complete_raise)
    async def press(self, ctx: Context, on: str, amount: str | None = None) -> None:
        """Raise a bet that is up."""
        await self.play(ctx, Press(on, amount))

    @command(
        craps, on="The bet, or everything", state="On plays even on a come-out; off neither wins nor loses"
    )
    @choices(state=_WORKING)
    @completes(on=complete_held)
    async def working(self, ctx: Context, on: str, state: str) -> None:
        """Call a bet on or off."""
        await self.play(ctx, CallWorking(on, _WORKING[state]))

    @command(craps)
    async def rebet(self, ctx: Context) -> None:
        """Make again the bets that the last throw took down."""
        await self.play(ctx, Rebet())

    @command(craps)
    async def pass_dice(self, ctx: Context) -> None:
        """Give up the dice."""
        await self.play(ctx, PassDice())

    @command(craps)
    async def leave(self, ctx: Context) -> None:
        """Leave the table. Bets that are under way ride on."""
        await self.play(ctx, Leave())

    @command(craps)
    async def table(self, ctx: Context) -> None:
        """Show the table and its players."""
        await self.show_table(ctx)

    @command(craps)
    async def felt(self, ctx: Context) -> None:
        """Play at this table on a real layout, in your browser."""
        await self.felts.send(ctx, self.game)

    @command(craps)
    async def rules(self, ctx: Context) -> None:
        """Show every bet, how to type it and what it pays."""
        await self.show_rules(ctx)

    @command(
        craps,
        on="A bet, such as pass, place 6 or fire. Leave it out to rank them all",
        rules=ODDS_RULES_HELP,
    )
    @choices(rules=RULE_SETS)
    @completes(on=GameCog.complete_subject)
    async def odds(self, ctx: Context, on: str | None = None, rules: str | None = None) -> None:
        """Show a bet's exact chance to win and its house edge."""
        await self.show_odds(ctx, on, rules)

    @command(craps, on="A bet, such as pass, place 6 or fire", rounds=ROUNDS_HELP, rules=ODDS_RULES_HELP)
    @choices(rules=RULE_SETS)
    @completes(on=GameCog.complete_subject)
    async def simulate(
        self, ctx: Context, on: str, rounds: str | None = None, rules: str | None = None
    ) -> None:
        """Play a bet a great many times, and chart it against its exact odds."""
        await self.show_simulation(ctx, on, rounds, rules)
