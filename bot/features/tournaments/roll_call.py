"""Taking entrants who can no longer play off a tournament's table, so that no round waits for them."""

from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from bot.core.actions import Leave, Move
from bot.core.refusal import Refusal
from bot.service.clock import Clock
from bot.service.events import TableChanged
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.service.wallets.accounts import is_shut_out
from bot.service.wallets.directory import MOST_ASKED, Directory
from bot.store.engines.driver import StoreError
from bot.store.records import Player, TableKey
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

PAUSE_SECONDS = 30
"""The least time between two like roll calls at one table. Discord limits how often the bot may ask."""


class RollCall:
    """Asks Discord after the entrants whom a round waits for, since it does not say when a member leaves."""

    def __init__(self, writer: Writer, engine: TableEngine, directory: Directory, clock: Clock) -> None:
        self._writer, self._engine, self._directory, self._clock = writer, engine, directory, clock
        self._called: TTLCache[tuple[TableKey, bool], bool] = TTLCache(10_000, PAUSE_SECONDS, clock.now)

    def follow(self, changed: TableChanged) -> None:
        view = changed.view
        if not (view.table.contest and view.table_id):
            return
        seats = view.table.seats_in_play
        silent = [view.players[seat.account] for seat in seats if not seat.ready]
        is_called = len(silent) < len(seats)
        # A shooter waits without having called anything, so a round's end is a time to ask too.
        if silent and (is_called or view.rounds) and (view.key, is_called) not in self._called:
            self._called[view.key, is_called] = True
            self._clock.call_at(self._clock.now(), partial(self._call, view, silent))

    async def _call(self, view: TableView, silent: list[Player]) -> None:
        gone = [player for player in silent if is_shut_out(player, view.now)]
        # If Discord or the database does not answer, the round comes by its timer.
        with suppress(Refusal, StoreError):
            for first in range(0, len(silent), MOST_ASKED):
                asked = {player.user_id: player for player in silent[first : first + MOST_ASKED]}
                news = await self._directory.news_of(view.key.guild_id, asked, sure=True)
                gone += [asked[user_id] for user_id, name in news.items() if name is None]
            for player in gone:
                await self._writer.submit(view.key.guild_id, None, partial(self._excuse, view, player))

    async def _excuse(self, seen: TableView, player: Player, unit: UnitOfWork) -> TableView | None:
        table = unit.table(seen.key)
        if table is None or table.id != seen.table_id or table.state.seal:
            return None
        if not any(seat.account == player.account for seat in table.state.active_seats):
            return None
        unit.action_id = f"absent:{table.id}:{table.version}"
        left = await self._engine.act(unit, seen.key, Move(player.account, Leave()))
        return self._engine.conclude(unit, left)
