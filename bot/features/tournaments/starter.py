"""Starting each tournament when its time comes: ending the open table, then seating the entrants."""

import logging
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from bot.core.actions import BeginContest, MakeWay
from bot.core.parsing.durations import DAY, HOUR, MINUTE
from bot.core.refusal import Refusal
from bot.core.table import FEWEST_ENTRANTS, Contest
from bot.features.tournaments import pot
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.hosts import Organisers, objection_to
from bot.features.tournaments.queries import Stage, Tournament, live_in
from bot.features.tournaments.rules import seat_entrants
from bot.service.clock import Alarm, Clock
from bot.service.tables.engine import TableEngine
from bot.service.wallets.sessions import Visit
from bot.store.cache import Cache
from bot.store.changes import Changes, LiveRecord
from bot.store.engines.driver import StoreError
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

log = logging.getLogger(__name__)

SIGN_UP_SECONDS = 7 * DAY
"""A tournament with no start time is cancelled after this long, so that no entry is held for ever."""
LATEST_START = HOUR
"""A tournament that could not start within this long of its time is cancelled."""
RETRY_SECONDS = 1
ASK_AGAIN_SECONDS = 15


def due_at(tournament: Tournament) -> float | None:
    """Return when a tournament next needs the starter, if ever."""
    if tournament.stage == Stage.STARTING:
        return 0
    if tournament.stage == Stage.SIGN_UP:
        return tournament.starts_at or tournament.created_at + SIGN_UP_SECONDS
    return None


def _hindrance(unit: UnitOfWork, tournament: Tournament) -> Milestone | None:
    """Return why a tournament that is due must be cancelled, if it must."""
    if tournament.stage == Stage.SIGN_UP and tournament.starts_at is None:
        return Milestone.NEVER_STARTED
    if not unit.settings.offers(tournament.game):
        return Milestone.GAME_OFF
    if tournament.starts_at and unit.now > tournament.starts_at + LATEST_START:
        return Milestone.MISSED
    return Milestone.TOO_FEW if len(tournament.entrants) < FEWEST_ENTRANTS else None


class Starter:
    def __init__(
        self, writer: Writer, cache: Cache, engine: TableEngine, clock: Clock, organisers: Organisers
    ) -> None:
        self._writer, self._cache, self._engine, self._clock = writer, cache, engine, clock
        self._alarms: dict[tuple[int, int], Alarm] = {}
        self._running = False
        self._organisers = organisers
        self._visits: TTLCache[tuple[int, int], Visit | None] = TTLCache(10_000, MINUTE, clock.now)
        """What Discord has just said of the organiser of each night that is about to start."""

    def start(self) -> None:
        """Take up the stored tournaments. One whose time came in the last hour starts now."""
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
        guild_id, pause = tournament.guild_id, RETRY_SECONDS
        try:
            if not await self._ask_discord(tournament):
                pause = ASK_AGAIN_SECONDS
            while await self._writer.submit(guild_id, None, partial(self._step, tournament.channel_id)):
                pass
        except (StoreError, Refusal) as error:
            log.info("A tournament on server %s cannot start just now: %s", guild_id, error)
        finally:
            self._set(self._cache.live(guild_id).get(tournament.id), pause)

    async def _ask_discord(self, night: Tournament) -> bool:
        """Look up the organiser of a series, since the writer cannot. Return False if there is no answer."""
        key = night.guild_id, night.id
        if night.repeat_days and len(night.entrants) >= FEWEST_ENTRANTS and key not in self._visits:
            try:
                self._visits[key] = await self._organisers.find(night)
            except Refusal:
                return False
        return True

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
        table, why = unit.table(tournament.table_key), _hindrance(unit, tournament)
        if why is None and tournament.repeat_days:
            try:
                visit = self._visits[tournament.guild_id, tournament.id]
            except KeyError:
                return False
            why = await objection_to(unit, tournament, visit)
        if why:
            unit.action_id = f"tournament:{tournament.id}"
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
