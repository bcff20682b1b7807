"""Resetting wallets, for one player or for everyone."""

from bot.core.chips import Reason
from bot.features.admin import queries
from bot.service.admin_log import facts_of
from bot.service.tables.engine import TableEngine
from bot.service.tables.voiding import void
from bot.service.views import TableView
from bot.service.wallets.accounts import replace_wallet
from bot.store.records import AdminAction, AdminKind, Player, TableKey
from bot.store.unit_of_work import UnitOfWork

SEATS_A_STEP = 100
"""About how many seats one step of a reset clears, where each table counts as five more."""


async def next_tables(unit: UnitOfWork, action: AdminAction) -> list[TableKey]:
    """Return the tables for one step. The admin's own are all in the first, which a manager is held to."""
    admins = await unit.find_players([action.admin_id] if action.admin_id else [])
    keys, room = [], SEATS_A_STEP
    for key, table in unit.tables().items():
        if room > 0 or any(table.state.seat_of(admin.account) for admin in admins.values()):
            keys.append(key)
            room -= len(table.state.seats) + 5
    return keys


async def reset_wallets(
    unit: UnitOfWork, engine: TableEngine, action: AdminAction, players: list[Player]
) -> list[TableView]:
    """Void the players' bets, then set their wallets to the action's amount."""
    staking = {player.account for player in players if player.staked}
    tables = await void(unit, engine, staking)
    players = [await unit.player(p.account) if p.account in staking else p for p in players if p.user_id]
    reason = Reason.RESET
    if action.kind == AdminKind.SEASON:
        reason = Reason.SEASON
        unit.run(queries.archive(unit.guild_id, facts_of(action)["season"], players))
    for player in players:
        is_archived = reason is Reason.SEASON and player.has_moved
        kept = unit.amend(player, has_moved=0, net_gifts=0) if is_archived else player
        replace_wallet(unit, kept, action.amount, reason, action.number)
    return tables
