"""What the cogs are given, and what the games' cogs share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice
from discord.ext import commands

from bot.core.actions import Command
from bot.core.machine import Pull
from bot.core.refusal import Refusal
from bot.discord_ui.actors import channel_of, member_of
from bot.discord_ui.blocked_channels import BlockedChannels
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.felt.links import FeltLinks
from bot.discord_ui.machine import controls as machine_controls
from bot.discord_ui.machine.presenter import MachinePresenter
from bot.discord_ui.reply import Context
from bot.discord_ui.suggestions import step_of
from bot.discord_ui.table import autocomplete
from bot.discord_ui.table.announcer import Announcer
from bot.discord_ui.table.buttons import TableButtons
from bot.discord_ui.table.painter import Painter
from bot.discord_ui.table.presenter import TablePresenter
from bot.discord_ui.table.request_budget import RequestBudget
from bot.discord_ui.table.sender import Sender
from bot.render.results import simulation_chart
from bot.service.casino import Casino
from bot.service.clock import Callback, Clock
from bot.service.commands import Play, ShowOdds, ShowTable, Simulate
from bot.service.requests import Refused
from bot.service.upkeep.recovery import see_through
from bot.service.views import TableView
from bot.service.workers.worker import Worker
from bot.text.formatting import ChipName
from bot.text.machine.words import MachineWords
from bot.text.message import Message
from bot.text.odds import messages as odds_messages
from bot.text.table.game_words import GameWords

AMOUNT_HELP = "Chips on each bet: 100, 1.5k, 25%, half, all or max"
BUY_IN_HELP = "The most that you bring to the table. Leave it out to play from your wallet"
ROUNDS_HELP = "How many times to make the bet: 1m by default, up to 100m"
ODDS_RULES_HELP = "The rule set. Leave it out for this table's"
RULES_HELP = "The rule set, if this opens the table"


@dataclass(frozen=True, kw_only=True)
class Wiring:
    bot: commands.Bot
    casino: Casino
    clock: Clock
    dispatcher: Dispatcher
    presenter: TablePresenter
    machines: MachinePresenter
    sender: Sender
    announcer: Announcer
    budget: RequestBudget
    blocked: BlockedChannels
    painter: Painter
    felts: FeltLinks
    charts: Worker
    api_url: str | None
    """Where other bots reach the HTTP API, if it is served."""


class CasinoCog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.casino, self.clock, self._charts = wiring.casino, wiring.clock, wiring.charts
        self.dispatcher, self.presenter, self.felts = wiring.dispatcher, wiring.presenter, wiring.felts
        self.machines, self.answer = wiring.machines, wiring.dispatcher.answer
        self.wiring, self.api_url = wiring, wiring.api_url

    @staticmethod
    def feature_arguments(bot: commands.Bot) -> dict[str, Any]:
        """Return what this cog's feature needs from Discord, as keyword arguments for it."""
        return {}

    async def see_through(self, work: Callback) -> None:
        """Do work that Discord asks for only once, and try again while the database fails."""
        await see_through(work, self.clock, lambda: self.casino.is_open)

    async def chart(self, draw: Callable[[], bytes]) -> bytes | None:
        """Draw in another process. If that is busy, the text says it all."""
        with suppress(Refusal):
            return await self._charts.run(draw)
        return None


class AnyGameCog(CasinoCog):
    """The commands that only look, which are the same at a table and at a machine."""

    game: str

    @property
    def words(self) -> GameWords:
        return self.presenter.words[self.game]

    async def show_rules(self, ctx: Context) -> None:
        def word(view: TableView, chips: ChipName) -> Message:
            return Message(odds_messages.payouts_differ(view), (self.words.rules(view, chips),), private=True)

        await self.answer(ctx, ShowTable(self.game), word)

    async def show_odds(self, ctx: Context, on: str | None, rules: str | None) -> None:
        await self.answer(ctx, ShowOdds(self.game, on, rules), odds_messages.odds)

    async def show_simulation(self, ctx: Context, on: str, rounds: str | None, rules: str | None) -> None:
        async def work() -> Answer:
            outcome = await self.dispatcher.submit(ctx, Simulate(self.game, on, rounds, rules))
            if isinstance(outcome, Refused):
                return outcome
            return [
                odds_messages.simulation(
                    outcome.value, await self.chart(partial(simulation_chart, outcome.value.run))
                )
            ]

        await self.dispatcher.serve(ctx, work())

    async def look(self, typing: discord.Interaction) -> TableView:
        channel = channel_of(typing)
        return await self.casino.table(channel.table(self.game), member_of(typing.user), channel.parent_id)


class GameCog(AnyGameCog):
    """For a game that is played at a table."""

    async def cog_load(self) -> None:
        self.dispatcher.route(
            self.game, TableButtons(self.words, self.dispatcher, self.presenter, self.felts)
        )

    async def play(self, ctx: Context, command: Command) -> None:
        play = Play(self.game, command, step_of(ctx, command))
        await self.dispatcher.serve(ctx, self.presenter.play(ctx, play))

    async def show_table(self, ctx: Context) -> None:
        await self.dispatcher.serve(ctx, self.presenter.show(ctx, self.game))

    async def complete_bet(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.bets(await self.look(typing), typed)

    async def complete_amount(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.amounts(await self.look(typing), typed, typing.namespace.on)

    async def complete_subject(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.subjects((await self.look(typing)).model(typing.namespace.rules), typed)


class MachineCog(AnyGameCog):
    """For a game that has no table."""

    @property
    def words(self) -> MachineWords:
        words = super().words
        assert isinstance(words, MachineWords)
        return words

    async def cog_load(self) -> None:
        buttons = machine_controls.MachineButtons(self.words, self.dispatcher, self.machines)
        self.dispatcher.route(self.game, buttons)

    async def pull(self, ctx: Context, amount: str) -> None:
        command = Pull(amount)
        play = Play(self.game, command, step_of(ctx, command))
        await self.dispatcher.serve(ctx, self.machines.play(ctx, self.words, play))

    async def show_machine(self, ctx: Context) -> None:
        await self.dispatcher.serve(ctx, self.machines.show(ctx, self.words))

    async def complete_amount(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return machine_controls.amounts(await self.look(typing), typed)
