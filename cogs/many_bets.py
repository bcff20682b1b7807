"""What roulette and craps add to a game's commands: saved bets, and trying a betting system."""

from collections.abc import Sequence
from functools import partial

import discord
from discord.app_commands import Group

from bot.core.refusal import Refusal
from bot.discord_ui.controls import number
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import SlashCommand, Source, press_of
from bot.odds.systems import SYSTEMS
from bot.render.results import system_chart
from bot.service.commands import SaveBets, TrySystem
from bot.service.requests import Refused
from bot.text.odds import messages
from bot.text.odds.systems import trial_title
from bot.text.table.saved_bets import saving_message
from cogs.any_game import GameCog, subcommand
from cogs.declare import choices, completes


class ManyBetsCog(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.dispatcher.route(f"{self.game}-system", self._other_system)

    async def trial(self, source: Source, asked: TrySystem) -> Answer:
        outcome = await self.dispatcher.submit(source, asked)
        if isinstance(outcome, Refused):
            return outcome
        trial = outcome.value.trial
        chart = await self.chart(partial(system_chart, trial, trial_title(trial)))
        return [messages.system(outcome.value, chart, is_press=press_of(source) is not None)]

    async def _other_system(self, press: discord.Interaction, route: Sequence[str]) -> None:
        match route:
            case [index, stake, bankroll, goal, rounds, on] if number(index) < len(SYSTEMS):
                asked = TrySystem(self.game, SYSTEMS[number(index)], on, stake, bankroll, goal, rounds)
                await self.dispatcher.serve(press, self.trial(press, asked))
            case _:
                raise Refusal("unknown_button")


def save(group: Group) -> SlashCommand:
    async def run(cog: ManyBetsCog, source: Source, name: str) -> None:
        await cog.answer(source, SaveBets(cog.game, name), saving_message)

    description = "Save the bets that you have down, to make them again with /bet."
    return subcommand(group, "save", description, run, name="What to call them, in up to 24 characters")


def system(group: Group, examples: str) -> SlashCommand:
    @choices(name=SYSTEMS)
    @completes(on=GameCog.complete_subject)
    async def run(
        cog: ManyBetsCog,
        source: Source,
        name: str,
        on: str,
        stake: str | None = None,
        bankroll: str | None = None,
        goal: str | None = None,
        rounds: str | None = None,
    ) -> None:
        asked = TrySystem(cog.game, name, on, stake, bankroll, goal, rounds)
        await cog.dispatcher.serve(source, cog.trial(source, asked))

    return subcommand(
        group,
        "system",
        "See what a betting system really does, over 100,000 sessions.",
        run,
        name="The system",
        on=f"The bet, such as {examples}",
        stake="The first bet: 10 by default",
        bankroll="The chips to start with: 1,000 by default",
        goal="The chips at which to stop: twice the bankroll by default",
        rounds="The most bets in a session: 200 by default",
    )
