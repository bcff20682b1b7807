"""Returning players' stakes, for any action that needs to."""

from collections.abc import Collection

from bot.core.actions import Void
from bot.features.tournaments.removal import call_off, take_out
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.unit_of_work import UnitOfWork


async def void(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int] | None, *, eject: bool = False
) -> list[TableView]:
    """Return the stakes of these accounts, or of all, at every table that has any.

    An entry is a stake too. With it goes the player's place in that tournament, or for all, the tournament.
    """
    if accounts is None:
        views = await call_off(unit, engine, unit.tournaments())
    else:
        views = await take_out(unit, engine, accounts, [t for t in unit.tournaments() if t.entry or eject])
    return views + await void_bets(unit, engine, accounts, eject=eject)


async def void_bets(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int] | None, *, eject: bool = False
) -> list[TableView]:
    """As `void`, but tournaments are left alone."""
    views = []
    for key, table in unit.tables().items():
        if table.state.tournament:
            continue
        playing = {seat.account for seat in table.state.seats if seat.wagers or (eject and seat.active)}
        if table.damaged:
            playing = set(await unit.stakes_at(table.id))
        if concerned := playing if accounts is None else playing.intersection(accounts):
            views.append(await engine.enforce(unit, key, Void(frozenset(concerned), eject)))
    return views
