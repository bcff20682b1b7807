"""Giving a table a new seed, after a restore or a change of token has lost its own."""

from dataclasses import replace

from bot.core.actions import Void
from bot.core.events import Misdealt, Voided
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.store.records import LOST_SEED, OpenTable, TableKey
from bot.store.unit_of_work import UnitOfWork


def needs_seed(table: OpenTable) -> bool:
    return table.seed == LOST_SEED and not table.damaged


async def reseed(unit: UnitOfWork, engine: TableEngine, key: TableKey) -> TableView:
    """Give a table a new seed. Waiting bets stay down, but a round in play returns its stakes."""
    table = unit.table(key)
    assert table is not None
    unit.action_id = f"reseed:{table.id}:{table.version}"
    unit.set_table(
        key, table._replace(version=table.version + 1, seed=engine.new_seed(), inputs=(), draws=())
    )
    if not table.state.is_mid_round:
        return await engine.survey(unit, key)
    view = await engine.enforce(unit, key, Void(frozenset(seat.account for seat in table.state.seats)))
    events = (Misdealt(e.account, e.chips, e.lost) if isinstance(e, Voided) else e for e in view.events)
    return replace(view, events=tuple(events))
