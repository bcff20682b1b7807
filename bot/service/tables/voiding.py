"""Returning players' stakes, for any action that needs to. Each function returns the tables it changed."""

from collections.abc import Collection

from bot.core.actions import Close, Void
from bot.service.feature import Release
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.unit_of_work import UnitOfWork


async def void(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int] | None, *, eject: bool = False
) -> list[TableView]:
    """Return the stakes of these accounts, or of all: their bets, and the chips that features hold."""
    if accounts is None:
        views = await _call_off(unit, engine, None)
    else:
        views = await release(unit, engine, accounts, Release.REMOVAL if eject else Release.RESET)
    return views + await void_bets(unit, engine, accounts, eject=eject)


async def release(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int], why: Release
) -> list[TableView]:
    """Have each feature give back the chips that it holds for these accounts."""
    return [view for feature in engine.features for view in await feature.release(unit, accounts, why)]


async def close_tables(
    unit: UnitOfWork, engine: TableEngine, channel_id: int | None = None
) -> list[TableView]:
    """End all play in a channel, or in the whole server, and return every stake."""
    views = await _call_off(unit, engine, channel_id)
    keys = [key for key in unit.tables() if channel_id in (None, key.channel_id)]
    return views + [await engine.enforce(unit, key, Close()) for key in keys]


async def void_bets(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int] | None, *, eject: bool = False
) -> list[TableView]:
    """Return the bets that came from the wallets of these accounts, or of all."""
    views = []
    for key, table in unit.tables().items():
        if table.state.contest:
            continue
        playing = {seat.account for seat in table.state.seats if seat.wagers or (eject and seat.active)}
        if table.damaged:
            playing = set(await unit.stakes_at(table.id))
        if concerned := playing if accounts is None else playing.intersection(accounts):
            views.append(await engine.enforce(unit, key, Void(frozenset(concerned), eject)))
    return views


async def _call_off(unit: UnitOfWork, engine: TableEngine, channel_id: int | None) -> list[TableView]:
    return [view for feature in engine.features for view in await feature.call_off(unit, channel_id)]
