"""What the cogs are given, and what the games' cogs share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.app_commands import Choice
from discord.ext import commands

from bot.core.actions import Command
from bot.core.refusal import Refusal
from bot.discord_ui.actors import channel_of, member_of
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.felt.links import FeltLinks
from bot.discord_ui.reply import Context
from bot.discord_ui.suggestions import step_of
from bot.discord_ui.table import autocomplete
from bot.discord_ui.table.buttons import TableButtons
from bot.discord_ui.table.presenter import TablePresenter
from bot.render.results import simulation_chart
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.commands import Play, ShowOdds, ShowTable, Simulate
from bot.service.requests import Refused
from bot.service.views import TableView
from bot.service.workers.worker import Worker
from bot.text.formatting import ChipName
from bot.text.message import Message
from bot.text.odds import messages as odds_messages

AMOUNT_HELP = "Chips on each bet: 100, 1.5k, 25%, half, all or max"
BUY_IN_HELP = "The most that you bring to the table. Leave it out to play from your wallet"
ROUNDS_HELP = "How many times to make the bet: 1m by default, up to 100m"
ODDS_RULES_HELP = "The rule set. Leave it out for this table's"
RULES_HELP = "The rule set, if this opens the table"


@dataclass(frozen=True, kw_only=True)
class Wiring:
    casino: Casino
    clock: Clock
    dispatcher: Dispatcher
    presenter: TablePresenter
    felts: FeltLinks
    charts: Worker


class CasinoCog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.casino, self.clock, self._charts = wiring.casino, wiring.clock, wiring.charts
        self.dispatcher, self.presenter, self.felts = wiring.dispatcher, wiring.presenter, wiring.felts
        self.answer = wiring.dispatcher.answer

    async def chart(self, draw: Callable[[], bytes]) -> bytes | None:
        """Draw in another process. If that is busy, the text says it all."""
        with suppress(Refusal):
            return await self._charts.run(draw)
        return None


class GameCog(CasinoCog):
    game: str

    async def cog_load(self) -> None:
        self.words = self.presenter.words[self.game]
        self.dispatcher.route(
            self.game, TableButtons(self.words, self.dispatcher, self.presenter, self.felts)
        )

    async def play(self, ctx: Context, command: Command) -> None:
        await self.dispatcher.serve(ctx, self.presenter.play(ctx, Play(self.game, command, step_of(ctx))))

    async def show_table(self, ctx: Context) -> None:
        await self.dispatcher.serve(ctx, self.presenter.show(ctx, self.game))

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
        return await self.casino.table(channel_of(typing).table(self.game), member_of(typing.user))

    async def complete_bet(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.bets(await self.look(typing), typed)

    async def complete_amount(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.amounts(await self.look(typing), typed, typing.namespace.on)

    async def complete_subject(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return autocomplete.subjects((await self.look(typing)).model(typing.namespace.rules), typed)
