"""/craps"""

from collections.abc import Callable

import discord
from discord.app_commands import Choice

from bot.core.actions import Command, Leave, Rebet, Undo
from bot.discord_ui.reply import Source
from bot.discord_ui.table import autocomplete
from bot.games.craps.rules.parsing import names_bets
from bot.games.craps.rules.rule_sets import RULE_SETS
from bot.games.craps.rules.table import CallWorking, Join, PassDice, Press, Ready, Roll, TakeDown
from cogs import any_game, many_bets
from cogs.any_game import BUY_IN_HELP, RULES_HELP
from cogs.declare import choices, command, completes, group

_ON_HELD_BETS: dict[str, Callable[[str], Command]] = {
    "take-down": TakeDown,
    "press": lambda on: Press(on, "max"),
    "working": lambda on: CallWorking(on, None),
}
_WORKING = {"on": True, "off": False, "default": None}


class CrapsCog(many_bets.ManyBetsCog):
    game = "craps"
    names_a_bet = staticmethod(names_bets)

    async def complete_held(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        assert typing.command is not None
        return autocomplete.held(await self.look(typing), typed, _ON_HELD_BETS[typing.command.name])

    async def complete_raise(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        view, on = await self.look(typing), typing.namespace.on
        return autocomplete.amounts(view, typed, on, lambda amount, on: Press(on, amount))

    craps = group("craps", "Play craps.")

    @command(craps, buy_in=BUY_IN_HELP, shoot="False sits without throwing the dice", rules=RULES_HELP)
    @choices(rules=RULE_SETS)
    async def join(
        self, source: Source, buy_in: str | None = None, shoot: bool = True, rules: str | None = None
    ) -> None:
        """Take a seat at this channel's craps table."""
        await self.play(source, Join(buy_in, rules, shoot))

    bet = any_game.bet(craps, "Put chips on the layout.", "pass, odds, come, place 6, field")
    roll = any_game.move(craps, "roll", Roll(), "Throw the dice.")
    ready = any_game.move(craps, "ready", Ready(), "Say that the shooter need not wait for your bets.")
    undo = any_game.move(
        craps, "undo", Undo(), "Take back your last bet command, if no throw has come since."
    )

    @command(craps, on="The bet, or everything", amount="How much of it: 6, half. Leave it out for all")
    @completes(on=complete_held)
    async def take_down(self, source: Source, on: str, amount: str | None = None) -> None:
        """Take a bet down, whole or in part."""
        await self.play(source, TakeDown(on, amount))

    @command(craps, on="A bet that you have up", amount="How much to add. Leave it out to double the bet")
    @completes(on=complete_held, amount=complete_raise)
    async def press(self, source: Source, on: str, amount: str | None = None) -> None:
        """Raise a bet that is up."""
        await self.play(source, Press(on, amount))

    @command(
        craps, on="The bet, or everything", state="On plays even on a come-out; off neither wins nor loses"
    )
    @choices(state=_WORKING)
    @completes(on=complete_held)
    async def working(self, source: Source, on: str, state: str) -> None:
        """Call a bet on or off."""
        await self.play(source, CallWorking(on, _WORKING[state]))

    rebet = any_game.move(craps, "rebet", Rebet(), "Make again the bets that the last throw took down.")
    pass_dice = any_game.move(craps, "pass-dice", PassDice(), "Give up the dice.")
    leave = any_game.move(craps, "leave", Leave(), "Leave the table. Bets that are under way ride on.")
    table = any_game.table(craps)
    felt = any_game.felt(craps)
    rules = any_game.rules(craps)
    odds = any_game.odds(
        craps, RULE_SETS, "A bet, such as pass, place 6 or fire. Leave it out to rank them all"
    )
    simulate = any_game.simulate(craps, RULE_SETS, "A bet, such as pass, place 6 or fire")
    save = many_bets.save(craps)
    system = many_bets.system(craps, "pass or place 6")
