"""Taking one action to one table's game, and writing down the transition."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.core.actions import Action, Command, Draw, Move
from bot.core.chips import TABLE, Reason, Transfer
from bot.core.copying import changed
from bot.core.events import Ended, Ending
from bot.core.game import Game, R, Transition
from bot.core.receipts import receipts_of
from bot.core.refusal import Refusal
from bot.core.table import BUY_IN_SECONDS
from bot.service.fairness import fair_stream, hash_of
from bot.service.reports import Report
from bot.service.results import Results
from bot.service.tallies import tally
from bot.store.draft import Draft
from bot.store.driver import StoreError
from bot.store.records import BuyIn, OpenTable, Place, Player, Round

log = logging.getLogger(__name__)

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
        players, buy_in = await draft.players(seat.account for seat in table.seats), None
        if actor:
            if actor.account not in players:
                buy_in = await draft.buy_in(place, actor.account)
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
            buy_in=buy_in,
            latest_round=0 if record else await draft.stored.latest_round(place.guild_id, place.channel_id),
        )

    async def act(self, draft: Draft, place: Place, action: Action) -> Report:
        return self.apply(draft, await self.survey(draft, place), action)

    async def enforce(self, draft: Draft, place: Place, action: Action) -> Report:
        """As `act`, but a table too broken to take the action is closed, and its stakes go back."""
        try:
            with draft.all_or_nothing():
                before = await self.survey(draft, place)
                after = self.apply(draft, before, action)
                if before.table_id and not after.table_id and await draft.stakes_at(before.table_id):
                    raise ValueError("The ledger has stakes that the table's state lacks")
                return after
        except StoreError:
            raise
        except Exception as error:
            log.warning("%s is closed, as its state is bad", place, exc_info=not isinstance(error, Refusal))
            return await self._wind_up(draft, place)

    def draw_next(self, draft: Draft, report: Report) -> Report:
        """If the action has sealed its table, make the draw its sequel, so that one report tells of both."""
        if report.table.seal:
            draft.sequel = partial(self.draw, sealed=report)
        return report

    async def draw(self, draft: Draft, sealed: Report) -> Report:
        """Draw and pay the result of a table whose seal is stored. Every try gives the same one."""
        record = draft.table(sealed.place)
        assert record is not None
        draft.action_id = f"draw:{record.id}:{record.version}"
        actor = await draft.player(sealed.actor) if sealed.actor else None
        drawn = self.apply(draft, await self.survey(draft, sealed.place, actor), Draw())
        both = replace(drawn, events=sealed.events + drawn.events, rounds=sealed.rounds + drawn.rounds)
        return self.draw_next(draft, both)

    def spend_queued(self, stored: Mapping[tuple[int, int], Round]) -> None:
        """A result that a script queued is used up only once it is stored."""
        for (guild_id, _), played in stored.items():
            self._results.spend(Place(guild_id, played.channel_id, played.game), 1)

    def apply(self, draft: Draft, before: Report, action: Action) -> Report:
        """Decide an action at a surveyed table, or raise its Refusal."""
        place, game, record = before.place, self.games[before.place.game], draft.table(before.place)
        if record and record.damaged:
            raise Refusal("This table is damaged. An admin's `/casino close` returns every stake.")
        seed, earlier = (record.seed, record.inputs) if record else (self._results.new_seed(), ())
        # The action that opens a table comes before any hash is shown, so it proves nothing.
        counts = record is not None and isinstance(action, Move)
        inputs = (*earlier, str(draft.action_id))[-MOST_INPUTS:] if counts else earlier
        from_seed = set()

        def fair(index: int, outcomes: Sequence[R], /) -> R:
            from_seed.add(index)
            return fair_stream(seed, inputs)(index, outcomes)

        transition = game.apply(before.table, action, before.moment(self._results.stream(place, fair)))
        table, table_id = transition.table, before.table_id or draft.next_number()
        players, rounds = _post(draft, table_id, transition.transfers, before.players), []
        for draw, played in enumerate(transition.results):
            facts = place.channel_id, place.game, table.rules.name, played.label, seed, ",".join(inputs), draw
            receipts = receipts_of([played], table)
            rounds.append(draft.add_round(Round(0, int(draft.now), *facts, draw not in from_seed, receipts)))
            tally(draft, game, table, played, players)
        if rounds:
            seed, inputs = self._results.new_seed(), ()
        elif transition.refusal:
            inputs = earlier
        version, deadline = record.version + 1 if record else 1, transition.deadline
        draft.set_table(
            place, None if deadline is None else OpenTable(table_id, version, deadline, seed, inputs, table)
        )
        # Nothing may be drawn until the seal is on disk.
        draft.commit_first |= table.seal is not None
        _keep_buy_ins(draft, before, transition)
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

    async def _wind_up(self, draft: Draft, place: Place) -> Report:
        """Close a table without reading its state. The ledger says whose its stakes are."""
        record = draft.table(place)
        assert record is not None
        stakes = await draft.stakes_at(record.id)
        voids = [Transfer(TABLE, who, chips, who, Reason.VOID, place.game) for who, chips in stakes.items()]
        _post(draft, record.id, voids, await draft.players(stakes))
        draft.set_table(place, None)
        return replace(await self.survey(draft, place), events=(Ended(Ending.ADMIN, sum(stakes.values())),))


def _keep_buy_ins(draft: Draft, before: Report, transition: Transition) -> None:
    """A buy-in outlasts its seat, so that a spent one never opens the wallet."""
    seats, gone = transition.table.seats, []
    if before.actor is not None and before.own_seat is None:
        if before.buy_in is not None:
            draft.set_buy_in(before.place, before.actor, None)
        seated = {seat.account for seat in seats}
        gone += [seat for seat in before.table.seats if seat.account not in seated]
    if any(isinstance(event, Ended) and event.why is not Ending.ADMIN for event in transition.events):
        gone += seats
    for seat in gone:
        if seat.stack is not None and not seat.left:
            draft.set_buy_in(before.place, seat.account, BuyIn(seat.stack, draft.now + BUY_IN_SECONDS))


def _post(
    draft: Draft, table_id: int, transfers: Iterable[Transfer], before: Mapping[int, Player]
) -> dict[int, Player]:
    players = dict(before)
    for transfer in transfers:
        source, target, *rest = transfer
        sides = table_id if source == TABLE else source, table_id if target == TABLE else target
        players[transfer.player] = draft.post(Transfer._make((*sides, *rest)), players[transfer.player])
    return players
