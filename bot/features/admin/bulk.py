"""Admin actions on many wallets.

Each one runs in small steps, so that bets go on meanwhile. Once begun it is always finished, even after a
restart.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.core.actions import Close
from bot.core.chips import Reason
from bot.core.parsing.amounts import parse_number
from bot.core.refusal import Refusal
from bot.features.admin import queries, undo
from bot.features.admin.commands import UndoAction
from bot.features.admin.gifts_back import with_trail
from bot.features.admin.reset import next_tables, reset_wallets
from bot.service.admin_log import begin, describe, finish
from bot.service.events import AdminActed
from bot.service.requests import Member, Request
from bot.service.rights import check_not_named, sparing_own_bets
from bot.service.services import Services
from bot.service.tables.voiding import call_off, void_bets
from bot.service.views import TableView
from bot.service.wallets.accounts import players_for, replace_wallet
from bot.store.engines.driver import Statement, StoreError
from bot.store.records import AdminAction, AdminKind
from bot.store.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class BulkActions:
    def __init__(self, services: Services) -> None:
        self._writer, self._log, self._engine = services.writer, services.admin_log, services.engine
        self._clock, self._size = services.clock, services.options.wallets_a_step

    async def reset(self, request: Request[Any], *, new_season: bool = False) -> AdminActed:
        """Void every bet and set every wallet to the starting chips.

        A new season also closes the tables, and archives the standings.
        """

        async def start(unit: UnitOfWork) -> AdminAction:
            chips, season = unit.settings.starting_chips, unit.server.season
            if new_season:
                action = await begin(unit, request, AdminKind.SEASON, amount=chips, season=season)
                unit.set_server(season=season + 1)
            else:
                action = await begin(unit, request, AdminKind.RESET, amount=chips)
            return action._replace(last_account=unit.server.serial)

        async with self._log.turn(request.guild_id):
            return await self._begin(request, start)

    async def undo(self, request: Request[Any], asked: UndoAction) -> AdminActed:
        """Reverse an action's transfers. With no number, undo the latest action that is not undone yet."""
        number = parse_number(asked.number)
        async with self._log.turn(request.guild_id):
            # No later action can have replaced the latest one's wallets.
            replaced_by = None if number is None else await undo.replacement(self._writer, request, number)
            acted = await self._begin(request, partial(undo.start, request, number, replaced_by))
            return await with_trail(self._writer, acted, acted.action.number)

    async def load(
        self, request: Request[Any], rows: Sequence[tuple[int, str, int] | tuple[int, str, int, int]]
    ) -> AdminActed:
        """Set balances from (user ID, name, balance) rows.

        A fourth value is how much of the balance was at stake when it was exported.
        The rows are all stored before the first is applied.
        """
        guild_id = request.guild_id
        check_not_named(request.actor, (row[0] for row in rows), "import_names_manager")

        async def stage(statement: Statement, unit: UnitOfWork) -> None:
            if unit.server.bulk_action:
                raise Refusal("bulk_action_running", number=unit.server.bulk_action)
            unit.run(statement)

        async with self._log.turn(guild_id):
            # Rows may be left from an import that stopped before it began.
            await self._writer.submit(guild_id, None, partial(stage, queries.unstage_import(guild_id, 2**62)))
            for first in range(0, len(rows), self._size * 8):
                statement = queries.stage_import(guild_id, first + 1, rows[first : first + self._size * 8])
                await self._writer.submit(guild_id, None, partial(stage, statement))
            return await self._begin(request, lambda unit: begin(unit, request, AdminKind.IMPORT))

    async def resume(self, guild_id: int) -> None:
        """Finish the action that a restart or a failed write cut short, if there is one."""

        async def find(unit: UnitOfWork) -> AdminActed | None:
            action = await unit.stored.admin_action(guild_id, unit.server.bulk_action or 0)
            return await describe(unit, action) if action else None

        async with self._log.turn(guild_id):
            try:
                so_far = await self._writer.submit(guild_id, None, find)
            except (StoreError, Refusal) as error:
                self._retry(guild_id, error)
            else:
                if so_far:
                    await self._finish(so_far)

    def _retry(self, guild_id: int, error: Exception) -> None:
        """Resume the action later. If the bot stops first, its next start does that."""
        log.warning("An admin action on server %s paused, and will be tried again: %s", guild_id, error)
        self._clock.call_at(self._clock.now() + RETRY_SECONDS, partial(self.resume, guild_id))

    async def _begin(
        self, request: Request[Any], start: Callable[[UnitOfWork], Awaitable[AdminAction]]
    ) -> AdminActed:
        async def decide(unit: UnitOfWork) -> AdminActed:
            async with sparing_own_bets(unit, request.actor, self._engine.features):
                return await self._step(unit, (await start(unit))._replace(cursor=0))

        return await self._finish(await self._writer.submit(request.guild_id, request.action_id, decide))

    async def _finish(self, so_far: AdminActed) -> AdminActed:
        while so_far.action.cursor is not None:
            try:
                step = partial(self._step, action=so_far.action)
                latest = await self._writer.submit(so_far.guild_id, None, step)
            except (StoreError, Refusal) as error:
                self._retry(so_far.guild_id, error)
                break
            so_far = replace(latest, tables=so_far.tables + latest.tables)
        return so_far

    async def _step(self, unit: UnitOfWork, action: AdminAction) -> AdminActed:
        unit.action_id = unit.action_id or f"admin:{action.number}:{action.cursor}:{len(unit.tables())}"
        tables: list[TableView] = []
        restored = 0
        if action.kind == AdminKind.IMPORT:
            keys = await self._import(unit, action)
        elif action.kind == AdminKind.UNDO:
            rows = await unit.stored.minted_by(unit.guild_id, action.amount, action.cursor or 0, self._size)
            action, tables = await undo.reverse(unit, self._engine, action, rows)
            keys = [row.transfer_id for row in rows]
            restored = await undo.restore_gifts(unit, action, self._size)
        else:
            keys, tables = await self._reset(unit, action)
        if action.kind != AdminKind.UNDO:
            action = action._replace(wallets=action.wallets + len(keys))
        has_more = self._size in (len(keys), restored) or _is_closing_tables(unit, action)
        action = action._replace(cursor=[action.cursor, *keys][-1] if has_more else None)
        unit.set_server(bulk_action=None if action.cursor is None else action.number)
        return await finish(unit, action, tables, earlier_import=await undo.earlier_import(unit, action))

    async def _import(self, unit: UnitOfWork, action: AdminAction) -> list[int]:
        rows = await queries.import_rows(unit.stored.driver, unit.guild_id, action.cursor or 0, self._size)
        members = [Member(user, name or f"user {user}") for _, user, name, *_ in rows]
        players = await players_for(unit, members)
        for player, (*_, balance, staked) in zip(players, rows, strict=True):
            # Exported stakes that are still in play here must not reach the wallet as well.
            replace_wallet(unit, player, balance - min(staked, player.staked), Reason.IMPORT, action.number)
        unit.run(queries.note_imported(unit.guild_id, action.number, [player.account for player in players]))
        unit.run(queries.unstage_import(unit.guild_id, rows[-1][0] if rows else 0))
        return [row[0] for row in rows]

    async def _reset(self, unit: UnitOfWork, action: AdminAction) -> tuple[list[int], list[TableView]]:
        # The first step voids the bets at a few tables. Each step voids those of the players whom it resets.
        tables = []
        if not action.cursor:
            tables = await call_off(unit, self._engine, None)
            keys = await next_tables(unit, action)
            if action.kind == AdminKind.SEASON:
                tables += [await self._engine.enforce(unit, key, Close()) for key in keys]
                unit.run(queries.end_buy_ins(unit.guild_id))
            else:
                tables += await void_bets(unit, self._engine, None, at=keys)
        if _is_closing_tables(unit, action):
            return [], tables
        players = await unit.players_after(action.cursor or 0, self._size)
        players = [p for p in players if action.last_account is None or p.account <= action.last_account]
        tables += await reset_wallets(unit, self._engine, action, players)
        return [player.account for player in players], tables


def _is_closing_tables(unit: UnitOfWork, action: AdminAction) -> bool:
    """A new season closes every table before it resets any wallet. None can open meanwhile."""
    return action.kind == AdminKind.SEASON and not action.cursor and bool(unit.tables())
