"""The one writer: it decides waiting actions in order and commits them as a batch, so nothing races."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.core.refusal import Refusal
from bot.store.changes import Changes
from bot.store.draft import Draft
from bot.store.driver import Row
from bot.store.memory import Memory

log = logging.getLogger(__name__)

LARGEST_BATCH = 500
MOST_WAITING = 10_000

V = TypeVar("V")


class Repeated(Exception):
    """An action with this ID has been decided already, and nothing changed this time."""


@dataclass(slots=True)
class _Job:
    guild_id: int
    action_id: str | None
    decide: Callable[[Draft], Awaitable[Any]]
    answer: asyncio.Future[Any]
    value: object = None
    error: Exception | None = None


class Writer:
    def __init__(
        self,
        memory: Memory,
        now: Callable[[], float],
        committed: Callable[[Changes], None],
    ) -> None:
        self._database, self._memory = memory.database, memory
        self._now, self._committed = now, committed
        self._waiting: deque[_Job] = deque()
        self._task: asyncio.Task[None] | None = None
        self._closed = False
        self.trouble = ""
        """Why the latest batch failed, if it did."""

    async def submit(
        self, guild_id: int, action_id: str | None, decide: Callable[[Draft], Awaitable[V]]
    ) -> V:
        """Run `decide` in its turn, and return its value once its changes are on disk.

        If it raises, its changes are dropped and the rest of its batch stands. A caller that is
        cancelled stops waiting, but never stops the action halfway.
        """
        if self._closed:
            raise Refusal("Croupier is restarting, and nothing was changed. Try again in a moment.")
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("I have too much to do just now, so nothing was changed. Try again in a moment.")
        answer: asyncio.Future[V] = asyncio.Future()
        self._waiting.append(_Job(guild_id, action_id, decide, answer))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="croupier-writer")
        return await answer

    async def close(self) -> None:
        """Finish the actions in hand, and take no more."""
        self._closed = True
        if self._task is not None:
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            jobs = [self._waiting.popleft() for _ in range(min(len(self._waiting), LARGEST_BATCH))]
            batch = Changes()
            try:
                await self._decide_all(jobs, batch)
                if batch:
                    await self._database.save(batch)
                    self._memory.absorb(batch)
                    self._committed(batch)
                    self._note_trouble("")
            except Exception as error:  # noqa: BLE001 - each caller raises it again
                self._note_trouble(str(error) or repr(error))
                for job in jobs:
                    # One that was decided before stays decided, and must not be told otherwise.
                    job.error = job.error if isinstance(job.error, Repeated) else error
            _answer(jobs)

    def _note_trouble(self, trouble: str) -> None:
        if trouble and trouble != self.trouble:
            log.error("Bets are refused until this is mended: %s", trouble)
        elif self.trouble and not trouble:
            log.warning("The database works again, and play goes on")
        self.trouble = trouble

    async def _decide_all(self, jobs: list[_Job], batch: Changes) -> None:
        known = await self._database.known_actions([(j.guild_id, j.action_id) for j in jobs if j.action_id])
        now = self._now()
        for job in jobs:
            try:
                await self._decide(job, batch, known, now)
            except Exception as error:  # noqa: BLE001 - its caller raises it again
                job.error = error

    async def _decide(self, job: _Job, batch: Changes, known: set[Row], now: float) -> None:
        guild_id, memory = job.guild_id, self._memory
        key = guild_id, job.action_id
        if key in known or key in batch.actions:
            raise Repeated(job.action_id)
        if job.action_id is not None:
            # A refusal is remembered too: replayed later, the same bet might be taken with nobody to tell.
            batch.actions[guild_id, job.action_id] = int(now)
        server = (
            batch.servers.get(guild_id) or memory.cached_server(guild_id) or await memory.server(guild_id)
        )
        draft = Draft(memory, batch, server, guild_id, now)
        draft.action_id = job.action_id
        job.value = await job.decide(draft)
        # An ID that the action gave itself, as a timer does, is free for a retry if it has failed.
        if draft.action_id not in (None, job.action_id):
            batch.actions[guild_id, str(draft.action_id)] = int(now)
        batch.add(draft.changes)


def _answer(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.answer.cancelled():
            continue
        if job.error is None:
            job.answer.set_result(job.value)
        else:
            job.answer.set_exception(job.error)
