"""What the cogs are given, and what the games' cogs share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import discord
from discord.app_commands import Choice
from discord.ext import commands

from bot.core.actions import Command
from bot.service.casino import Casino
from bot.service.chronicle import Leaderboard
from bot.service.clock import Clock
from bot.service.reports import Caller, Report
from bot.ui import study_notes
from bot.ui.admin_log import AdminLog
from bot.ui.callers import caller_of
from bot.ui.desk import Desk
from bot.ui.notes import Note
from bot.ui.reply import Context
from bot.ui.roll_call import RollCall
from bot.ui.suggestions import stamp_of
from bot.ui.table import completion
from bot.ui.table.host import TableHost
from cogs.presses import TablePresses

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
    host: TableHost
    admin_log: AdminLog
    roll_call: RollCall


class CasinoCog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.casino, self.desk, self.host = wiring.casino, wiring.desk, wiring.host

    def announce(self, reports: Iterable[Report]) -> None:
        """Tell tables what a command did to them, without holding up its answer."""
        for report in reports:
            self.wiring.clock.call_at(report.now, partial(self.host.announce, report))

    async def standings(
        self, guild: discord.Guild | None, caller: Caller, season: int | None, page: int = 0
    ) -> Leaderboard:
        return await self.casino.chronicle.leaderboard(
            caller, season, page, partial(self.wiring.roll_call.call, guild)
        )


class GameCog(CasinoCog):
    game: str

    async def cog_load(self) -> None:
        self.view = self.host.views[self.game]
        self.desk.route(self.game, TablePresses(self.game, self.casino, self.host))

    async def play(self, ctx: Context, command: Command) -> None:
        async def work(caller: Caller) -> list[Note]:
            report = await self.casino.tables.play(caller, self.game, command, stamp_of(ctx))
            return await self.host.answer(report)

        await self.desk.serve(ctx, work)

    async def show_table(self, ctx: Context) -> None:
        async def work(caller: Caller) -> list[Note]:
            report = await self.casino.tables.look(caller.place(self.game), caller.member)
            return [self.host.show(report, can_post=not caller.missing_permissions)]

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

    async def look(self, typing: discord.Interaction) -> Report:
        caller = caller_of(typing)
        return await self.casino.tables.look(caller.place(self.game), caller.member)

    async def complete_bet(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return completion.bets(await self.look(typing), self.view.game, typed)

    async def complete_amount(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        return completion.amounts(await self.look(typing), self.view.game, typed, typing.namespace.on)

    async def complete_subject(self, typing: discord.Interaction, typed: str) -> list[Choice[str]]:
        subject = await self.casino.study.subject(caller_of(typing).place(self.game), typing.namespace.rules)
        typed = completion.spelled_out(typed, subject.model)
        names = (
            choice.parts[0][0].name if len(choice.parts) == 1 else choice.name
            for choice in subject.model.catalogue()
        )
        return completion.choices(
            typed, ((name, "") for name in completion.matching(typed, dict.fromkeys(names)))
        )
