"""Calling tournaments off and taking entrants out, for any action that needs to.

Each function returns the tables that it changed.
"""

from collections.abc import Collection, Iterable

from bot.core.actions import Close, Void
from bot.features.tournaments import pot
from bot.features.tournaments.queries import Stage, Tournament
from bot.service.events import Milestone
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.unit_of_work import UnitOfWork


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
    """Those of the accounts that have entered get their entries back."""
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
