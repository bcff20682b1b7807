"""/casino overview, and the weekly report."""

from collections.abc import Sequence
from functools import partial

import discord
from discord.ext import commands

from bot.core.parsing.amounts import parse_number
from bot.discord_ui.actors import actor_of, channel_of, event_id_of
from bot.discord_ui.controls import number
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source, interaction_of
from bot.features.dashboard.commands import DASHBOARD, IssueDashboardLink
from bot.features.dashboard.words import link_button
from bot.features.overview import words
from bot.features.overview.chart import draw_overview
from bot.features.overview.commands import USUAL_DAYS, Overview, ShowOverview, checked_days
from bot.features.overview.reporter import Reporter
from bot.service.requests import Refused, Request
from bot.text.message import Row
from cogs.admin.base import AdminBase, admin
from cogs.base import Wiring
from cogs.declare import command


class OverviewCommands(AdminBase):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._reporter = Reporter(wiring.bot, wiring.casino, wiring.blocked, wiring.clock, self._chart_of)

    async def cog_load(self) -> None:
        await super().cog_load()
        self.dispatcher.route("overview", self._overview_pressed)

    @commands.Cog.listener("on_ready")
    async def start_reports(self) -> None:
        self._reporter.start()

    @command(admin, days="How many days to cover. By default, 7")
    async def overview(self, source: Source, days: str | None = None) -> None:
        """See where chips come from, who plays, and what deserves a look."""
        count = USUAL_DAYS if days is None else checked_days(parse_number(days) or 0)
        if interaction_of(source):
            await self.dispatcher.serve(source, self._overview(source, count))
        else:
            await self.dispatcher.say(source, words.offer_overview(count))

    async def _overview_pressed(self, press: discord.Interaction, route: Sequence[str]) -> None:
        await self.dispatcher.serve(press, self._overview(press, number(":".join(route))))

    async def _overview(self, source: Source, days: int) -> Answer:
        outcome = await self.dispatcher.submit(source, ShowOverview(days))
        if isinstance(outcome, Refused):
            return outcome
        rows = await self._way_to_dashboard(source)
        chart = await self._chart_of(outcome.value)
        return [words.overview(outcome.value, await self.dispatcher.chips(source), chart, rows)]

    async def _way_to_dashboard(self, source: Source) -> list[Row]:
        if not self.wiring.web_url:
            return []
        # The overview's own request has used the interaction's ID.
        request_id = f"{event_id_of(source)}.link"
        link = await self.casino.submit(
            Request(request_id, actor_of(source), channel_of(source), IssueDashboardLink())
        )
        return (
            [] if isinstance(link, Refused) else [[link_button(self.wiring.web_link(DASHBOARD, link.value))]]
        )

    async def _chart_of(self, overview: Overview) -> bytes | None:
        return await self.chart(partial(draw_overview, overview))
