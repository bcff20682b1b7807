"""Admin actions: each has a number, and records who, when and why."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.core.refusal import Refusal
from bot.service.events import AdminActed, publish_tables
from bot.service.feature import Feature
from bot.service.requests import HOST, Request
from bot.service.rights import sparing_own_bets
from bot.service.tables.timers import Timers
from bot.service.views import TableView
from bot.store import statements
from bot.store.reader import Reader
from bot.store.records import AdminAction, AdminKind
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

V = TypeVar("V")

_LATEST_TRANSFERS = 3


async def begin(
    unit: UnitOfWork,
    request: Request[Any],
    kind: str,
    *,
    target: int | None = None,
    amount: int = 0,
    **facts: object,
) -> AdminAction:
    """Give an action the next number, and store it with its facts.

    `kind` is an `AdminKind`, or any word for a feature's own actions. Those also have the fact `code`, which
    names a sentence in the feature's TOML: `begin(unit, request, "shop", code="role_unlisted", role=7)`.
    That sentence gets the other facts, and `{admin}`. The fact `also` may list more codes with their facts.
    """
    if unit.server.bulk_action:
        raise Refusal("bulk_action_running", number=unit.server.bulk_action)
    admin_id = None if request.actor == HOST or request.actor.api_key else request.member.user_id
    number = unit.set_server(admin_actions=unit.server.admin_actions + 1).admin_actions
    logged = unit.settings.log_channel is None
    return unit.put_admin_action(
        AdminAction(
            number=number,
            at=int(unit.now),
            admin_id=admin_id,
            admin_name=request.member.name,
            kind=str(kind),
            reason=" ".join(request.reason.split()),
            logged=logged,
            target=target,
            amount=amount,
            detail=json.dumps(facts) if facts else "",
        )
    )


def facts_of(action: AdminAction) -> dict[str, Any]:
    """Return the facts that `begin` stored with an action."""
    return dict(json.loads(action.detail or "{}", strict=False))


async def is_archiving(unit: UnitOfWork) -> bool:
    """Return whether a new season is still resetting wallets, so that the old standings may change."""
    action = (
        await unit.stored.admin_action(unit.guild_id, unit.server.bulk_action)
        if unit.server.bulk_action
        else None
    )
    return action is not None and action.kind == AdminKind.SEASON


async def describe(unit: UnitOfWork, action: AdminAction) -> AdminActed:
    return AdminActed(unit.guild_id, action, await unit.player(action.target) if action.target else None)


async def finish(
    unit: UnitOfWork, action: AdminAction, tables: Iterable[TableView] = (), **more: int | None
) -> AdminActed:
    """Store an action as it now stands, and publish it with the tables that it changed."""
    acted = await describe(unit, unit.put_admin_action(action))
    acted = replace(acted, tables=await publish_tables(unit, tables), **more)  # type: ignore[arg-type]
    unit.events.append(acted)
    return acted


class AdminLog:
    """Takes a server's admin actions one at a time, so that each finds the last one stored."""

    def __init__(self, writer: Writer, reader: Reader, timers: Timers, features: Iterable[Feature]) -> None:
        self.features = features
        self._writer, self._reader, self._timers = writer, reader, timers
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, guild_id: int) -> AsyncIterator[None]:
        """Wait for the server's turn. Any result that is due is paid first, so that no action voids it."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            await self._timers.draw_sealed(guild_id)
            yield

    async def submit(self, request: Request[Any], decide: Callable[[UnitOfWork], Awaitable[V]]) -> V:
        async def decide_fairly(unit: UnitOfWork) -> V:
            async with sparing_own_bets(unit, request.actor, self.features):
                return await decide(unit)

        async with self.turn(request.guild_id):
            return await self._writer.submit(request.guild_id, request.action_id, decide_fairly)

    async def latest(self, guild_id: int, count: int) -> list[AdminActed]:
        """Return the newest actions. Few of the API's are included, as they would crowd out the rest."""
        actions = [
            *await self._reader.latest_actions(guild_id, count, by_the_api=False),
            *await self._reader.latest_actions(guild_id, _LATEST_TRANSFERS, by_the_api=True),
        ]
        newest = sorted(actions, key=lambda action: action.number, reverse=True)[:count]
        return [await self._describe(guild_id, action) for action in newest]

    async def unlogged(self) -> list[AdminActed]:
        """Return the actions that are still to be posted in their server's log channel."""
        return [await self._describe(*found) for found in await self._reader.unlogged_admin_actions()]

    async def mark_logged(self, guild_id: int, number: int) -> None:
        async def decide(unit: UnitOfWork) -> None:
            unit.run(statements.mark_logged(guild_id, number))

        await self._writer.submit(guild_id, None, decide)

    async def _describe(self, guild_id: int, action: AdminAction) -> AdminActed:
        return await self._writer.submit(guild_id, None, partial(describe, action=action))
