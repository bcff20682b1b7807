"""The shop as it is stored: its records, and the SQL that reads and writes them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.engines.driver import Readable, Statement
from bot.store.engines.shards import Shards
from bot.store.rows import columns, delete, upsert

# Table and column names here are all literals of this package.
# ruff: noqa: S608

_ONE_ORDER = "guild_id = ? AND user_id = ? AND role_id = ?"


class Listing(NamedTuple):
    guild_id: int
    role_id: int
    price: int
    days: int | None
    """How long a buyer keeps the role, or None if it is sold for good."""
    listed_by: int
    """The admin's user ID, or 0 once they are erased."""
    confirmed: int = 0
    """1 if it may be sold although channels are hidden: an admin has said so, or the bot made the role."""


class MemberRole(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


class Order(NamedTuple):
    """A purchase that is paid for, and whose role is still to be given, or to be taken back."""

    guild_id: int
    user_id: int
    role_id: int
    id: int
    account: int
    price: int
    days: int | None
    bought_at: int
    due_at: int
    """When the courier next asks Discord to give the role, or to take it back."""
    ends_at: int | None = None
    """When the role is to be taken back, or None until it has been given."""
    after_action: int = 0
    """The server's latest admin action when the role was bought."""

    @property
    def key(self) -> MemberRole:
        return MemberRole(self.guild_id, self.user_id, self.role_id)


async def listings(driver: Readable, guild_id: int) -> dict[int, Listing]:
    """Return a server's listings by role ID, cheapest first."""
    sql = f"SELECT {columns(Listing._fields)} FROM listings WHERE guild_id = ? ORDER BY price, role_id"
    found = await driver.records(Listing, sql, guild_id)
    return {listing.role_id: listing for listing in found}


def put_listing(listing: Listing) -> list[Statement]:
    return upsert("listings", ["guild_id", "role_id"], [listing._asdict()])


def delete_listing(listing: Listing) -> list[Statement]:
    return delete("listings", "guild_id = ? AND role_id = ?", [(listing.guild_id, listing.role_id)])


async def order(driver: Readable, key: MemberRole) -> Order | None:
    return next(iter(await _orders(driver, _ONE_ORDER, *key)), None)


async def orders_of(driver: Readable, guild_id: int, user_id: int) -> list[Order]:
    return await _orders(driver, "guild_id = ? AND user_id = ? ORDER BY id", guild_id, user_id)


async def next_orders(driver: Readable, shards: Shards, count: int) -> list[Order]:
    """Return the orders that are due soonest."""
    return await _orders(driver, f"{shards.condition} ORDER BY due_at, guild_id, id LIMIT ?", count)


async def overdue_roles(driver: Readable, guild_id: int, now: int) -> list[int]:
    """Return the roles that the bot has tried and failed to take back from someone."""
    sql = "SELECT DISTINCT role_id FROM orders WHERE guild_id = ? AND ends_at <= ? AND ends_at < due_at"
    return sorted(role_id for (role_id,) in await driver.fetch(sql, guild_id, now))


def put_order(order: Order) -> list[Statement]:
    return upsert("orders", MemberRole._fields, [order._asdict()])


def delete_order(order: Order) -> list[Statement]:
    return delete("orders", _ONE_ORDER, [tuple(order.key)])


def unconfirm(guild_id: int, role_ids: Iterable[int]) -> Statement:
    sql = "UPDATE listings SET confirmed = 0 WHERE guild_id = ? AND role_id = ?"
    return sql, [(guild_id, role_id) for role_id in role_ids]


def forget_lister(guild_id: int, user_id: int) -> Statement:
    return "UPDATE listings SET listed_by = 0 WHERE guild_id = ? AND listed_by = ?", [(guild_id, user_id)]


async def _orders(driver: Readable, where: str, *values: object) -> list[Order]:
    return await driver.records(Order, f"SELECT {columns(Order._fields)} FROM orders WHERE {where}", *values)
