"""Plugs tournaments into the casino."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from bot.core.actions import Command, Void
from bot.core.refusal import Refusal
from bot.features.tournaments import commands, pot, queries
from bot.features.tournaments.diary import Diary
from bot.features.tournaments.entries import Entries
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.hosts import HOST_PRIZE, Organisers
from bot.features.tournaments.late_bets import check_guard
from bot.features.tournaments.organiser import Organiser
from bot.features.tournaments.queries import Stage, Tournament, live_in
from bot.features.tournaments.roll_call import RollCall
from bot.features.tournaments.rules import Tier
from bot.features.tournaments.starter import Starter
from bot.features.tournaments.words.badges import BADGES
from bot.features.tournaments.words.table import TournamentWords
from bot.language import N_
from bot.service.events import TableChanged
from bot.service.feature import Feature, Release
from bot.service.services import Services
from bot.service.views import TableView
from bot.store.changes import Changes
from bot.store.records import Player, TableKey
from bot.store.unit_of_work import UnitOfWork
from bot.text.refusals import sentences_in


class Tournaments(Feature):
    sentences = sentences_in("bot.features.tournaments")
    tip = N_("`/tournament create` plans a casino night.")
    declared_settings = (HOST_PRIZE,)
    badges = BADGES
    pots = (queries.ENTRIES_HELD,)

    def __init__(self, services: Services, organisers: Organisers | None = None) -> None:
        writer, engine, clock, handle = services.writer, services.engine, services.clock, services.handle
        self._reader, self.diary = services.reader, Diary(services)
        self._starter = Starter(writer, services.cache, engine, clock, organisers or Organisers())
        self._engine, driver = engine, services.cache.database.driver
        services.cache.loaders.append(partial(queries.live, driver, driver.shards))
        engine.contest_words = TournamentWords()
        organiser = self._organiser = Organiser(services.admin_log, engine, self._starter)
        entries = self.entries = Entries(writer, self._reader)
        handle(commands.CreateTournament, organiser.create)
        handle(commands.StartTournament, organiser.start)
        handle(commands.CancelTournament, organiser.cancel)
        handle(commands.JoinTournament, entries.join)
        handle(commands.LeaveTournament, entries.leave)
        handle(commands.ShowTournament, entries.show)
        handle(commands.ShowWinners, entries.winners)
        services.events.handle(Changes, self._starter.follow)
        roll_call = RollCall(writer, engine, services.options.directory, clock)
        services.events.handle(TableChanged, roll_call.follow)

    async def start(self) -> None:
        self._starter.start()

    async def restart(self) -> None:
        self._starter.restart()

    def stop(self) -> None:
        self._starter.stop()

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        return {
            "tournaments": [
                {"game": one.game, "channel": str(one.channel_id), "stage": one.stage, "entry": one.entry}
                | {"ended_at": one.ended_at, **entrant._asdict()}
                | {"sat_out": int(entrant.tier in (Tier.SELDOM, Tier.NEVER_BET))}
                for one in await queries.entered_by(self._reader.driver, guild_id, player.account)
                for entrant in one.entrants
                if entrant.account == player.account
            ],
            "tournaments_organised": [
                {"game": one.game, "channel": str(one.channel_id), "starts_at": one.starts_at}
                for one in await queries.organised_by(self._reader.driver, guild_id, user_id)
            ],
        }

    async def check_erasure(self, unit: UnitOfWork, user_id: int) -> None:
        player = (await unit.find_players([user_id])).get(user_id)
        for tournament in unit.live(Tournament):
            if player and player.account in tournament.accounts:
                raise Refusal("erase_after_tournament", channel=tournament.channel_id)

    async def erase(self, unit: UnitOfWork, user_id: int) -> None:
        for tournament in [one for one in unit.live(Tournament) if one.organiser == user_id]:
            await _disown(unit, tournament, Milestone.NO_ORGANISER)

    async def check_move(self, unit: UnitOfWork, view: TableView, command: Command) -> None:
        assert view.actor is not None
        if not view.table.contest and view.own_seat is None:
            await check_guard(unit, view.key, view.actor, command)
        if _at_table(unit, view.key, Stage.STARTING) and not view.table.is_mid_round:
            raise Refusal("tournament_starting")

    async def keeps_at_table(self, unit: UnitOfWork, view: TableView) -> bool:
        assert view.actor is not None
        return await queries.is_guarded(unit.stored.driver, view.key, view.actor, unit.now)

    def table_ended(self, unit: UnitOfWork, view: TableView) -> None:
        if view.table.contest:
            tournament = live_in(unit, view.key.channel_id)
            assert tournament is not None
            pot.settle(unit, tournament, view)

    async def table_lost(self, unit: UnitOfWork, key: TableKey) -> None:
        if tournament := _at_table(unit, key, Stage.RUNNING):
            pot.cancel(unit, tournament, await unit.players(tournament.accounts), Milestone.CALLED_OFF)

    def bookings(self, unit: UnitOfWork) -> dict[TableKey, tuple[int, int]]:
        waiting = (one for one in unit.live(Tournament) if one.stage != Stage.RUNNING)
        return {one.table_key: (one.min_bet, one.max_bet) for one in waiting}

    async def release(self, unit: UnitOfWork, accounts: Collection[int], why: Release) -> list[TableView]:
        if why is Release.REMOVAL:
            for one in [one for one in unit.live(Tournament) if one.organiser]:
                organiser = (await unit.find_players([one.organiser])).get(one.organiser)
                if organiser and organiser.account in accounts:
                    await _disown(unit, one, Milestone.NO_ORGANISER)
        tables = []
        for tournament in [one for one in unit.live(Tournament) if _lets_go(one, why)]:
            leaving, rest = [account for account in tournament.accounts if account in accounts], tournament
            for account in leaving:
                rest = pot.withdraw(unit, rest, await unit.player(account))
            if leaving and tournament.stage == Stage.RUNNING:
                void = Void(frozenset(leaving), eject=True)
                tables.append(await self._engine.enforce(unit, tournament.table_key, void))
        return tables

    async def call_off(self, unit: UnitOfWork, channel_id: int | None) -> list[TableView]:
        return await self._organiser.call_off(unit, channel_id)

    async def abandon(self, unit: UnitOfWork, channel_id: int | None) -> None:
        for one in unit.live(Tournament):
            if channel_id in (None, one.channel_id):
                # The start of one that is running has used this ID, and no chips move until its table ends.
                if one.stage != Stage.RUNNING:
                    unit.action_id = f"tournament:{one.id}"
                await _disown(unit, one, Milestone.CHANNEL_GONE)

    @contextmanager
    def guard_against(self, unit: UnitOfWork, manager: Player) -> Iterator[None]:
        """A manager or host may not cancel a tournament that they play in, nor take anyone out of it."""

        def field_sizes() -> dict[int, int]:
            begun = (one for one in unit.live(Tournament) if one.stage != Stage.SIGN_UP)
            return {one.id: len(one.entrants) for one in begun if manager.account in one.accounts}

        before = field_sizes()
        yield
        if not before.items() <= field_sizes().items():
            raise Refusal("manager_is_entrant")


async def _disown(unit: UnitOfWork, tournament: Tournament, why: Milestone) -> None:
    """Cancel a tournament and end its series. One that is running plays on, as the last."""
    if tournament.stage == Stage.RUNNING:
        unit.put_live(tournament._replace(organiser=0))
    else:
        pot.cancel(unit, tournament, await unit.players(tournament.accounts), why)


def _at_table(unit: UnitOfWork, key: TableKey, stage: Stage) -> Tournament | None:
    return next((one for one in unit.live(Tournament) if one.stage == stage and one.table_key == key), None)


def _lets_go(tournament: Tournament, why: Release) -> bool:
    """Return whether entrants leave the tournament, with their entries, when their stakes are returned."""
    return {
        Release.REMOVAL: True,
        Release.RESET: bool(tournament.entry),
        # Once a tournament has begun, neither of these is a way to get an entry back.
        Release.UNDO: bool(tournament.entry) and tournament.stage == Stage.SIGN_UP,
        Release.EXCLUSION: tournament.stage != Stage.RUNNING,
    }[why]
