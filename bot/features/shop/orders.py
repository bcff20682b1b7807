"""Placing, renewing, closing and refunding orders. This is the only place where the shop moves chips."""

from typing import NamedTuple

from bot.core.chips import HOUSE, Reason, Transfer
from bot.core.parsing.durations import DAY
from bot.core.refusal import Refusal
from bot.features.shop import queries as shop
from bot.features.shop.queries import Order
from bot.service.wallets.accounts import mint
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

MOST_DAYS = 3_650


class OrderDue(NamedTuple):
    """The event that wakes the courier when an order is stored."""

    at: int


def save(unit: UnitOfWork, order: Order) -> None:
    unit.run(*shop.put_order(order))
    unit.events.append(OrderDue(order.due_at))
    # Later actions read orders from the database.
    unit.commit_first = True


def close(unit: UnitOfWork, order: Order) -> None:
    unit.run(*shop.delete_order(order))
    unit.commit_first = True


def place(unit: UnitOfWork, order: Order, buyer: Player) -> Player:
    save(unit, order)
    return _charge(unit, order, buyer)


def renew(unit: UnitOfWork, order: Order, buyer: Player, ends_at: int) -> tuple[Order, Player]:
    """Add an order's days to a role that its buyer has until `ends_at`, or let them keep it for good.

    Discord has nothing to do, so the sale is complete in this commit, and is never refunded.
    """
    if order.days:
        ends_at = max(ends_at, order.bought_at) + order.days * DAY
        if ends_at > order.bought_at + MOST_DAYS * DAY:
            raise Refusal("role_days_full", role=order.role_id, most=MOST_DAYS)
        order = order._replace(due_at=ends_at, ends_at=ends_at)
        save(unit, order)
    else:
        close(unit, order)
    return order, _charge(unit, order, buyer)


async def refund(unit: UnitOfWork, order: Order) -> None:
    close(unit, order)
    unit.action_id = f"refund:{order.id}"
    buyer = unit.post(await unit.player(order.account), _transfer(order, HOUSE, order.account, Reason.REFUND))
    if action := await unit.stored.latest_fresh_start(unit.guild_id, order.account, order.after_action):
        # The wallet has been reset since. The refund goes to that reset, so undoing it gives back both.
        mint(unit, buyer, -order.price, Reason.RESET, action)


def _charge(unit: UnitOfWork, order: Order, buyer: Player) -> Player:
    if unit.server.bulk_action:
        raise Refusal("gifts_wait")
    return unit.post(buyer, _transfer(order, buyer.account, HOUSE, Reason.PURCHASE))


def _transfer(order: Order, source: int, target: int, reason: Reason) -> Transfer:
    return Transfer(source, target, order.price, player=order.account, reason=reason, memo=str(order.role_id))
