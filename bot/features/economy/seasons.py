"""Ending a season."""

from contextlib import suppress
from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.features.admin.bulk import BulkActions
from bot.features.economy.leaderboards import Leaderboard, Leaderboards
from bot.service.admin_log import facts_of
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.store.engines.driver import StoreError


class SeasonEnded(NamedTuple):
    acted: AdminActed
    standings: Leaderboard | None
    """The final standings, or None while the wallets are still being counted."""


class Seasons:
    def __init__(self, bulk: BulkActions, leaderboards: Leaderboards) -> None:
        self._bulk, self._leaderboards = bulk, leaderboards

    async def end(self, request: Request[Any], *, check_members: bool) -> SeasonEnded:
        if check_members:
            await self._leaderboards.hide_departed(request.guild_id)
        acted, standings = await self._bulk.reset(request, new_season=True), None
        # The season has ended. A failure to read its winners must not make it look refused.
        with suppress(StoreError, Refusal):
            standings = await self._leaderboards.page(request, facts_of(acted.action)["season"], 0)
        return SeasonEnded(acted, standings)
