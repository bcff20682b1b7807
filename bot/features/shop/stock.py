"""What admins do about the shop: list roles and take them off. Each is a numbered admin action."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.core.chips import WALLET_CAP
from bot.core.refusal import Refusal
from bot.features.shop import queries as shop
from bot.features.shop.commands import ListRole, UnlistRole
from bot.features.shop.orders import MOST_DAYS
from bot.features.shop.queries import Listing, MemberRole
from bot.features.shop.roles import Denied, NoAnswer, Role, Roles, check_sellable
from bot.service.admin_log import AdminLog, begin, finish
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.service.settings.values import read_number
from bot.store.unit_of_work import UnitOfWork

MOST_LISTINGS = 25
"""A menu in Discord holds this many options."""


class Stock:
    def __init__(self, admin_log: AdminLog, roles: Roles) -> None:
        self._log, self._roles = admin_log, roles

    async def add(self, request: Request[Any], asked: ListRole) -> AdminActed:
        """Put a role on sale, or change its price and days. Earlier buyers keep the days that they bought."""
        guild_id, admin_id = request.guild_id, request.member.user_id
        if asked.if_hidden == "confirm" and not request.actor.manages_server:
            raise Refusal("confirming_needs_owner")
        wanted = Listing(
            guild_id=guild_id,
            role_id=asked.role_id,
            price=read_number("price", asked.price, 1, WALLET_CAP),
            days=read_number("days", asked.days, 1, MOST_DAYS) if asked.days else None,
            listed_by=admin_id,
            confirmed=int(asked.if_hidden != "ask"),
        )
        try:
            could_give = await self._roles.could_give(MemberRole(guild_id, admin_id, asked.role_id))
            if asked.if_hidden == "fresh":
                return await self._add_fresh(request, wanted, could_give=could_give)
            return await self._add_existing(request, wanted, could_give=could_give)
        except NoAnswer:
            raise Refusal("discord_silent") from None

    async def _add_existing(self, request: Request[Any], wanted: Listing, *, could_give: bool) -> AdminActed:
        async def decide(unit: UnitOfWork) -> AdminActed:
            role = self._check_role(unit, wanted.role_id, could_give=could_give)
            old = await self._make_room(unit, wanted.role_id)
            new = wanted._replace(confirmed=1) if old and old.confirmed else wanted
            if role.hidden_channels and not new.confirmed:
                raise Refusal(
                    "channels_hidden",
                    count=role.hidden_channels,
                    role=role.id,
                    price=new.price,
                    days=new.days,
                )
            also = [_terms("role_was_listed", old)] if old else []
            if wanted.confirmed:
                also.append({"code": "role_confirmed"})
            return await _list(unit, request, "role_listed", new, also)

        return await self._log.submit(request, decide)

    async def _add_fresh(self, request: Request[Any], wanted: Listing, *, could_give: bool) -> AdminActed:
        """Make and list a copy of the role. Being new, it has no powers in any hidden channel."""

        async def check(unit: UnitOfWork) -> None:
            self._check_role(unit, wanted.role_id, could_give=could_give)
            await self._make_room(unit, wanted.role_id)

        async def decide(unit: UnitOfWork) -> AdminActed:
            new, also = wanted._replace(role_id=fresh_id), []
            if old := await self._make_room(unit, wanted.role_id):
                unit.run(*shop.delete_listing(old))
                also.append({"code": "role_replaced", "role": old.role_id})
            return await _list(unit, request, "role_made", new, also)

        # This uses up the request's ID, so that a repeat is refused before it makes a second role.
        await self._log.submit(request, check)
        try:
            fresh_id = await self._roles.make_fresh(wanted.guild_id, like=wanted.role_id)
        except Denied:
            is_two_factor = self._roles.needs_two_factor(wanted.guild_id)
            raise Refusal("needs_two_factor" if is_two_factor else "role_not_made") from None
        try:
            return await self._log.submit(replace(request, id=f"role:{fresh_id}", confirms=None), decide)
        except Refusal:
            with suppress(Denied, NoAnswer):
                await self._roles.delete(wanted.guild_id, fresh_id)
            raise

    def _check_role(self, unit: UnitOfWork, role_id: int, *, could_give: bool) -> Role:
        role = self._roles.find(unit.guild_id, role_id)
        check_sellable(role, unit.settings)
        if not (role and could_give):
            raise Refusal("role_not_yours_to_sell", role=role_id)
        return role

    async def _make_room(self, unit: UnitOfWork, role_id: int) -> Listing | None:
        """Refuse if the shop is full. Return the role's current listing, if it has one."""
        listed = await shop.listings(unit.stored.driver, unit.guild_id)
        # No admin can pick a deleted role to remove it, so its listing is dropped here.
        for deleted in [one for one in listed if not self._roles.find(unit.guild_id, one)]:
            unit.run(*shop.delete_listing(listed.pop(deleted)))
        old = listed.pop(role_id, None)
        if len(listed) >= MOST_LISTINGS:
            raise Refusal("shop_full", most=MOST_LISTINGS)
        return old

    async def remove(self, request: Request[Any], asked: UnlistRole) -> AdminActed:
        """Take a role off sale. Its buyers keep it, and a timed one still ends."""
        role_id = asked.role_id

        async def decide(unit: UnitOfWork) -> AdminActed:
            listing = (await shop.listings(unit.stored.driver, unit.guild_id)).get(role_id)
            if listing is None:
                raise Refusal("not_for_sale", role=role_id)
            unit.run(*shop.delete_listing(listing))
            return await finish(unit, await begin(unit, request, "shop", code="role_unlisted", role=role_id))

        return await self._log.submit(request, decide)


async def _list(unit: UnitOfWork, request: Request[Any], code: str, new: Listing, also: object) -> AdminActed:
    unit.run(*shop.put_listing(new))
    return await finish(unit, await begin(unit, request, "shop", **_terms(code, new), also=also))


def _terms(code: str, listing: Listing) -> dict[str, Any]:
    """Return a listing's facts for the admin log. A timed role has a sentence of its own."""
    code = f"{code}_for_days" if listing.days else code
    return {"code": code, "role": listing.role_id, "price": listing.price, "count": listing.days}
