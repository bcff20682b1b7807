"""Keeping players' slips true when their bets change."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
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
"""How many slips are edited at once, so that a crowded table does not hold up the others."""


class SlipRefresher:
    def __init__(self, slips: Slips, casino: Casino, words: Mapping[str, GameWords], clock: Clock) -> None:
        self._slips, self._casino, self._words, self._clock = slips, casino, words, clock

    def follow(self, view: TableView, *, answered: bool = False) -> None:
        """Refresh the slips that a change outdates. The actor's is skipped if it has just `answered` them."""
        for_all = any(isinstance(event, Played | Ended | Voided) for event in view.events)
        for_all |= self._words[view.key.game].turn_began(view)
        accounts = view.players if for_all else filter(None, [view.actor])
        players = [view.players[account] for account in accounts if not (answered and account == view.actor)]
        if players:
            self._clock.call_at(self._clock.now(), partial(self._refresh_all, view, players))

    async def _refresh_all(self, view: TableView, players: list[Player]) -> None:
        for first in range(0, len(players), AT_ONCE):
            await asyncio.gather(
                *(self._refresh(view, player) for player in players[first : first + AT_ONCE])
            )

    async def _refresh(self, view: TableView, player: Player) -> None:
        acted = player.account == view.actor

        async def compose(page: str | None) -> Message:
            # Not from the result: the player may have bet again since.
            latest = await self._casino.table(view.key, Member(player.user_id, player.name))
            # Whoever spins or rolls wants to watch, so their page closes.
            return slip_message(latest, self._words[view.key.game], None if acted and view.rounds else page)

        with suppress(StoreError, Refusal):
            await self._slips.refresh(slip_owner(view.key, player), compose, always=acted)
