"""Events and shop: a section from each feature that has a desk."""

from collections.abc import Sequence

from bot.features.dashboard.desk import Desk
from bot.features.dashboard.protocol import EventsPage, Query
from bot.features.dashboard.visit import Visit


async def page(visit: Visit, _query: Query, *, desks: Sequence[Desk]) -> EventsPage:
    return EventsPage([await desk.section(visit) for desk in desks])
