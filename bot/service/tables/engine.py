"""Taking one action to one table's game, and writing down the transition."""

import logging
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.core import badges
from bot.core.actions import Action, Command, Draw, Move
from bot.core.chips import Reason, Transfer
from bot.core.copying import replace
from bot.core.events import Ended, Ending, Played
from bot.core.game import Game, Transition
from bot.core.machine import Machine
from bot.core.receipts import receipts_of
from bot.core.refusal import Refusal
from bot.core.table import BUY_IN_SECONDS
from bot.service.events import TableChanged
from bot.service.feature import Feature
from bot.service.requests import Channel
from bot.service.results import Results
from bot.service.tables.fairness import Recorder, hash_of
from bot.service.views import TableView
from bot.service.wallets.badges import award
from bot.service.wallets.coaching import record_lessons
from bot.service.wallets.statistics import record_result
from bot.store import statements
from bot.store.changes import Changes
from bot.store.engines.driver import StoreError
from bot.store.records import LOST_SEED, BuyIn, Drawn, OpenTable, Player, Round, TableKey
from bot.store.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

MOST_INPUTS = 2_000
"""A result takes in this many of the latest interactions, which bounds what a table stores."""


class Decided(NamedTuple):
    transition: Transition
    players: dict[int, Player]
    rounds: tuple[Round, ...]
    draws: tuple[Drawn, ...]
    """Every value that the table's seed has given so far."""


