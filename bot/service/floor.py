"""Taking one action to one table's game, and writing down the transition."""

from collections.abc import Mapping

from bot.core.actions import Action, Command, Move
from bot.core.chips import TABLE, Transfer
from bot.core.copying import changed
from bot.core.game import Game, Moment, Transition
from bot.core.receipts import receipts_of
from bot.service.fairness import fair_stream, hash_of
from bot.service.reports import Report
from bot.service.results import Results
from bot.service.tallies import tally
from bot.store.draft import Draft
from bot.store.records import OpenTable, Place, Player, Round

MOST_INPUTS = 2_000
"""A result takes in this many of the latest interactions, which bounds what a table stores."""


class Floor:
    def __init__(self, games: Mapping[str, Game], results: Results) -> None:
        self.games, self._results = games, results

    async def survey(
        self, draft: Draft, place: Place, actor: Player | None = None, opener: Command | None = None
    ) -> Report:
        """The table as it stands, or the one that `opener` would open."""
        record = draft.table(place)
        table = record.state if record else self.games[place.game].open(draft.house, opener, draft.now)
        players = await draft.players(seat.account for seat in table.seats)
        if actor:
            players[actor.account] = actor
        return Report(
            place=place,
            table_id=record.id if record else None,
            table=table,
            house=draft.house,
            players=players,
            now=draft.now,
            seed_hash=hash_of(record.seed) if record else "",
            actor=actor.account if actor else None,
        )

    async def act(self, draft: Draft, place: Place, action: Action) -> Report:
        return self.apply(draft, await self.survey(draft, place), action)

    def apply(self, draft: Draft, before: Report, action: Action) -> Report:
        """Decide an action at a surveyed table, or raise its Refusal."""
        place, game, record = before.place, self.games[before.place.game], draft.table(before.place)
        seed, earlier = (record.seed, record.inputs) if record else (self._results.new_seed(), ())
        # The action that opens a table comes before any hash is shown, so it proves nothing.
        counts = record is not None and isinstance(action, Move)
        inputs = (*earlier, str(draft.action_id))[-MOST_INPUTS:] if counts else earlier
        funds = {account: player.balance for account, player in before.players.items()}
        stream = self._results.stream(place, fair_stream(seed, inputs))
        transition = game.apply(before.table, action, Moment(draft.now, funds, stream))

        table, table_id = transition.table, before.table_id or draft.next_number()
        queued = self._results.spend(place, len(transition.results))
        players, rounds = _post(draft, table_id, transition, before.players), []
        for draw, played in enumerate(transition.results):
            facts = place.channel_id, place.game, table.rules.name, played.label, seed, ",".join(inputs), draw
            rounds.append(
                draft.add_round(Round(0, int(draft.now), *facts, draw < queued, receipts_of([played], table)))
            )
            tally(draft, game, table, played, players)
        if rounds:
            seed, inputs = self._results.new_seed(), ()
        elif transition.refusal:
            inputs = earlier
        version, deadline = record.version + 1 if record else 1, transition.deadline
        draft.set_table(
            place, None if deadline is None else OpenTable(table_id, version, deadline, seed, inputs, table)
        )
        return changed(
            before,
            table_id=None if deadline is None else table_id,
            table=table,
            players=players,
            seed_hash="" if deadline is None else hash_of(seed),
            events=transition.events,
            refusal=transition.refusal,
            rounds=tuple(rounds),
        )


def _post(
    draft: Draft, table_id: int, transition: Transition, before: Mapping[int, Player]
) -> dict[int, Player]:
    players = dict(before)
    for transfer in transition.transfers:
        source, target, *rest = transfer
        sides = table_id if source == TABLE else source, table_id if target == TABLE else target
        players[transfer.player] = draft.post(Transfer._make((*sides, *rest)), players[transfer.player])
    return players
