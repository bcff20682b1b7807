"""Admin actions on many wallets.

Each goes in small steps between the tables' bets, and once begun, always ends.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.actions import Close
from bot.core.chips import Reason
from bot.core.refusal import Refusal
from bot.service import undoing
from bot.service.accounts import mint, players_for
from bot.service.admin import void
from bot.service.clock import Clock
from bot.service.deeds import Done, Journal, begin, done
from bot.service.floor import Floor
from bot.service.reports import Caller, Member, Report
from bot.store import bulk
from bot.store.draft import Draft
from bot.store.driver import Statement, StoreError
from bot.store.records import Deed, Kind
from bot.store.writer import Writer

log = logging.getLogger(__name__)

STEP = 250
"""Wallets a step. Bets at other tables wait for one step at most."""
RETRY_SECONDS = 30

Progress = Callable[[int], object]


class Sweeps:
    def __init__(self, writer: Writer, journal: Journal, floor: Floor, clock: Clock) -> None:
        self._writer, self._journal, self._floor, self._clock = writer, journal, floor, clock
        self.step = STEP

    async def reset(self, caller: Caller, *, new_season: bool = False) -> Done:
        """Void every bet and set every wallet to the starting chips.

        A new season also closes the tables, and archives the standings.
        """

        async def start(draft: Draft) -> Deed:
            kind, season = Kind.SEASON if new_season else Kind.RESET, draft.server.season
            deed = await begin(
                draft,
                caller,
                kind,
                amount=draft.house.starting_chips,
                detail=str(season) * new_season,
                last_account=draft.server.serial,
            )
            draft.set_server(season=season + new_season)
            return deed

        async with self._journal.turn(caller.guild_id):
            return await self._sweep(caller, start)

    async def undo(self, caller: Caller, number: int | None) -> Done:
        """Post the opposite of an action's transfers with the mint: by default, the latest's that stands."""
        async with self._journal.turn(caller.guild_id):
            # The latest that stands has nothing after it to replace its wallets.
            replaced_by = None if number is None else await undoing.replacement(self._writer, caller, number)
            undone = await self._sweep(caller, partial(undoing.start, caller, number, replaced_by))
            if undone.deed.detail == Kind.IMPORT and undone.deed.cursor is None:
                earlier = partial(undoing.earlier_import, undone.deed.amount)
                # The undo is made, so it must not look refused for want of a remark.
                with suppress(StoreError, Refusal):
                    return replace(
                        undone, earlier_import=await self._writer.submit(caller.guild_id, None, earlier)
                    )
            return undone

    async def load(
        self, caller: Caller, rows: Sequence[tuple[int, str, int]], progress: Progress = int
    ) -> Done:
        """Set balances from (user ID, name, balance) rows.

        They are all stored before the first is applied.
        """
        guild_id = caller.guild_id

        async def stage(statement: Statement, draft: Draft) -> None:
            if draft.server.sweeping:
                raise Refusal(
                    f"Action #{draft.server.sweeping} is still going through the wallets. Try again soon."
                )
            draft.run(statement)

        async with self._journal.turn(guild_id):
            # Rows may be left from an import that stopped before it began.
            await self._writer.submit(guild_id, None, partial(stage, bulk.unstage_import(guild_id, 2**62)))
            for first in range(0, len(rows), self.step * 8):
                statement = bulk.stage_import(guild_id, first + 1, rows[first : first + self.step * 8])
                await self._writer.submit(guild_id, None, partial(stage, statement))
            return await self._sweep(caller, lambda draft: begin(draft, caller, Kind.IMPORT), progress)

    async def resume(self, guild_id: int) -> None:
        """Finish the action that a restart or a failed write cut short, if there is one."""

        async def find(draft: Draft) -> Done | None:
            deed = await draft.stored.deed(guild_id, draft.server.sweeping or 0)
            return await done(draft, deed) if deed else None

        async with self._journal.turn(guild_id):
            try:
                so_far = await self._writer.submit(guild_id, None, find)
            except (StoreError, Refusal) as error:
                self._retry(guild_id, error)
            else:
                if so_far:
                    await self._finish(so_far, int)

    def _retry(self, guild_id: int, error: Exception) -> None:
        """If the bot is stopping, the retry never comes, and the next start takes the action up."""
        log.warning("An admin action on server %s paused, and will be tried again: %s", guild_id, error)
        self._clock.call_at(self._clock.now() + RETRY_SECONDS, partial(self.resume, guild_id))

    async def _sweep(
        self, caller: Caller, start: Callable[[Draft], Awaitable[Deed]], progress: Progress = int
    ) -> Done:
        async def decide(draft: Draft) -> Done:
            return await self._step(draft, (await start(draft))._replace(cursor=0))

        return await self._finish(
            await self._writer.submit(caller.guild_id, caller.action_id, decide), progress
        )

    async def _finish(self, so_far: Done, progress: Progress) -> Done:
        progress(so_far.deed.wallets)
        while so_far.deed.cursor is not None:
            try:
                latest = await self._writer.submit(
                    so_far.guild_id, None, partial(self._step, deed=so_far.deed)
                )
            except (StoreError, Refusal) as error:
                self._retry(so_far.guild_id, error)
                break
            progress(latest.deed.wallets - so_far.deed.wallets)
            so_far = replace(latest, tables=so_far.tables + latest.tables)
        return so_far

    async def _step(self, draft: Draft, deed: Deed) -> Done:
        draft.action_id = draft.action_id or f"admin:{deed.number}:{deed.cursor}"
        tables: list[Report] = []
        if deed.kind == Kind.IMPORT:
            keys = await self._import(draft, deed)
        elif deed.kind == Kind.UNDO:
            rows = await draft.stored.minted_by(draft.guild_id, deed.amount, deed.cursor or 0, self.step)
            deed, tables = await undoing.reverse(draft, self._floor, deed, rows)
            keys = [row.transfer_id for row in rows]
        else:
            keys, tables = await self._reset(draft, deed)
        deed = deed._replace(
            cursor=keys[-1] if len(keys) == self.step else None, wallets=deed.wallets + len(keys)
        )
        draft.set_server(sweeping=None if deed.cursor is None else deed.number)
        return await done(draft, draft.put_deed(deed), tables)

    async def _import(self, draft: Draft, deed: Deed) -> list[int]:
        rows = await draft.stored.import_rows(draft.guild_id, deed.cursor or 0, self.step)
        players = await players_for(
            draft, [Member(user, name or f"user {user}") for _, user, name, _ in rows]
        )
        for player, (*_, balance) in zip(players, rows, strict=True):
            mint(draft, player, balance - player.balance, Reason.IMPORT, deed.number)
        draft.run(bulk.note_imported(draft.guild_id, deed.number, [player.account for player in players]))
        draft.run(bulk.unstage_import(draft.guild_id, rows[-1][0] if rows else 0))
        return [row[0] for row in rows]

    async def _reset(self, draft: Draft, deed: Deed) -> tuple[list[int], list[Report]]:
        # All bets go at the first step. Later ones catch those made since by players not yet reached.
        tables = []
        if not deed.cursor and deed.kind == Kind.SEASON:
            tables = [await self._floor.enforce(draft, place, Close()) for place in draft.tables()]
            draft.run(bulk.end_buy_ins(draft.guild_id))
        elif not deed.cursor:
            tables = await void(draft, self._floor, None)
        players = await draft.players_after(deed.cursor or 0, self.step)
        players = [p for p in players if deed.last_account is None or p.account <= deed.last_account]
        if staking := {player.account for player in players if player.staked}:
            tables += await void(draft, self._floor, staking)
            players = [await draft.player(player.account) for player in players]
        linked = [player for player in players if player.user_id]
        if deed.kind == Kind.SEASON:
            draft.run(bulk.archive(draft.guild_id, int(deed.detail), linked))
        reason = Reason.SEASON if deed.kind == Kind.SEASON else Reason.RESET
        for player in linked:
            mint(draft, player, deed.amount - player.balance, reason, deed.number)
        return [player.account for player in players], tables
