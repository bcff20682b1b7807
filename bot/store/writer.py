"""The one writer: it decides waiting actions in order and commits them as a batch, so nothing races."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.core.refusal import Refusal
from bot.store.draft import Draft
from bot.store.driver import Row, StoreError
from bot.store.memory import Memory
from bot.store.records import Changes

LARGEST_BATCH = 500

V = TypeVar("V")


class Repeated(Exception):
    """An action with this ID has been decided already, and nothing changed this time."""


@dataclass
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

    async def submit(
        self, guild_id: int, action_id: str | None, decide: Callable[[Draft], Awaitable[V]]
    ) -> V:
        """Run `decide` in its turn, and return its value once its changes are on disk.

        If it raises, its changes are dropped and the rest of its batch stands. A caller that is
        cancelled stops waiting, but never stops the action halfway.
        """
        if self._closed:
            raise Refusal("Croupier is restarting, and nothing was changed. Try again in a moment.")
        answer: asyncio.Future[V] = asyncio.get_running_loop().create_future()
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
            try:
                await self._commit(jobs)
            except Exception as error:  # noqa: BLE001 - each caller raises it again
                for job in jobs:
                    job.error = error
            for job in jobs:
                if job.answer.cancelled():
                    continue
                if job.error is None:
                    job.answer.set_result(job.value)
                else:
                    job.answer.set_exception(job.error)

    async def _commit(self, jobs: list[_Job]) -> None:
        batch = Changes()
        known = await self._database.known_actions([(j.guild_id, j.action_id) for j in jobs if j.action_id])
        for job in jobs:
            await self._decide(job, batch, known)
        if batch:
            await self._database.save(batch)
            self._memory.absorb(batch)
            self._committed(batch)

    async def _decide(self, job: _Job, batch: Changes, known: set[Row]) -> None:
        key = job.guild_id, job.action_id
        if key in known or key in batch.actions:
            job.error = Repeated(job.action_id)
            return
        server = batch.servers.get(job.guild_id) or await self._memory.server(job.guild_id)
        draft = Draft(self._memory, batch, server, job.guild_id, self._now())
        draft.action_id = job.action_id
        try:
            job.value = await job.decide(draft)
        except StoreError:
            raise
        except Exception as error:  # noqa: BLE001 - its caller raises it again
            job.error = error
            draft.discard()
            # An ID that the action gave itself, as a timer does, is needed again for its retry.
            draft.action_id = job.action_id
        # A refusal is remembered too: replayed later, the same bet might be taken with nobody to tell.
        if draft.action_id is not None:
            draft.changes.actions[job.guild_id, draft.action_id] = int(draft.now)
        batch.add(draft.changes)
