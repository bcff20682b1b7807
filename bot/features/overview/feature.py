"""Plugs the overview and the weekly report into the casino."""

from typing import Any

from bot.core.settings import GuildSettings
from bot.features.overview.commands import Overview, ShowOverview, checked_days
from bot.features.overview.survey import Survey
from bot.features.overview.weekly import WEEKLY_REPORT, WeeklyReports
from bot.service.feature import Feature
from bot.service.requests import Request
from bot.service.services import Services
from bot.store.totals import day_of
from bot.store.unit_of_work import UnitOfWork
from bot.text.refusals import sentences_in


def last_days(count: int, now: float) -> range:
    """Return the period of this many days that ends with today, or refuse the count."""
    return range(day_of(now) - checked_days(count) + 1, day_of(now) + 1)


class Overviews(Feature):
    sentences = sentences_in("bot.features.overview")
    declared_settings = (WEEKLY_REPORT,)

    def __init__(self, services: Services) -> None:
        self._writer, self._clock, self._survey = services.writer, services.clock, Survey(services)
        self.weekly = WeeklyReports(services, self._survey)
        services.handle(ShowOverview, self._show)

    async def _show(self, request: Request[Any], asked: ShowOverview) -> Overview:
        async def read(unit: UnitOfWork) -> GuildSettings:
            return unit.settings

        period = last_days(asked.days, self._clock.now())
        settings = await self._writer.submit(request.guild_id, None, read)
        return await self._survey.of(request.guild_id, period, settings)
