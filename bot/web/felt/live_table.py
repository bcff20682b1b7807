"""One table, and the pages that are watching it."""

from collections import ChainMap
from collections.abc import Mapping

import orjson

from bot.core.copying import replace
from bot.service.clock import Clock
from bot.service.views import TableView
from bot.store.records import Player
from bot.text.refusals import Phrasebook
from bot.web.felt.game import GameFelt
from bot.web.felt.messages import layout_of, table_shown, you
from bot.web.felt.protocol import Countdown
from bot.web.felt.viewer import Viewer


class LiveTable:
    """A watched table. No method yields to the event loop, so all pages get changes in the same order."""

    def __init__(self, felt: GameFelt, phrasebook: Phrasebook, clock: Clock) -> None:
        self._felt, self._phrasebook, self._clock = felt, phrasebook, clock
        self.viewers: set[Viewer] = set()
        self.view: TableView | None = None
        """The view that the pages were last sent. It is an onlooker's, with no actor."""
        self.latest_round: int | None = None
        """The number of the last result that came while a page was watching."""
        self._countdowns: Mapping[int, Countdown] = {}

    async def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        if view := self.view:
            await viewer.connection.send(layout_of(self._felt, view.table.rules).message)
            await viewer.connection.send(table_shown(self._felt, view, self._clock.now()))
            await self.update(viewer)

    async def show(self, view: TableView, cause: str | None = None) -> None:
        """Send a change to everyone, and a new `You` message to each viewer whom it affects."""
        before, self.view = self.view, view
        if view.rounds:
            self.latest_round = view.rounds[-1].number
        is_running = view.table_id and not view.table.seal
        timed = self._countdowns
        self._countdowns = self._felt.own_countdowns(view.table) if is_running else {}
        if before is None or before.table.rules != view.table.rules:
            await self._broadcast(layout_of(self._felt, view.table.rules).message)
        shown = table_shown(self._felt, view, self._clock.now(), before, cause)
        await self._broadcast(orjson.dumps(shown))
        affects_all = before is None or self._stage(before) != self._stage(view)
        changed = {*(seat.number for seat in shown.seats), *(shown.gone or ())}
        # A seat may have gone from one player to another.
        seats = (*view.table.seats, *(before.table.seats if before else ()))
        accounts = {seat.account for seat in seats if seat.number in changed}
        accounts |= {account for account, _ in timed.items() ^ self._countdowns.items()}
        for viewer in self.viewers:
            if affects_all or viewer.player.account in accounts:
                viewer.player = view.players.get(viewer.player.account, viewer.player)
                await self.update(viewer)

    async def show_players(self, players: Mapping[int, Player]) -> None:
        """Show, in one message, what has changed elsewhere for the players who have seats here."""
        if view := self.view:
            seated = {account: players[account] for account in players if account in view.players}
            if any(view.players[account] != player for account, player in seated.items()):
                await self.show(replace(view, players={**view.players, **seated}, events=(), rounds=()))

    async def update(self, viewer: Viewer) -> None:
        """Send a viewer their `You` message."""
        if view := self.view:
            account = viewer.player.account
            table = view.table if view.table_id else replace(view.table, seats=(), contest=None)
            players = ChainMap({account: viewer.player}, view.players)  # type: ignore[arg-type]
            own = replace(view, table=table, actor=account, players=players)
            countdown = self._countdowns.get(account)
            await viewer.connection.send(you(self._felt, own, countdown, self._phrasebook))

    async def _broadcast(self, message: bytes) -> None:
        for viewer in self.viewers:
            await viewer.connection.send(message)

    def _stage(self, view: TableView) -> object:
        return view.table_id, view.settings, self._felt.stage(view.table)
