"""What the dashboard reads from the service. Whoever calls this has checked the admin's rights."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from bot.core.bets import Choice
from bot.core.model import Model
from bot.features.dashboard import queries
from bot.odds.exact import Odds
from bot.service.services import Services
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

V = TypeVar("V")


class Books:
    def __init__(self, services: Services) -> None:
        self._writer, self._odds = services.writer, services.odds
        self.driver = services.reader.driver
        """The connection that only reads, so that no list holds up a bet."""

    async def players(self, guild_id: int, accounts: Iterable[int]) -> dict[int, Player]:
        """Return those of these accounts that exist."""
        return await queries.players(self.driver, guild_id, set(accounts))

    async def look(self, guild_id: int, read: Callable[[UnitOfWork], Awaitable[V]]) -> V:
        """Read in the writer's turn, for what is kept only in memory. Every bet waits for this."""
        return await self._writer.submit(guild_id, None, read)

    async def odds(self, questions: list[tuple[Model, Choice[Any]]]) -> list[Odds]:
        return await self._odds.solve(questions) if questions else []
