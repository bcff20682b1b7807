"""What the cogs are given, and what the games' cogs share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.core.actions import Command
from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.reports import Caller, Stamp
from bot.ui import study_notes
from bot.ui.announcer import ChannelAnnouncer
from bot.ui.desk import STALE_BUTTON, Desk
from bot.ui.notes import Note
from bot.ui.reply import Context
from bot.ui.table_notes import action_notes, table_note
from bot.ui.views.base import GameView

AMOUNT_HELP = "Chips on each bet: 100, 1.5k, 25%, half, all or max"
BUY_IN_HELP = "The most that you bring to the table. Leave it out to play from your wallet"
ROUNDS_HELP = "How many times to make the bet: 1m by default, up to 100m"
STUDY_RULES_HELP = "The rule set. Leave it out for this table's"
RULES_HELP = "The rule set, if this opens the table"


@dataclass(frozen=True)
class Wiring:
    casino: Casino
    clock: Clock
    desk: Desk
    announcer: ChannelAnnouncer
    views: Mapping[str, GameView]


class CasinoCog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.casino, self.desk = wiring.casino, wiring.desk


class GameCog(CasinoCog):
    game: str

    async def cog_load(self) -> None:
        self.view = self.wiring.views[self.game]
        self.desk.route(self.game, self._pressed)

    async def play(self, ctx: Context, command: Command) -> None:
        await self.desk.serve(ctx, lambda caller: self._play(caller, command))

    async def show_table(self, ctx: Context) -> None:
        async def work(caller: Caller) -> list[Note]:
            return [table_note(await self.casino.tables.look(caller.place(self.game)), self.view)]

        await self.desk.serve(ctx, work)

    async def show_rules(self, ctx: Context) -> None:
        async def work(caller: Caller) -> list[Note]:
            report = await self.casino.tables.look(caller.place(self.game))
            differences = study_notes.payouts_differ(await self.casino.study.subject(report.place))
            return [Note(differences, (self.view.rules(report),), private=True)]

        await self.desk.serve(ctx, work)

    async def show_odds(self, ctx: Context, on: str | None, rules: str | None) -> None:
        async def work(caller: Caller) -> list[Note]:
            subject = await self.casino.study.subject(caller.place(self.game), rules)
            if on is None:
                return [study_notes.overview(subject, *await self.casino.study.overview(subject.model))]
            return [study_notes.odds(subject, await self.casino.study.odds(subject.model, on))]

        await self.desk.serve(ctx, work)

    async def show_simulation(self, ctx: Context, on: str, rounds: str | None, rules: str | None) -> None:
        async def work(caller: Caller) -> list[Note]:
            subject = await self.casino.study.subject(caller.place(self.game), rules)
            run, chart = await self.casino.study.simulate(caller.guild_id, subject.model, on, rounds)
            return [study_notes.simulation(subject, run, chart)]

        await self.desk.serve(ctx, work)

    async def _play(self, caller: Caller, command: Command, stamp: Stamp | None = None) -> list[Note]:
        return action_notes(await self.casino.tables.play(caller, self.game, command, stamp), self.view)

    async def _pressed(self, _: discord.Interaction, route: Sequence[str], caller: Caller) -> list[Note]:
        verb, *stamp = route
        if verb not in self.view.commands:
            raise Refusal(STALE_BUTTON)
        return await self._play(caller, self.view.commands[verb], Stamp(*map(int, stamp)) if stamp else None)
