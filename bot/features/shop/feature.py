"""Plugs the shop into the casino."""

from collections.abc import Collection
from typing import Any

from bot.core.refusal import Refusal
from bot.features.shop import commands, orders, queries
from bot.features.shop.counter import Counter
from bot.features.shop.courier import Courier
from bot.features.shop.roles import Roles
from bot.features.shop.stock import Stock
from bot.language import N_
from bot.service.feature import Feature
from bot.service.services import Services
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.text.refusals import sentences_in


class Shop(Feature):
    sentences = sentences_in("bot.features.shop")
    tip = N_("`/shop add` sells a role for chips.")

    def __init__(self, services: Services, roles: Roles | None = None) -> None:
        """`roles` reaches the servers' roles on Discord. A shell command has none."""
        self._writer, self._reader, roles = services.writer, services.reader, roles or Roles()
        shards = services.cache.database.driver.shards
        self._courier = Courier(self._writer, self._reader, shards, roles, services.clock)
        counter = Counter(self._writer, self._reader, roles, self._courier)
        stock = Stock(services.admin_log, roles)
        services.handle(commands.ShowShop, counter.show)
        services.handle(commands.BuyRole, counter.buy)
        services.handle(commands.ListRole, stock.add)
        services.handle(commands.UnlistRole, stock.remove)
        services.events.handle(orders.OrderDue, self._courier.follow)

    async def start(self) -> None:
        self._courier.start()

    async def restart(self) -> None:
        self._courier.restart()

    def stop(self) -> None:
        self._courier.stop()

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        listings = await queries.listings(self._reader.driver, guild_id)
        return {
            "shop_orders": [
                {"role": str(o.role_id), "price": o.price, "bought_at": o.bought_at, "ends_at": o.ends_at}
                for o in await queries.orders_of(self._reader.driver, guild_id, user_id)
            ],
            "roles_listed": [str(role) for role, listing in listings.items() if listing.listed_by == user_id],
        }

    async def check_erasure(self, unit: UnitOfWork, user_id: int) -> None:
        for order in await queries.orders_of(unit.stored.driver, unit.guild_id, user_id):
            if order.ends_at is None:
                raise Refusal("order_pending", role=order.role_id)

    async def erase(self, unit: UnitOfWork, user_id: int) -> None:
        """End the user's timed roles now, as their orders name them until the roles are taken back."""
        unit.run(queries.forget_lister(unit.guild_id, user_id))
        for order in await queries.orders_of(unit.stored.driver, unit.guild_id, user_id):
            if order.days:
                orders.save(unit, order._replace(account=0, ends_at=int(unit.now), due_at=int(unit.now)))
            else:
                orders.close(unit, order)

    async def sells_role(self, unit: UnitOfWork, role_id: int) -> bool:
        return role_id in await queries.listings(unit.stored.driver, unit.guild_id)

    async def unconfirm(self, guild_id: int, role_ids: Collection[int]) -> None:
        """Make these roles need a new confirmation to be sold, if they are in the shop."""

        async def decide(unit: UnitOfWork) -> None:
            unit.run(queries.unconfirm(guild_id, role_ids))

        await self._writer.submit(guild_id, None, decide)