class TableEngine:
    def __init__(self, games: Mapping[str, Game], results: Results) -> None:
        self.games, self._results = games, results
        self.features: list[Feature] = []
        """The installed features. `Services` adds them, since they need the engine to be made."""
        self.contest_words: object = None
        """The feature that runs contests sets this, and every view carries it to the front ends."""

    async def survey(
        self,
        unit: UnitOfWork,
        key: TableKey,
        actor: Player | None = None,
        opener: Command | None = None,
        *,
        parent_id: int | None = None,
    ) -> TableView:
        """Return the table as it stands, or the one that `opener` would open.

        In a thread, `parent_id` is its channel, whose limits a new table takes.
        """
        record, game = unit.table(key), self.games[key.game]
        if record:
            table = record.state
        else:
            table = game.open(unit.settings.in_channel(key.channel_id, parent_id), opener, unit.now)
        players, buy_in = await unit.players([seat.account for seat in table.seats]), None
        has_tables = not isinstance(game, Machine)
        latest_round = 0
        if has_tables and not record:
            latest_round = await unit.stored.latest_round(key.guild_id, key.channel_id)
        if actor:
            if has_tables and actor.account not in players:
                buy_in = await unit.buy_in(key, actor.account)
            players[actor.account] = actor
        return TableView(
            key=key,
            game=game,
            deadline=record.deadline if record else None,
            table_id=record.id if record else None,
            table=table,
            settings=unit.settings,
            players=players,
            now=unit.now,
            seed_hash=hash_of(record.seed) if record and record.seed != LOST_SEED else "",
            actor=actor.account if actor else None,
            buy_in=buy_in,
            latest_round=latest_round,
            contest_words=self.contest_words,
        )

    async def survey_in(
        self, unit: UnitOfWork, channel: Channel, game: str, actor: Player, opener: Command | None = None
    ) -> TableView:
        """Survey a game's table in the channel that a request came from."""
        return await self.survey(unit, channel.table(game), actor, opener, parent_id=channel.parent_id)

    async def act(self, unit: UnitOfWork, key: TableKey, action: Action) -> TableView:
        return self.apply(unit, await self.survey(unit, key), action)

    async def enforce(self, unit: UnitOfWork, key: TableKey, action: Action) -> TableView:
        """Carry out an action. A table too broken to take it is closed, and its stakes go back."""
        try:
            with unit.all_or_nothing():
                before = await self.survey(unit, key)
                after = self.apply(unit, before, action)
                if before.table_id and not after.table_id and await unit.stakes_at(before.table_id):
                    raise ValueError("The ledger has stakes that the table's state lacks")
                return after
        except StoreError:
            raise
        except Exception as error:
            log.warning("%s is closed, as its state is bad", key, exc_info=not isinstance(error, Refusal))
            return await self._wind_up(unit, key)

    def conclude(self, unit: UnitOfWork, view: TableView, cause: str | None = None) -> TableView:
        """Publish an action. If it sealed its table, the draw is its sequel, and one view tells of both."""
        cause = cause or unit.action_id
        unit.events.append(TableChanged(view.seen_by(None), cause))
        if view.table.seal:
            unit.sequel = partial(self.draw, sealed=view, cause=cause)
        return view

    async def draw(self, unit: UnitOfWork, sealed: TableView, cause: str | None = None) -> TableView:
        """Draw for a table whose seal is stored. Every try gives the same result."""
        record = unit.table(sealed.key)
        assert record is not None
        unit.action_id = f"draw:{record.id}:{record.version}"
        actor = await unit.player(sealed.actor) if sealed.actor else None
        drawn = self.apply(unit, await self.survey(unit, sealed.key, actor), Draw())
        both = replace(drawn, events=sealed.events + drawn.events, rounds=sealed.rounds + drawn.rounds)
        return self.conclude(unit, both, cause)

    def spend_queued(self, committed: Changes) -> None:
        """Use up the results that a script queued, now that they are stored."""
        for key in committed.drawn:
            self._results.spend(key, 1)

    def apply(self, unit: UnitOfWork, before: TableView, action: Action) -> TableView:
        """Decide an action at a surveyed table, or raise its Refusal."""
        key, record = before.key, unit.table(before.key)
        if record is None:
            # The action that opens a table comes before any hash is shown, so it goes into no result.
            record = OpenTable(
                id=unit.next_number(),
                version=0,
                deadline=0,
                seed=self._results.new_seed(),
                inputs=(),
                state=before.table,
            )
        elif record.damaged:
            raise Refusal("table_damaged")
        elif record.seed == LOST_SEED:
            raise StoreError("A table's seed cannot be read until the bot has started.")
        elif isinstance(action, Move):
            record = _with_input(record, str(unit.action_id))
        transition, players, rounds, draws = self.decide(unit, before, record, action)
        if rounds:
            record_lessons(unit, before, transition.table, players)
            _keep_last_results(unit, key, rounds)
        # A round that was voided leaves no result, but its seed has dealt all the same.
        if rounds or (before.table.is_mid_round and not transition.table.is_mid_round):
            record, draws = record._replace(seed=self._results.new_seed(), inputs=()), ()
        if transition.deadline is None:
            unit.set_table(key, None)
        else:
            unit.set_table(
                key,
                record._replace(
                    version=record.version + 1,
                    deadline=transition.deadline,
                    state=transition.table,
                    draws=draws,
                ),
            )
        # Nothing may be drawn until the seal is on disk.
        unit.commit_first |= transition.table.seal is not None
        _keep_buy_ins(unit, before, transition)
        after = replace(
            before,
            ended_id=record.id if transition.deadline is None else None,
            table_id=None if transition.deadline is None else record.id,
            table=transition.table,
            players=players,
            deadline=transition.deadline,
            seed_hash="" if transition.deadline is None else hash_of(record.seed),
            events=transition.events,
            rounds=rounds,
        )
        if after.ended_id:
            if not after.table.contest:
                unit.run(*statements.keep_final_seats(key.guild_id, after.ended_id, after.final_seats))
            for feature in self.features:
                feature.table_ended(unit, after)
        return after

    def new_seed(self) -> str:
        return self._results.new_seed()

    def decide(self, unit: UnitOfWork, before: TableView, record: OpenTable, action: Action) -> Decided:
        """Ask the game. Enter its transfers, results, statistics and badges; the caller stores the rest."""
        recorder = Recorder(before.game, self._results, before.key, record, unit.draws_in_batch(before.key))
        moment = before.moment(record.id, recorder, unit.server.rounds + 1)
        transition = before.game.apply(before.table, action, moment)
        players = _post(unit, transition.transfers, before.players)
        unit.changes.drawn += [before.key] * len(recorder.draws)
        draws = (*record.draws, *recorder.draws)
        if not (transition.results or transition.forfeits):
            return Decided(transition, players, (), draws)
        rounds = _add_rounds(unit, before, record, transition, draws)
        forfeits = [Played("", transition.forfeits)] if transition.forfeits else []
        for played in () if transition.table.contest else (*transition.results, *forfeits):
            record_result(unit, before.game, transition.table, played, players)
        if earned := award(unit, badges.from_rounds(before.game.badges, transition.results), players):
            transition = transition._replace(events=transition.events + earned)
        return Decided(transition, players, rounds, draws)

    async def _wind_up(self, unit: UnitOfWork, key: TableKey) -> TableView:
        """Close a table without reading its state. The ledger says whose its stakes are."""
        record = unit.table(key)
        assert record is not None
        stakes = await unit.stakes_at(record.id)
        voids = [
            Transfer(
                source=record.id, target=who, amount=chips, player=who, reason=Reason.VOID, memo=key.game
            )
            for who, chips in stakes.items()
        ]
        _post(unit, voids, await unit.players(stakes))
        unit.set_table(key, None)
        for feature in self.features:
            await feature.table_lost(unit, key)
        return replace(await self.survey(unit, key), events=(Ended(Ending.ADMIN, sum(stakes.values())),))


