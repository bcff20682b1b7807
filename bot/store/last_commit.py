"""Finding out, after a lost connection, which of the latest commits the database has."""

import secrets
from collections.abc import Collection

from bot.store import statements
from bot.store.changes import Changes
from bot.store.database import Database

ActionKey = tuple[int, str]


class LastCommit:
    """Tells whether a batch was committed, by action IDs that only that batch stores."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tried: list[ActionKey] = []
        self._made: list[ActionKey] = []
        self._own_id = ""

    def trying(self, batch: Changes, given: Collection[ActionKey], now: float) -> None:
        """Note a batch that is about to be committed.

        `given` are the IDs of its players' actions. A timer's ID would not do: another process may reuse it.
        """
        if given and not batch.purged:
            self._tried = list(given)
            return
        batch.statements.append(statements.forget_actions([(0, self._own_id)]))
        self._own_id = f"batch:{secrets.token_hex(16)}"
        batch.actions[0, self._own_id] = int(now)
        self._tried = [(0, self._own_id)]

    def made(self) -> None:
        self._made = self._tried

    async def has_last_try(self) -> bool:
        return bool(self._tried) and await self._has(self._tried)

    async def has_lost_commits(self) -> bool:
        """Whether the database has gone back in time, as after a failover to a replica that lagged."""
        if await self.has_last_try():
            return False
        if self._made:
            return not await self._has(self._made)
        return await self._database.driver.was_replaced()

    def start_over(self) -> None:
        self._made = self._tried = []

    async def _has(self, ids: list[ActionKey]) -> bool:
        return len(await self._database.known_actions(ids)) == len(ids)
