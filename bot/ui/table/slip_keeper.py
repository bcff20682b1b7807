"""Keeping players' slips true when their bets are settled or voided."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.events import Ended, Played, Voided
from bot.core.refusal import Refusal
from bot.service.clock import Clock
from bot.service.reports import Member, Report
from bot.service.tables import Tables
from bot.store.driver import StoreError
from bot.store.records import Player
from bot.ui.notes import Note
from bot.ui.slips import Slips
from bot.ui.table.slip import slip_note, slip_owner
from bot.ui.views.base import GameView


class SlipKeeper:
    def __init__(self, slips: Slips, tables: Tables, views: Mapping[str, GameView], clock: Clock) -> None:
        self._slips, self._tables, self._views, self._clock = slips, tables, views, clock

    def follow(self, report: Report) -> None:
        if any(isinstance(event, Played | Ended | Voided) for event in report.events):
            self._clock.call_at(self._clock.now(), partial(self._refresh_all, report))

    async def _refresh_all(self, report: Report) -> None:
        await asyncio.gather(*(self._refresh(report, player) for player in report.players.values()))
        await self._slips.tidy()

    async def _refresh(self, report: Report, player: Player) -> None:
        acted = player.account == report.actor

        async def compose() -> Note:
            # Not from the report: the player may have bet again since.
            latest = await self._tables.look(report.place, Member(player.user_id, player.name))
            note = slip_note(latest, self._views[report.place.game])
            # Whoever brought the result about has its buttons below.
            return replace(note, rows=()) if acted or latest.table_id is None else note

        with suppress(StoreError, Refusal):
            await self._slips.refresh(slip_owner(report.place, player), compose, always=acted)