def _with_input(record: OpenTable, action_id: str) -> OpenTable:
    if not record.draws:
        return record._replace(inputs=(*record.inputs, action_id)[-MOST_INPUTS:])
    # Those that have gone into a draw must stay, for its proof.
    return record._replace(inputs=(*record.inputs, action_id)[: 2 * MOST_INPUTS])


def _add_rounds(
    unit: UnitOfWork, before: TableView, record: OpenTable, transition: Transition, draws: tuple[Drawn, ...]
) -> tuple[Round, ...]:
    ends = [len(record.draws) + count for count in transition.draws]
    assert not ends or ends[-1] == len(draws), "A seed that is shown cannot serve the next round"
    return tuple(
        unit.add_round(
            Round(
                number=0,
                at=int(unit.now),
                channel_id=before.key.channel_id,
                game=before.key.game,
                rule_set=transition.table.rules.name,
                result=played.label,
                seed=record.seed,
                inputs=",".join(record.inputs),
                draw=start,
                queued=int(any(drawn.queued for drawn in draws[start:end])),
                draws=draws[start:end],
                receipts=receipts_of(played, before.table, transition.table),
                tournament=transition.table.contest.id if transition.table.contest else 0,
            )
        )
        for played, (start, end) in zip(transition.results, pairwise([0, *ends]), strict=True)
    )


def _keep_last_results(unit: UnitOfWork, key: TableKey, rounds: Iterable[Round]) -> None:
    """Store where each player's latest receipt is, so that finding it takes no search."""
    first: dict[int, int] = {}
    for played in rounds:
        for receipt in played.receipts:
            span = first.setdefault(receipt.account, played.number), played.number
            unit.changes.last_results[key, receipt.account] = span


def _keep_buy_ins(unit: UnitOfWork, before: TableView, transition: Transition) -> None:
    """Store the buy-ins of seats that have gone, so that a spent buy-in never opens the wallet."""
    seats, gone = transition.table.seats, []
    if before.actor is not None and before.own_seat is None:
        if before.buy_in is not None:
            unit.set_buy_in(before.key, before.actor, None)
        seated = {seat.account for seat in seats}
        gone += [seat for seat in before.table.seats if seat.account not in seated]
    if any(isinstance(event, Ended) and event.why is not Ending.ADMIN for event in transition.events):
        gone += seats
    for seat in gone:
        if seat.stack is not None and not seat.left:
            unit.set_buy_in(before.key, seat.account, BuyIn(seat.stack, unit.now + BUY_IN_SECONDS))


def _post(unit: UnitOfWork, transfers: Iterable[Transfer], before: Mapping[int, Player]) -> dict[int, Player]:
    """Enter a game's transfers in the ledger. Returns the players after them."""
    players = dict(before)
    for account, own in groupby(transfers, key=lambda transfer: transfer.player):
        players[account] = unit.post(players[account], *own)
    return players
