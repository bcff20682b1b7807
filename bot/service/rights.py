"""What a manager or a host may not do. Whoever has Manage Server may do everything."""

from collections.abc import AsyncIterator, Iterable
from contextlib import ExitStack, asynccontextmanager

from bot.core.chips import Reason
from bot.core.refusal import Refusal
from bot.service.access import is_admin
from bot.service.feature import Feature
from bot.service.requests import Actor
from bot.service.wallets.accounts import stored_or_stand_in
from bot.store.records import AdminAction, Player
from bot.store.unit_of_work import UnitOfWork

_MOST_OWN_TRANSFERS = 1_000


async def check_admin(unit: UnitOfWork, actor: Actor, *, or_host: bool = False) -> None:
    """Refuse anyone who may not use /casino, unless `or_host` lets them in. A ban ends a role's rights."""
    host_role = unit.settings.host_role if or_host else None
    if not (is_admin(actor, unit.settings) or host_role in actor.roles):
        raise Refusal("not_a_host", role=host_role) if host_role else Refusal("not_an_admin")
    if (manager := await _manager(unit, actor)) and manager.banned_at is not None:
        raise Refusal("manager_banned")


def check_not_named(actor: Actor, user_ids: Iterable[int], code: str = "manager_names_self") -> None:
    if not actor.manages_server and actor.member.user_id in user_ids:
        raise Refusal(code)


async def check_undo(unit: UnitOfWork, actor: Actor, action: AdminAction) -> None:
    """Refuse a manager's undo that would pay them, or would find them short and return a locked bet."""
    if (manager := await _manager(unit, actor)) is None:
        return
    rows = await unit.stored.minted_by(
        unit.guild_id, action.number, 0, _MOST_OWN_TRANSFERS, account=manager.account
    )
    gain = sum(row.gain for row in rows if not row.replaced_by)
    if gain < 0:
        raise Refusal("undo_pays_manager", number=action.number)
    # On a large server, the undo may reach their wallet only in a later step.
    if gain > manager.balance and _locked_at_tables(unit, manager):
        raise Refusal("returns_managers_bet")


@asynccontextmanager
async def sparing_own_bets(
    unit: UnitOfWork, actor: Actor, features: Iterable[Feature]
) -> AsyncIterator[None]:
    """Refuse what the block does, if it rescues the acting manager's bet or a feature objects."""
    if (manager := await _manager(unit, actor)) is None:
        yield
        return
    locked = _locked_at_tables(unit, manager)
    with ExitStack() as guards:
        for feature in features:
            guards.enter_context(feature.guard_against(unit, manager))
        yield
    for transfer in (entry.transfer for entry in unit.changes.entries):
        if (
            transfer.reason is Reason.VOID
            and transfer.source in locked
            and transfer.player == manager.account
        ):
            raise Refusal("returns_managers_bet")


async def _manager(unit: UnitOfWork, actor: Actor) -> Player | None:
    """Return the actor's account, if their rights come only from the manager role or the host role."""
    return None if actor.manages_server or actor.api_key else await stored_or_stand_in(unit, actor.member)


def _locked_at_tables(unit: UnitOfWork, player: Player) -> set[int]:
    """Return the IDs of the tables at which the player has real chips on a bet that cannot be taken down."""
    return {
        table.id
        for table in unit.tables().values()
        if not table.state.contest
        and (seat := table.state.seat_of(player.account))
        and any(table.state.is_locked(wager.bet) for wager in seat.wagers)
    }
