"""Reversing an admin action: which one, and what that does to each wallet."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.core.chips import HIGHEST_TOTAL, WALLET_CAP, Reason
from bot.core.refusal import Refusal
from bot.features.admin import queries
from bot.features.admin.queries import Shortfall
from bot.service.admin_log import begin, facts_of
from bot.service.feature import Release
from bot.service.requests import Request
from bot.service.rights import check_undo
from bot.service.tables.engine import TableEngine
from bot.service.tables.voiding import release, void_bets
from bot.service.views import TableView
from bot.service.wallets.accounts import mint
from bot.service.wallets.gifts import add_net_gifts
from bot.store.records import AdminAction, AdminKind, Minted
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

UNDOABLE = (AdminKind.RESET, AdminKind.SET, AdminKind.GIVE, AdminKind.TAKE, AdminKind.IMPORT)
_ROWS_A_LOOK = 1_000


async def replacement(writer: Writer, request: Request[Any], number: int) -> int | None:
    """If later actions have replaced every wallet that an action changed, return the latest of them."""

    async def look(after: int, unit: UnitOfWork) -> list[Minted]:
        return await unit.stored.minted_by(unit.guild_id, number, after, _ROWS_A_LOOK)

    latest = after = 0
    while rows := await writer.submit(request.guild_id, None, partial(look, after)):
        if not all(row.replaced_by for row in rows):
            return None
        latest, after = max(latest, *(row.replaced_by or 0 for row in rows)), rows[-1].transfer_id
    return latest or None


async def start(
    request: Request[Any], number: int | None, replaced_by: int | None, unit: UnitOfWork
) -> AdminAction:
    """Mark an action as undone and return the new undo, or refuse if it cannot be undone."""
    stored, guild_id = unit.stored, unit.guild_id
    old = await (
        stored.latest_admin_action(guild_id, UNDOABLE)
        if number is None
        else stored.admin_action(guild_id, number)
    )
    if old is None:
        raise Refusal("no_such_action")
    if old.kind not in UNDOABLE or (old.undone and not await stored.minted_by(guild_id, old.number, 0, 1)):
        raise Refusal("already_undone" if old.undone else "cannot_be_undone", number=old.number)
    await check_this_season(unit, old)
    if replaced_by and (later := await stored.admin_action(guild_id, replaced_by)):
        raise Refusal("since_replaced", number=old.number, later=later.number, kind=later.kind)
    await check_undo(unit, request.actor, old)
    unit.put_admin_action(old._replace(undone=1))
    return await begin(unit, request, AdminKind.UNDO, target=old.target, amount=old.number, of=old.kind)


async def check_this_season(unit: UnitOfWork, action: AdminAction) -> None:
    season = await unit.stored.latest_bulk_action(
        unit.guild_id, [AdminKind.SEASON], unit.server.admin_actions + 1
    )
    if season and season.number > action.number:
        raise Refusal("before_this_season", number=action.number)


async def reverse(
    unit: UnitOfWork, engine: TableEngine, undo: AdminAction, rows: Sequence[Minted]
) -> tuple[AdminAction, list[TableView]]:
    """Reverse some of an action's transfers. Return the updated undo, and the tables that changed."""
    # A wallet has a second transfer if a refund came after its reset.
    gains: Counter[int] = Counter()
    for row in rows:
        gains.update({} if row.replaced_by else {row.account: row.gain})
    since = {row.account: row.transfer_id for row in reversed(rows)}
    players = (await unit.players(gains)).values()
    parked = {
        player.account for player in players if player.staked and player.balance < gains[player.account]
    }
    await release(unit, engine, parked, Release.UNDO)
    tables = await void_bets(unit, engine, parked) if parked else []
    shortfalls, capped = [], 0
    for account, gain in gains.items():
        player = await unit.player(account)
        room = max(0, WALLET_CAP - player.balance)
        # An erased account has no owner, so it is left as it is.
        change = max(-player.balance, min(-gain, room)) if player.user_id else 0
        mint(unit, player, change, Reason.UNDO, undo.number)
        if gain + change > 0:
            shortfalls.append(Shortfall(account=account, since=since[account], chips=gain + change))
        capped += max(0, -gain - room) if player.user_id else 0
    unit.run(*queries.note_spared(unit.guild_id, undo.amount, rows))
    unit.run(*queries.put_shortfalls(unit.guild_id, undo.number, shortfalls))
    undo = undo._replace(
        wallets=undo.wallets + len(since),
        short=min(undo.short + sum(shortfall.chips for shortfall in shortfalls), HIGHEST_TOTAL),
        capped=min(undo.capped + capped, HIGHEST_TOTAL),
        spared=undo.spared + len(since) - len(gains),
    )
    return undo, tables


async def restore_gifts(unit: UnitOfWork, undo: AdminAction, most: int) -> int:
    """Restore the totals of gifts that the undone action cleared. Return how many wallets had one."""
    cleared = await queries.cleared_by(unit.stored.driver, unit.guild_id, undo.amount, most)
    for account, player in (await unit.players(cleared)).items():
        if player.user_id:
            add_net_gifts(unit, player, cleared[account])
    unit.run(*queries.forget_cleared(unit.guild_id, undo.amount, list(cleared)))
    return len(cleared)


async def earlier_import(unit: UnitOfWork, undo: AdminAction) -> int | None:
    """After an import is undone, return the import before it, unless that is undone or reset away."""
    if undo.kind != AdminKind.UNDO or facts_of(undo)["of"] != AdminKind.IMPORT:
        return None
    kinds = AdminKind.IMPORT, AdminKind.RESET, AdminKind.SEASON
    earlier = await unit.stored.latest_bulk_action(unit.guild_id, kinds, before=undo.amount)
    return earlier.number if earlier and earlier.kind == AdminKind.IMPORT else None
