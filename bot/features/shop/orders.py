"""Placing, saving, closing and refunding orders. This is the only place where the shop moves chips."""

from typing import NamedTuple

from bot.core.chips import HOUSE, Reason, Transfer
from bot.core.refusal import Refusal
from bot.features.shop import queries as shop
from bot.features.shop.queries import Order
from bot.service.wallets.accounts import mint
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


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
    if unit.server.bulk_action:
        raise Refusal("gifts_wait")
    save(unit, order)
    return unit.post(buyer, _transfer(order, buyer.account, HOUSE, Reason.PURCHASE))


async def refund(unit: UnitOfWork, order: Order) -> None:
    close(unit, order)
    unit.action_id = f"refund:{order.id}"
    buyer = unit.post(await unit.player(order.account), _transfer(order, HOUSE, order.account, Reason.REFUND))
    if action := await unit.stored.latest_fresh_start(unit.guild_id, order.account, order.after_action):
        # The wallet has been reset since. The refund goes to that reset, so undoing it gives back both.
        mint(unit, buyer, -order.price, Reason.RESET, action)


def _transfer(order: Order, source: int, target: int, reason: Reason) -> Transfer:
    return Transfer(source, target, order.price, player=order.account, reason=reason, memo=str(order.role_id))
