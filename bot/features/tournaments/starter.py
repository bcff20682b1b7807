"""Starting each tournament when its time comes: ending the open table, then seating the entrants."""

import logging
from dataclasses import replace
from functools import partial

from bot.core.actions import BeginContest, MakeWay
from bot.core.parsing.durations import DAY
from bot.core.refusal import Refusal
from bot.core.table import FEWEST_ENTRANTS, Contest
from bot.features.tournaments import pot
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.queries import Stage, Tournament, live_in
from bot.features.tournaments.rules import seat_entrants
from bot.service.clock import Alarm, Clock
from bot.service.tables.engine import TableEngine
from bot.store.cache import Cache
from bot.store.changes import Changes, LiveRecord
from bot.store.engines.driver import StoreError
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

log = logging.getLogger(__name__)

SIGN_UP_SECONDS = 7 * DAY
"""A tournament with no start time is cancelled after this long, so that no entry is held for ever."""
RETRY_SECONDS = 1


def due_at(tournament: Tournament) -> float | None:
    """Return when a tournament next needs the starter, if ever."""
    if tournament.stage == Stage.STARTING:
        return 0
    if tournament.stage == Stage.SIGN_UP:
        return tournament.starts_at or tournament.created_at + SIGN_UP_SECONDS
    return None


class Starter:
    def __init__(self, writer: Writer, cache: Cache, engine: TableEngine, clock: Clock) -> None:
        self._writer, self._cache, self._engine, self._clock = writer, cache, engine, clock
        self._alarms: dict[tuple[int, int], Alarm] = {}
        self._running = False

    def start(self) -> None:
        """Take up the stored tournaments. One whose time came while the bot was down starts now."""
        self.stop()
        self._running = True
        for record in self._cache.all_live():
            self._set(record, pause=0)

    def restart(self) -> None:
        if self._running:
            self.start()

    def stop(self) -> None:
        self._running = False
        while self._alarms:
            self._alarms.popitem()[1].cancel()

    def follow(self, committed: Changes) -> None:
        for record in committed.live.values():
            self._set(record, pause=0)
        for key in committed.tables:
            for one in self._cache.live(key.guild_id).values():
                if isinstance(one, Tournament) and one.stage == Stage.STARTING and one.table_key == key:
                    self._set(one, pause=0)

    async def advance(self, tournament: Tournament) -> None:
        """Take a tournament as far towards its start as it can go now, and try the rest again later."""
        guild_id = tournament.guild_id
        try:
            while await self._writer.submit(guild_id, None, partial(self._step, tournament.channel_id)):
                pass
        except (StoreError, Refusal) as error:
            log.info("A tournament on server %s cannot start just now: %s", guild_id, error)
        finally:
            self._set(self._cache.live(guild_id).get(tournament.id), pause=RETRY_SECONDS)

    def _set(self, tournament: LiveRecord | None, pause: float) -> None:
        """Set a tournament's alarm. Another feature's record is passed over."""
        if not isinstance(tournament, Tournament):
            return
        if alarm := self._alarms.pop((tournament.guild_id, tournament.id), None):
            alarm.cancel()
        if self._running and (due := due_at(tournament)) is not None:
            alarm = self._clock.call_at(
                max(due, self._clock.now() + pause), partial(self.advance, tournament)
            )
            self._alarms[tournament.guild_id, tournament.id] = alarm

    async def _step(self, channel_id: int, unit: UnitOfWork) -> object:
        """Take one step towards a tournament's start. Return something true if there is another to take."""
        tournament = live_in(unit, channel_id)
        if tournament is None or (due := due_at(tournament)) is None or unit.now < due:
            return False
        table, is_called = unit.table(tournament.table_key), due == 0 or tournament.starts_at is not None
        if not is_called or len(tournament.entrants) < FEWEST_ENTRANTS:
            unit.action_id = f"tournament:{tournament.id}"
            why = Milestone.TOO_FEW if is_called else Milestone.NEVER_STARTED
            pot.cancel(unit, tournament, await unit.players(tournament.accounts), why)
            return False
        if table is None:
            await self._seat(unit, tournament)
            return False
        if tournament.stage == Stage.SIGN_UP:
            pot.publish(unit, tournament._replace(stage=Stage.STARTING.value))
        if table.state.seal or table.state.is_mid_round:
            return False
        unit.action_id = f"make-way:{table.id}"
        return self._engine.conclude(unit, await self._engine.enforce(unit, tournament.table_key, MakeWay()))

    async def _seat(self, unit: UnitOfWork, tournament: Tournament) -> None:
        unit.action_id = f"tournament:{tournament.id}"
        pot.publish(unit, tournament._replace(stage=Stage.RUNNING.value), Milestone.STARTED)
        empty = await self._engine.survey(unit, tournament.table_key)
        rules = replace(empty.table.rules, min_bet=tournament.min_bet, max_bet=tournament.max_bet)
        terms = Contest(id=tournament.id, rounds=tournament.rounds, stack=tournament.stack)
        table = seat_entrants(replace(empty.table, rules=rules), terms, tournament.accounts, unit.now)
        seated = replace(empty, table=table, players=await unit.players(tournament.accounts))
        self._engine.conclude(unit, self._engine.apply(unit, seated, BeginContest()))
