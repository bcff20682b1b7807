"""What the bot does unasked: daily backups, and deleting what is no longer needed."""

import asyncio
import logging
import threading
from collections.abc import Collection
from functools import partial
from pathlib import Path

from bot.core.parsing.durations import DAY, HOUR
from bot.core.refusal import Refusal
from bot.service.clock import Alarm, Clock
from bot.service.wallets.departures import ADMIN_NAMES_KEPT
from bot.service.wallets.directory import Directory
from bot.store import statements
from bot.store.engines.driver import Statement, StoreError
from bot.store.engines.location import Location
from bot.store.maintenance import backups
from bot.store.reader import Reader
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
ACTIONS_KEPT = 2 * DAY
"""Discord replays an event only to a session that resumes, and an admin's question lapses in minutes."""
_ROUNDS_EVERY = 6 * HOUR
_ROWS_A_STEP = 1_000
_UNSURE_SECONDS = 60
_DELETING = -1
"""This stands for a server's time of removal once its deletion has begun, and so must be finished."""


class Housekeeping:
    def __init__(
        self,
        writer: Writer,
        reader: Reader,
        clock: Clock,
        location: Location,
        directory: Directory,
        backups_kept: int,
    ) -> None:
        self._writer, self._reader, self._clock, self._location = writer, reader, clock, location
        self._alarm: Alarm | None = None
        self._directory, self._backups = directory, backups_kept
        self._stopped = threading.Event()

    def start(self) -> None:
        self._stopped.clear()
        self._alarm = self._clock.call_at(self._clock.now(), self._make_rounds)

    def stop(self) -> None:
        self._stopped.set()
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None

    async def set_removed(self, guild_id: int, *, removed: bool) -> None:
        async def decide(unit: UnitOfWork) -> None:
            since = unit.server.removed_at
            if (
                removed
                and since is None
                and await statements.has_rows(unit.stored.driver, "servers", guild_id)
            ):
                unit.set_server(removed_at=int(unit.now))
            elif not removed and since not in (None, _DELETING):
                unit.set_server(removed_at=None)

        await self._writer.submit(guild_id, None, decide)

    async def forget_deleted(self, guild_id: int, deleted: Collection[int]) -> None:
        """Take deleted roles and channels out of a server's settings, as no command can name them."""

        async def decide(unit: UnitOfWork) -> None:
            if (settings := unit.settings.without(deleted)) != unit.settings:
                unit.set_server(settings=settings)

        await self._writer.submit(guild_id, None, decide)

    async def out_of_date(self, present: Collection[int]) -> list[int]:
        """Return the servers that added or removed the bot while it was down."""
        servers = await self._reader.servers()
        return [
            guild_id
            for guild_id, _, removed_at in servers
            if (guild_id in present) == (removed_at is not None)
        ]

    async def _make_rounds(self) -> None:
        again = self._clock.now() + _ROUNDS_EVERY
        try:
            for guild_id, _, removed_at in await self._reader.servers():
                if removed_at is not None and removed_at + KEPT_AFTER_REMOVAL <= self._clock.now():
                    if not await self._purge(guild_id):
                        again = min(again, self._clock.now() + _UNSURE_SECONDS)
                elif removed_at is not None:
                    again = min(again, removed_at + KEPT_AFTER_REMOVAL)
            if self._backups and isinstance(self._location, Path):
                await asyncio.to_thread(
                    backups.daily, self._location, self._clock.now(), self._backups, self._stopped
                )
            if not self._stopped.is_set():
                await self._prune()
        except (StoreError, Refusal) as error:
            if not self._stopped.is_set():
                log.warning("Housekeeping failed, and will be tried again: %s", error)
        finally:
            if self._alarm:
                self._alarm = self._clock.call_at(again, self._make_rounds)

    async def _prune(self) -> None:
        """Delete action IDs that are too old to come again, expired rows, and erased admins' names."""
        now = self._clock.now()
        old_actions = int(now) - ADMIN_NAMES_KEPT

        async def forget(actions: list[tuple[int, str]], unit: UnitOfWork) -> None:
            unit.run(statements.forget_actions(actions))

        async def expire(unit: UnitOfWork) -> None:
            unit.run(*statements.forget_expired(unit.stored.driver.shards, now))
            unit.run(statements.forget_admins(unit.stored.driver.shards, old_actions))

        if await self._reader.has_rows_expired_by(now) or await self._reader.has_admins_to_forget(
            old_actions
        ):
            await self._writer.submit(0, None, expire)

        # From server 1, because what a process stores under 0 is its own to delete.
        after = 1, ""
        while not self._stopped.is_set() and (rows := await self._reader.actions_after(after, _ROWS_A_STEP)):
            after = rows[-1][:2]
            if old := [(guild_id, action) for guild_id, action, at in rows if at + ACTIONS_KEPT <= now]:
                await self._writer.submit(0, None, partial(forget, old))

    async def _purge(self, guild_id: int) -> bool:
        async def begin(unit: UnitOfWork) -> bool:
            if unit.server.removed_at is not None and self._directory.has_removed_the_bot(guild_id):
                unit.set_server(removed_at=_DELETING)
            return unit.server.removed_at == _DELETING

        async def delete(statement: Statement, unit: UnitOfWork) -> None:
            unit.run(statement)

        async def finish(unit: UnitOfWork) -> None:
            unit.run(*statements.delete_server(guild_id))
            unit.changes.purged.append(guild_id)

        if not await self._writer.submit(guild_id, None, begin):
            return False
        for table in statements.SERVER_TABLES.keys() - {"servers"}:
            while await statements.has_rows(self._reader.driver, table, guild_id):
                await self._writer.submit(
                    guild_id, None, partial(delete, statements.delete_some(table, guild_id, _ROWS_A_STEP))
                )
        await self._writer.submit(guild_id, None, finish)
        log.info("Deleted the data of server %s", guild_id)
        return True
