"""What admins do about the shop: list roles and take them off. Each is a numbered admin action."""

from typing import Any

from bot.core.chips import WALLET_CAP
from bot.core.refusal import Refusal
from bot.service.admin.log import AdminLog, begin, finish
from bot.service.admin.setting_values import read_number
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.service.shop.commands import ListRole
from bot.service.shop.roles import NoAnswer, Roles, check_sellable
from bot.store import shop
from bot.store.records import AdminKind
from bot.store.shop import Listing, MemberRole
from bot.store.unit_of_work import UnitOfWork

MOST_LISTINGS = 25
"""As many as a menu holds."""
MOST_DAYS = 3_650


class Stock:
    def __init__(self, admin_log: AdminLog, roles: Roles) -> None:
        self._log, self._roles = admin_log, roles

    async def add(self, request: Request[Any], asked: ListRole) -> AdminActed:
        """For a role that is listed already, this changes the terms. Earlier buyers keep theirs."""
        guild_id, role_id, admin_id = request.guild_id, asked.role_id, request.member.user_id
        price = read_number("price", asked.price, 1, WALLET_CAP)
        days = read_number("days", asked.days, 1, MOST_DAYS) if asked.days else None

        async def decide(unit: UnitOfWork) -> AdminActed:
            check_sellable(self._roles.find(guild_id, role_id), unit.settings)
            if not could_give:
                raise Refusal("role_not_yours_to_sell", role=role_id)
            listed = {one.role_id: one for one in await self._drop_deleted(unit)}
            old, new = listed.pop(role_id, None), Listing(guild_id, role_id, price, days, admin_id)
            if len(listed) >= MOST_LISTINGS:
                raise Refusal("shop_full", most=MOST_LISTINGS)
            unit.run(*shop.put_listing(new))
            detail = f"put <@&{role_id}> on sale at {_terms(new)}" + (f" (was {_terms(old)})" if old else "")
            return await finish(unit, await begin(unit, request, AdminKind.SHOP, detail=detail))

        try:
            could_give = await self._roles.could_give(MemberRole(guild_id, admin_id, role_id))
            return await self._log.submit(request, decide)
        except NoAnswer:
            raise Refusal("discord_silent") from None

    async def remove(self, request: Request[Any], role_id: int) -> AdminActed:
        """Buyers keep the role, and a timed one still ends."""

        async def decide(unit: UnitOfWork) -> AdminActed:
            listing = (await shop.listings(unit.stored.driver, unit.guild_id)).get(role_id)
            if listing is None:
                raise Refusal("not_for_sale", role=role_id)
            unit.run(*shop.delete_listing(listing))
            detail = f"took <@&{role_id}> out of the shop"
            return await finish(unit, await begin(unit, request, AdminKind.SHOP, detail=detail))

        return await self._log.submit(request, decide)

    async def _drop_deleted(self, unit: UnitOfWork) -> list[Listing]:
        """Nobody can name a deleted role to take it off. Returns the listings that stay."""
        kept = []
        for listing in (await shop.listings(unit.stored.driver, unit.guild_id)).values():
            if self._roles.find(unit.guild_id, listing.role_id):
                kept.append(listing)
            else:
                unit.run(*shop.delete_listing(listing))
        return kept


def _terms(listing: Listing) -> str:
    term = {None: "for good", 1: "for a day"}.get(listing.days) or f"for {listing.days:,} days"
    return f"{listing.price:,}, {term}"
