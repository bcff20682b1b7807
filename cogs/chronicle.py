"""/leaderboard, /stats, /history and /verify"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.art.balance_chart import draw_balance
from bot.core.amounts import parse_number
from bot.core.refusal import Refusal
from bot.service.reports import Caller
from bot.ui import chronicle_notes, proof_notes
from bot.ui.callers import member_of
from bot.ui.controls import MOST_PAGES, number
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.base import CasinoCog
from cogs.declare import command


class ChronicleCog(CasinoCog):
    async def cog_load(self) -> None:
        self.desk.route("leaders", self._leaders_turned)
        self.desk.route("history", self._history_turned)

    @command(season="A past season's number")
    async def leaderboard(self, ctx: Context, season: str | None = None) -> None:
        """Show who has the most chips, and your rank."""

        async def work(caller: Caller) -> list[Note]:
            return [
                chronicle_notes.leaderboard(await self.standings(ctx.guild, caller, parse_number(season)))
            ]

        await self.desk.serve(ctx, work)

    @command(player="Whose results. Leave it out for your own")
    async def stats(self, ctx: Context, player: discord.Member | None = None) -> None:
        """Show a player's results and luck, with a chart."""

        async def work(caller: Caller) -> list[Note]:
            figures = await self.casino.chronicle.stats(
                caller.guild_id, member_of(player) if player else caller.member
            )
            chart = None
            with suppress(Refusal):  # The worker is busy, and the text says it all.
                if len(figures.trail) > 1:
                    chart = await self.casino.study.offload(partial(draw_balance, figures.trail))
            return [chronicle_notes.stats(figures, chart)]

        await self.desk.serve(ctx, work)

    @command()
    async def history(self, ctx: Context) -> None:
        """Show every move of your chips."""
        await self.desk.serve(ctx, partial(self._history, page=0))

    @command(round="The result's number. Leave it out for this channel's latest")
    async def verify(self, ctx: Context, round: str | None = None) -> None:  # noqa: A002
        """Check that a spin or throw was fair, step by step."""

        async def work(caller: Caller) -> list[Note]:
            return [proof_notes.proof(await self.casino.chronicle.proof(caller, parse_number(round)))]

        await self.desk.serve(ctx, work)

    async def _history(self, caller: Caller, page: int) -> list[Note]:
        return [chronicle_notes.history(await self.casino.chronicle.history(caller, page))]

    async def _history_turned(
        self, _: discord.Interaction, route: Sequence[str], caller: Caller
    ) -> list[Note]:
        return await self._history(caller, number(":".join(route), MOST_PAGES))

    async def _leaders_turned(
        self, press: discord.Interaction, route: Sequence[str], caller: Caller
    ) -> list[Note]:
        season, _, page = ":".join(route).partition(":")
        board = await self.standings(press.guild, caller, number(season), number(page))
        return [chronicle_notes.leaderboard(board)]
