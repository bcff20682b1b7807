"""Returning players' stakes, for any action that needs to. Each function returns the tables it changed."""

from collections.abc import Collection

from bot.core.actions import Close, Void
from bot.service.feature import Release
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.records import TableKey
from bot.store.unit_of_work import UnitOfWork


async def void(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int], *, eject: bool = False
) -> list[TableView]:
    """Return the stakes of these accounts: their bets, and the chips that features hold."""
    views = await release(unit, engine, accounts, Release.REMOVAL if eject else Release.RESET)
    return views + await void_bets(unit, engine, accounts, eject=eject)


async def release(
    unit: UnitOfWork, engine: TableEngine, accounts: Collection[int], why: Release
) -> list[TableView]:
    """Have each feature give back the chips that it holds for these accounts."""
    return [view for feature in engine.features for view in await feature.release(unit, accounts, why)]


async def close_tables(unit: UnitOfWork, engine: TableEngine, channel_id: int) -> list[TableView]:
    """End all play in a channel, and return every stake."""
    views = await call_off(unit, engine, channel_id)
    keys = [key for key in unit.tables() if key.channel_id == channel_id]
    return views + [await engine.enforce(unit, key, Close()) for key in keys]


async def void_bets(
    unit: UnitOfWork,
    engine: TableEngine,
    accounts: Collection[int] | None,
    *,
    eject: bool = False,
    at: Collection[TableKey] | None = None,
) -> list[TableView]:
    """Return the bets from the wallets of these accounts, or of all, at any table or those `at`."""
    views = []
    for key, table in unit.tables().items():
        if table.state.contest or (at is not None and key not in at):
            continue
        playing = {seat.account for seat in table.state.seats if seat.wagers or (eject and seat.active)}
        if table.damaged:
            playing = set(await unit.stakes_at(table.id))
        if concerned := playing if accounts is None else playing.intersection(accounts):
            views.append(await engine.enforce(unit, key, Void(frozenset(concerned), eject)))
    return views


async def call_off(unit: UnitOfWork, engine: TableEngine, channel_id: int | None) -> list[TableView]:
    """Have each feature call off what it has booked in a channel, or in the whole server."""
    return [view for feature in engine.features for view in await feature.call_off(unit, channel_id)]
