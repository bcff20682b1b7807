"""Keeping players' slips true when their bets are settled or voided."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.events import Ended, Played, Voided
from bot.core.refusal import Refusal
from bot.discord_ui.table.slips import Slips
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.requests import Member
from bot.service.views import TableView
from bot.store.engines.driver import StoreError
from bot.store.records import Player
from bot.text.message import Message
from bot.text.table.game_words import GameWords
from bot.text.table.slip import slip_message, slip_owner

AT_ONCE = 5
"""Slips, so that a crowded table's do not hold up other tables."""


class SlipRefresher:
    def __init__(self, slips: Slips, casino: Casino, words: Mapping[str, GameWords], clock: Clock) -> None:
        self._slips, self._casino, self._words, self._clock = slips, casino, words, clock

    def follow(self, view: TableView) -> None:
        if any(isinstance(event, Played | Ended | Voided) for event in view.events):
            self._clock.call_at(self._clock.now(), partial(self._refresh_all, view))

    async def _refresh_all(self, view: TableView) -> None:
        players = list(view.players.values())
        for first in range(0, len(players), AT_ONCE):
            await asyncio.gather(
                *(self._refresh(view, player) for player in players[first : first + AT_ONCE])
            )
        await self._slips.tidy()

    async def _refresh(self, view: TableView, player: Player) -> None:
        acted = player.account == view.actor

        async def compose() -> Message:
            # Not from the result: the player may have bet again since.
            latest = await self._casino.table(view.key, Member(player.user_id, player.name))
            message = slip_message(latest, self._words[view.key.game])
            # Whoever brought the result about has its buttons below.
            return replace(message, rows=()) if acted or latest.table_id is None else message

        with suppress(StoreError, Refusal):
            await self._slips.refresh(slip_owner(view.key, player), compose, always=acted)
