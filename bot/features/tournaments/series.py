"""Which night follows one that has ended."""

from bot.core.settings import TIME_ZONE
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.queries import Stage, Tournament
from bot.features.tournaments.schedule import next_start
from bot.store.unit_of_work import UnitOfWork

MOST_EMPTY_NIGHTS = 3
"""A series ends when this many nights in a row have had too few entrants."""


def night_after(unit: UnitOfWork, ended: Tournament, why: Milestone) -> Tournament | None:
    """Return the series' next night, on the same terms, or None if there is to be none."""
    # Any other ending is the end of the series.
    empty_nights = {
        Milestone.FINISHED: 0,
        Milestone.NO_ROUND: 0,
        Milestone.MISSED: ended.empty_nights,
        Milestone.TOO_FEW: ended.empty_nights + 1,
    }.get(why, MOST_EMPTY_NIGHTS)
    goes_on = ended.organiser and empty_nights < MOST_EMPTY_NIGHTS and unit.settings.offers(ended.game)
    if not (goes_on and ended.repeat_days and ended.local_start):
        return None
    start = next_start(ended.local_start, ended.repeat_days, unit.settings[TIME_ZONE], unit.now)
    return ended._replace(
        id=unit.next_number(),
        created_at=int(unit.now),
        starts_at=start.at,
        local_start=start.local,
        empty_nights=empty_nights,
        stage=Stage.SIGN_UP.value,
        message_id=None,
        played=0,
        entrants=(),
    )
