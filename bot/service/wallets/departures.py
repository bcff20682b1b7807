"""Erasing a player and shutting one out, for any action that needs to."""

from bot.core.actions import Leave, Move
from bot.core.chips import Reason
from bot.core.parsing.durations import DAY
from bot.service.events import publish_tables
from bot.service.feature import Release
from bot.service.tables.engine import TableEngine
from bot.service.tables.voiding import release
from bot.service.views import TableView
from bot.service.wallets.accounts import mint
from bot.service.wallets.sessions import end_sessions
from bot.store import statements
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

ADMIN_NAMES_KEPT = 45 * DAY
"""How long an admin action keeps the name and ID of an admin who is erased, as in Discord's own audit log."""


def erase_admin(unit: UnitOfWork, user_id: int) -> None:
    """Take a user's name off their admin actions: the old ones now, and the others once they are old."""
    # The number is not their account's, which would link all their past chips to the name meanwhile.
    unit.run(
        statements.mark_admin_erased(unit.guild_id, user_id, unit.next_number()),
        statements.forget_admins(unit.stored.driver.shards, int(unit.now) - ADMIN_NAMES_KEPT),
    )


async def erase_player(unit: UnitOfWork, engine: TableEngine, player: Player) -> None:
    """Melt the chips of a player who has none at stake, and unlink their account from them."""
    tables = await release(unit, engine, {player.account}, Release.REMOVAL)
    tables += await _leave_tables(unit, engine, player.account)
    player = await unit.player(player.account)
    player = mint(unit, player, -player.balance, Reason.ERASE)
    # An empty wallet must not be a way to the rescue.
    unit.erase(unit.amend(player, rescue_at=int(unit.now)))
    unit.run(*statements.forget_account(unit.guild_id, player))
    end_sessions(unit, player.account)
    await publish_tables(unit, tables)


async def exclude_player(unit: UnitOfWork, engine: TableEngine, player: Player, until: int) -> None:
    """Shut a player out until a time, and take them off every table."""
    unit.amend(player, excluded_until=until)
    end_sessions(unit, player.account)
    await release(unit, engine, {player.account}, Release.EXCLUSION)
    await publish_tables(unit, await _leave_tables(unit, engine, player.account))


async def _leave_tables(unit: UnitOfWork, engine: TableEngine, account: int) -> list[TableView]:
    """Take a player off every table that is not sealed.

    At a sealed one, they go Inactive later, by idling.
    """
    seats = {p: t.state.seat_of(account) for p, t in unit.tables().items() if not t.state.seal}
    seated = [key for key, seat in seats.items() if seat and seat.active]
    return [await engine.enforce(unit, key, Move(account, Leave())) for key in seated]
