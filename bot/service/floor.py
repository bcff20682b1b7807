"""Taking one action to one table's game, and writing down the transition."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.actions import Action, Command
from bot.core.chips import TABLE
from bot.core.game import Game, Moment, Transition
from bot.core.receipts import receipts_of
from bot.core.table import Table
from bot.service.reports import Report
from bot.service.results import Results
from bot.store.draft import Draft
from bot.store.records import OpenTable, Place, Player, Round


class Floor:
    def __init__(self, games: Mapping[str, Game], results: Results) -> None:
        self.games, self._results = games, results

    async def survey(
        self, draft: Draft, place: Place, actor: Player | None = None, opener: Command | None = None
    ) -> Report:
        """The table as it stands, or the one that `opener` would open."""
        record = draft.table(place)
        table: Table[Any] = (
            record.state if record else self.games[place.game].open(draft.house, opener, draft.now)
        )
        players = {seat.account: await draft.player(seat.account) for seat in table.seats}
        if actor:
            players[actor.account] = actor
        return Report(
            place, record.id if record else None, table, players, draft.now, actor.account if actor else None
        )

    def apply(self, draft: Draft, before: Report, action: Action) -> Report:
        """Decide an action at a surveyed table, or raise its Refusal."""
        place = before.place
        funds = {account: player.balance for account, player in before.players.items()}
        moment = Moment(draft.now, funds, self._results.stream(place))
        transition = self.games[place.game].apply(before.table, action, moment)
        self._results.spend(place, len(transition.results))
        table_id = before.table_id or draft.next_number()
        rounds = tuple(
            draft.record(Round(table_id, place.game, played.label, receipts_of([played], transition.table)))
            for played in transition.results
        )
        players = _post(draft, table_id, transition, before.players)
        for seat in transition.table.active_seats if rounds else ():
            if before.is_learning(seat.account, self.games[place.game]):
                player = players[seat.account]
                players[seat.account] = draft.amend(player, lessons=player.lessons + 1)
        return replace(
            before,
            table_id=_save(draft, place, table_id, transition),
            table=transition.table,
            players=players,
            events=transition.events,
            refusal=transition.refusal,
            rounds=rounds,
        )


def _save(draft: Draft, place: Place, table_id: int, transition: Transition) -> int | None:
    if transition.deadline is None:
        draft.set_table(place, None)
        return None
    record = draft.table(place)
    version = record.version + 1 if record else 1
    draft.set_table(place, OpenTable(table_id, version, transition.deadline, transition.table))
    return table_id


def _post(
    draft: Draft, table_id: int, transition: Transition, before: Mapping[int, Player]
) -> dict[int, Player]:
    players = dict(before)
    for transfer in transition.transfers:
        source, target = (table_id if side == TABLE else side for side in (transfer.source, transfer.target))
        entered = replace(transfer, source=source, target=target)
        players[transfer.player] = draft.post(entered, players[transfer.player])
    return players
