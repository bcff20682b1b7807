"""Admin actions: each has a number, and records who, when and why."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.core.refusal import Refusal
from bot.service.reports import HOST, Caller, Report
from bot.service.timers import Timers
from bot.store import bulk
from bot.store.draft import Draft
from bot.store.records import Deed, Kind, Player
from bot.store.writer import Writer

LONGEST_REASON = 200

V = TypeVar("V")


@dataclass(frozen=True)
class Done:
    """An admin action, with the player that it was done to as they are after it."""

    guild_id: int
    deed: Deed
    target: Player | None
    tables: tuple[Report, ...] = ()
    """Those that it changed."""
    old_log: int | None = None
    """The log channel that it did away with, which is told too."""
    earlier_import: int | None = None
    """After the undoing of an import, the one before it that still stands."""


def check_reason(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"A reason is at most {LONGEST_REASON} characters. Shorten it.")
    return " ".join(reason.split())


async def begin(draft: Draft, caller: Caller, kind: Kind, **facts: Any) -> Deed:  # noqa: ANN401
    check_reason(caller.reason)
    if draft.server.sweeping:
        raise Refusal(
            f"Action #{draft.server.sweeping} is still going through the wallets. Try again in a moment."
        )
    admin_id = None if caller.member == HOST else caller.member.user_id
    number = draft.set_server(deeds=draft.server.deeds + 1).deeds
    logged = draft.house.log_channel is None
    return draft.put_deed(
        Deed(
            number,
            int(draft.now),
            admin_id,
            caller.member.name,
            kind.value,
            caller.reason,
            logged=logged,
            **facts,
        )
    )


async def is_archiving(draft: Draft) -> bool:
    """Whether a new season is still going through the wallets, so that the old standings may change."""
    deed = await draft.stored.deed(draft.guild_id, draft.server.sweeping) if draft.server.sweeping else None
    return deed is not None and deed.kind == Kind.SEASON


async def done(draft: Draft, deed: Deed, tables: Iterable[Report] = ()) -> Done:
    target = await draft.player(deed.target) if deed.target else None
    # The same action may have changed these players' wallets after it was done with their tables.
    reports = [replace(r, players=await draft.players(r.players)) for r in tables]
    return Done(draft.guild_id, deed, target, tuple(reports))


class Journal:
    """Takes a server's admin actions one at a time, so that each finds the last one stored."""

    def __init__(self, writer: Writer, timers: Timers) -> None:
        self._writer, self._timers = writer, timers
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, guild_id: int) -> AsyncIterator[None]:
        """A result that is waiting is paid first if it can be, so that no admin action voids it."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            await self._timers.draw_sealed(guild_id)
            yield

    async def submit(self, caller: Caller, decide: Callable[[Draft], Awaitable[V]]) -> V:
        async with self.turn(caller.guild_id):
            return await self._writer.submit(caller.guild_id, caller.action_id, decide)

    async def describe(self, guild_id: int, deeds: Iterable[Deed]) -> list[Done]:
        async def decide(draft: Draft) -> list[Done]:
            return [await done(draft, deed) for deed in deeds]

        return await self._writer.submit(guild_id, None, decide)

    async def mark_logged(self, guild_id: int, number: int) -> None:
        async def decide(draft: Draft) -> None:
            draft.run(bulk.mark_logged(guild_id, number))

        await self._writer.submit(guild_id, None, decide)
