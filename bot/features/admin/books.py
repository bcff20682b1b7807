"""An admin's audit of the books."""

from typing import NamedTuple

from bot.service.events import AdminActed
from bot.service.services import Services
from bot.store.maintenance.audit import Audit, audit

_LATEST_ACTIONS = 10


class AuditReport(NamedTuple):
    audit: Audit
    latest: list[AdminActed]


async def audit_books(services: Services, guild_id: int) -> AuditReport:
    with services.long_reads.take(guild_id):
        pots = [sql for feature in services.features for sql in feature.pots]
        [found] = await audit(services.location, guild_id, pots)
    return AuditReport(found, await services.admin_log.latest(guild_id, _LATEST_ACTIONS))
