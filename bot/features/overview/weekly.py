"""Which servers are owed a weekly report."""

from bot.core.marks import N_
from bot.core.parsing.durations import DAY
from bot.core.settings import GuildSettings, Setting, Takes
from bot.features.overview import queries
from bot.features.overview.commands import Overview
from bot.features.overview.survey import Survey
from bot.service.services import Services
from bot.store.totals import day_of
from bot.store.unit_of_work import UnitOfWork

WEEKLY_REPORT = Setting(
    "weekly_report",
    Takes.SWITCH,
    default=True,
    group=N_("Reports"),
    label=N_("Weekly report"),
    help=N_("Posts the week's overview in the log channel each Monday."),
)
_WEEK = 7
_A_MONDAY = 4
"""5 January 1970."""


def last_week(now: float) -> range:
    """Return the days of the latest whole week, from Monday to Sunday in UTC."""
    monday = day_of(now) - (day_of(now) - _A_MONDAY) % _WEEK
    return range(monday - _WEEK, monday)


def next_report_at(now: float) -> int:
    return (last_week(now).stop + _WEEK) * DAY


class WeeklyReports:
    def __init__(self, services: Services, survey: Survey) -> None:
        self._writer, self._reader, self._survey = services.writer, services.reader, survey

    async def unreported(self, week: range) -> list[int]:
        """Return this process's servers that have the bot, and whose week has not been claimed."""
        reported = await queries.reported_since(self._reader.driver, week[-1])
        servers = await self._reader.servers()
        return [guild for guild, _, removed_at in servers if removed_at is None and guild not in reported]

    async def claim(self, guild_id: int, week: range, settings: GuildSettings) -> Overview | None:
        """Return a week's report the first time that it is asked for, if there is one to post.

        The claim is on disk first, so no restart can post a week twice.
        """

        async def decide(unit: UnitOfWork) -> bool:
            if await queries.last_reported(unit.stored.driver, guild_id) >= week[-1]:
                return False
            unit.run(*queries.note_reported(guild_id, week[-1]))
            unit.commit_first = True
            return True

        if not settings[WEEKLY_REPORT]:
            return None
        overview = await self._survey.of(guild_id, week, settings)
        is_first = await self._writer.submit(guild_id, None, decide)
        return overview if is_first and not overview.is_quiet else None
