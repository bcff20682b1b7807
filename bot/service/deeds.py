"""Admin actions: each has a number, and records who, when and why."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.core.refusal import Refusal
from bot.service.accounts import player_for
from bot.service.reports import HOST, Caller, Member, Report
from bot.store import bulk
from bot.store.draft import Draft
from bot.store.records import Deed, Player
from bot.store.writer import Writer

LONGEST_REASON = 200

V = TypeVar("V")


class Kind(StrEnum):
    """The values are stored."""

    SET = "set"
    GIVE = "give"
    TAKE = "take"
    RESET = "reset"
    IMPORT = "import"
    UNDO = "undo"
    SEASON = "season"
    BAN = "ban"
    UNBAN = "unban"
    CLOSE = "close"
    SETTINGS = "settings"
    PAYOUT = "payout"


@dataclass(frozen=True)
class Done:
    """An admin action, with the people in it as they are after it."""

    guild_id: int
    deed: Deed
    admin: Player | None
    target: Player | None
    tables: tuple[Report, ...] = ()
    """Those that it changed."""
    old_log: int | None = None
    """The log channel that it did away with, which is told too."""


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
    admin = None if caller.member == HOST else await _account_of(draft, caller.member)
    number = draft.set_server(deeds=draft.server.deeds + 1).deeds
    logged = draft.house.log_channel is None
    return draft.put_deed(
        Deed(number, int(draft.now), admin, kind.value, caller.reason, logged=logged, **facts)
    )


async def _account_of(draft: Draft, admin: Member) -> int:
    """An admin who has never played gets an account, but no place on the leaderboard until they do."""
    if player := (await draft.find_players([admin.user_id])).get(admin.user_id):
        return player.account if player.name == admin.name else draft.amend(player, name=admin.name).account
    return draft.amend(await player_for(draft, admin), absent=1).account


async def done(draft: Draft, deed: Deed, tables: Iterable[Report] = ()) -> Done:
    admin, target = [
        await draft.player(account) if account else None for account in (deed.admin, deed.target)
    ]
    # The same action may have changed these players' wallets after it was done with their tables.
    reports = [replace(r, players=await draft.players(r.players)) for r in tables]
    return Done(draft.guild_id, deed, admin, target, tuple(reports))


class Journal:
    """Takes a server's admin actions one at a time, so that each finds the last one stored."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn(self, guild_id: int) -> asyncio.Lock:
        return self._locks.setdefault(guild_id, asyncio.Lock())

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
