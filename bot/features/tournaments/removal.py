"""Calling tournaments off and taking entrants out.

`call_off` and `take_out` return the tables that it changed.
"""

from collections.abc import Collection, Iterable

from bot.core.actions import Close, Void
from bot.features.tournaments import pot
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.queries import Stage, Tournament
from bot.service.feature import Release
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.unit_of_work import UnitOfWork


def lets_go(tournament: Tournament, why: Release) -> bool:
    """Return whether entrants leave the tournament, with their entries, when their stakes are returned."""
    return {
        Release.REMOVAL: True,
        Release.RESET: bool(tournament.entry),
        # Once a tournament has begun, neither of these is a way to get an entry back.
        Release.UNDO: bool(tournament.entry) and tournament.stage == Stage.SIGN_UP,
        Release.EXCLUSION: tournament.stage != Stage.RUNNING,
    }[why]


async def call_off(
    unit: UnitOfWork, engine: TableEngine, tournaments: Iterable[Tournament]
) -> list[TableView]:
    tables = []
    for tournament in tournaments:
        if tournament.stage == Stage.RUNNING:
            tables.append(await engine.enforce(unit, tournament.table_key, Close()))
        else:
            pot.cancel(unit, tournament, await unit.players(tournament.accounts), Milestone.CALLED_OFF)
    return tables


async def take_out(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int], tournaments: Iterable[Tournament]
) -> list[TableView]:
    """Take these accounts out of the tournaments, and give them their entries back."""
    tables = []
    for tournament in tournaments:
        leaving, rest = [account for account in tournament.accounts if account in accounts], tournament
        for account in leaving:
            rest = pot.withdraw(unit, rest, await unit.player(account))
        if leaving and tournament.stage == Stage.RUNNING:
            tables.append(
                await engine.enforce(unit, tournament.table_key, Void(frozenset(leaving), eject=True))
            )
    return tables
