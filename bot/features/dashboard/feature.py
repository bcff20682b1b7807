"""Plugs the dashboard into the casino."""

from collections.abc import Sequence
from typing import Any

from bot.features.dashboard.books import Books
from bot.features.dashboard.commands import IssueDashboardLink
from bot.features.dashboard.desk import Desk
from bot.features.dashboard.guilds import Guilds
from bot.features.dashboard.sessions import Sessions, end_all_of
from bot.service.feature import Feature
from bot.service.services import Services
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.text.refusals import sentences_in


class Dashboard(Feature):
    sentences = sentences_in("bot.features.dashboard")

    def __init__(self, services: Services, guilds: Guilds | None = None, desks: Sequence[Desk] = ()) -> None:
        self.guilds, self.desks = guilds or Guilds(), desks
        self.sessions, self.books = Sessions(services), Books(services)
        services.handle(IssueDashboardLink, self.sessions.issue_link)

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        sessions = await self.sessions.of_user(guild_id, user_id)
        found = [{"expires_at": int(session.expires_at)} for session in sessions]
        return {"dashboard_sessions": found} if found else {}

    async def erase(self, unit: UnitOfWork, user_id: int) -> None:
        end_all_of(unit, user_id)
