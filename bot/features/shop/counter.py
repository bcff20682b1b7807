"""What any member can do at the shop: look, and buy."""

from dataclasses import replace
from typing import Any

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.shop import orders
from bot.features.shop import queries as shop
from bot.features.shop.commands import BuyRole, Offer, Sale, ShopView, ShowShop
from bot.features.shop.courier import RETRY_SECONDS, Courier, Delivery
from bot.features.shop.queries import Listing, MemberRole, Order
from bot.features.shop.roles import NoAnswer, Role, Roles, check_on_sale
from bot.service.access import is_admin
from bot.service.requests import Refused, Request
from bot.service.wallets.accounts import check_welcome, player_for, player_or_stand_in
from bot.store.engines.driver import StoreError
from bot.store.reader import Reader
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


class Counter:
    def __init__(self, writer: Writer, reader: Reader, roles: Roles, courier: Courier) -> None:
        self._writer, self._reader, self._roles, self._courier = writer, reader, roles, courier

    async def show(self, request: Request[Any], _asked: ShowShop) -> ShopView:
        guild_id, driver = request.guild_id, self._reader.driver

        async def look(unit: UnitOfWork) -> tuple[Player, GuildSettings, int]:
            return await player_or_stand_in(unit, request.member), unit.settings, int(unit.now)

        player, settings, now = await self._writer.submit(guild_id, None, look)
        sees_faults = is_admin(request.actor, settings)
        ends = {o.role_id: o.ends_at for o in await shop.orders_of(driver, guild_id, player.user_id)}
        try:
            offers = [
                Offer(
                    listing=listing,
                    name=role.name,
                    trouble=await self._trouble(listing, role, settings, asks_discord=sees_faults),
                    is_owned=role.id in request.actor.roles,
                    ends_at=ends.get(role.id),
                )
                for listing in (await shop.listings(driver, guild_id)).values()
                if (role := self._roles.find(guild_id, listing.role_id))
            ]
        except NoAnswer:
            raise Refusal("discord_silent") from None
        overdue = await shop.overdue_roles(driver, guild_id, now) if sees_faults else []
        needs_two_factor = sees_faults and self._roles.needs_two_factor(guild_id)
        return ShopView(offers, player.balance, overdue, needs_two_factor)

    async def _trouble(
        self, listing: Listing, role: Role, settings: GuildSettings, *, asks_discord: bool
    ) -> Refused | None:
        """Return why a role is off sale, if it is. Checking its lister's rights takes `asks_discord`."""
        try:
            check_on_sale(listing, role, settings)
        except Refusal as refusal:
            return Refused.of(refusal)
        stands = await self._lister_could_give(listing) if asks_discord else listing.listed_by
        return None if stands else Refused("listing_lapsed", {"role": role.id})

    async def _lister_could_give(self, listing: Listing) -> bool:
        lister = MemberRole(listing.guild_id, listing.listed_by, listing.role_id)
        return bool(listing.listed_by) and await self._roles.could_give(lister)

    async def buy(self, request: Request[Any], asked: BuyRole) -> Sale:
        key = MemberRole(request.guild_id, request.member.user_id, asked.role_id)
        # A second tap's list of roles is from before the first tap's sale, so Discord is asked afresh.
        async with self._courier.turn(key):
            sale, settings = await self._charge(request, asked, key)
            if sale.is_renewal:
                return sale
            try:
                delivery = await self._courier.deliver(sale.order, settings)
            except (StoreError, Refusal):
                delivery = Delivery.PENDING
        if delivery is Delivery.REFUNDED:
            advice = "needs_two_factor" if self._roles.needs_two_factor(key.guild_id) else "check_my_role"
            raise Refusal("role_not_given", role=key.role_id, price=sale.order.price, advice=advice)
        return replace(sale, is_delivered=delivery is Delivery.GIVEN)

    async def _charge(
        self, request: Request[Any], asked: BuyRole, key: MemberRole
    ) -> tuple[Sale, GuildSettings]:
        seen = (await shop.listings(self._reader.driver, key.guild_id)).get(key.role_id)
        role, has_it, objection = await self._ask_discord(key, seen) if seen else (None, False, None)

        async def decide(unit: UnitOfWork) -> tuple[Sale, GuildSettings]:
            listing = (await shop.listings(unit.stored.driver, key.guild_id)).get(key.role_id)
            if listing is None:
                raise Refusal("not_for_sale", role=key.role_id)
            is_as_shown = not asked.price or (asked.price, asked.days) == (listing.price, listing.days)
            if listing != seen or not is_as_shown:
                raise Refusal("terms_changed", role=key.role_id)
            buyer = await player_for(unit, request.member)
            check_welcome(buyer, unit.now)
            renews = _renewed_end(asked, await shop.order(unit.stored.driver, key), has_it=has_it)
            if role or not objection:
                check_on_sale(listing, role, unit.settings)
            if objection:
                raise objection
            if buyer.balance < listing.price:
                raise Refusal("role_too_dear", role=key.role_id, price=listing.price, wallet=buyer.balance)
            order = Order(
                *key,
                id=unit.next_number(),
                account=buyer.account,
                price=listing.price,
                days=listing.days,
                bought_at=int(unit.now),
                due_at=int(unit.now) + RETRY_SECONDS,
                after_action=unit.server.admin_actions,
            )
            if renews is None:
                return Sale(order, orders.place(unit, order, buyer), is_delivered=False), unit.settings
            order, buyer = orders.renew(unit, order, buyer, renews)
            return Sale(order, buyer, is_delivered=True, is_renewal=True), unit.settings

        return await self._writer.submit(key.guild_id, request.action_id, decide)

    async def _ask_discord(
        self, key: MemberRole, listing: Listing
    ) -> tuple[Role | None, bool, Refusal | None]:
        """Return the role, whether the buyer has it, and a refusal if the lister can no longer give it.

        This waits for Discord, so it must not run in the writer.
        """
        try:
            if (role := self._roles.find(key.guild_id, key.role_id)) is None:
                return None, False, None
            has_it = await self._roles.has(key)
            if not await self._lister_could_give(listing):
                return role, has_it, Refusal("listing_lapsed", role=role.id)
        except NoAnswer:
            return None, False, Refusal("discord_silent")
        return role, has_it, None


def _renewed_end(asked: BuyRole, earlier: Order | None, *, has_it: bool) -> int | None:
    """Return the end that a purchase puts off, or None if the role has to be given."""
    if earlier and earlier.ends_at is None:
        raise Refusal("order_pending", role=asked.role_id)
    if not has_it:
        return None
    if earlier is None:
        raise Refusal("role_owned", role=asked.role_id)
    if asked.price and asked.renews != earlier.ends_at:
        raise Refusal("role_days_changed", role=asked.role_id)
    return earlier.ends_at
