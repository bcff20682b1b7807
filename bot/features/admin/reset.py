"""Voiding bets and resetting wallets, for one player or for everyone."""

from collections.abc import Collection

from bot.core.actions import Void
from bot.core.chips import Reason
from bot.features.tournaments.removal import call_off, take_out
from bot.service.tables.engine import TableEngine
from bot.service.views import TableView
from bot.service.wallets.accounts import replace_wallet
from bot.store import statements
from bot.store.records import AdminAction, AdminKind, Player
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
        unit.run(statements.archive(unit.guild_id, int(action.detail), players))
    for player in players:
        is_archived = reason is Reason.SEASON and player.has_moved
        kept = unit.amend(player, has_moved=0, net_gifts=0) if is_archived else player
        replace_wallet(unit, kept, action.amount, reason, action.number)
    return tables
