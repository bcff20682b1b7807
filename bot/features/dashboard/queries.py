"""The SQL of the dashboard's lists. Each follows an index, and a page starts where the last one ended."""

from typing import NamedTuple

from bot.core.chips import Reason, Transfer
from bot.features.admin.queries import IS_GIFT
from bot.store.database import ADMIN_ACTIONS, BY_THE_API, PLAYER_COLUMNS, PLAYERS, WITH_MEMBER
from bot.store.engines.driver import Readable
from bot.store.records import AdminAction, Player
from bot.store.rows import columns, marks

# Table and column names here are all literals of this package.
# ruff: noqa: S608

API_PAYMENTS = "api payments"
"""Stands for a kind of action in `actions`. Every other kind leaves the API's out."""


class Order(NamedTuple):
    """An order of members that has an index. Those with the same key go by their accounts."""

    key: str
    is_descending: bool = True
    where: str = "TRUE"
    is_by_name: bool = False


BY_NAME = Order("lower(m.name)", is_descending=False, is_by_name=True)
MOST_CHIPS = Order("(w.balance + w.staked)")
FEWEST_CHIPS = MOST_CHIPS._replace(is_descending=False)
MOST_GIFTS = Order("w.net_gifts", where="w.net_gifts > 0")
NEWEST = Order("w.account")
BANNED = Order("w.banned_at", where="w.banned_at IS NOT NULL")


class Place(NamedTuple):
    """Where a member comes in an order."""

    key: int | str
    account: int


class Line(NamedTuple):
    id: int
    action_id: str
    at: int
    transfer: Transfer


class Gift(NamedTuple):
    id: int
    """The transfer out of the giver's wallet."""
    at: int
    giver: int
    receiver: int
    amount: int
    returned: int


async def members(
    driver: Readable, guild_id: int, order: Order, after: Place | None, count: int
) -> list[tuple[Place, Player]]:
    # CROSS JOIN has SQLite start from the table that has the index.
    first, second = ("m", "w") if order.is_by_name else ("w", "m")
    tables = "members m CROSS JOIN wallets w" if order.is_by_name else "wallets w CROSS JOIN members m"
    beyond, way = ("<", "DESC") if order.is_descending else (">", "ASC")

    async def fetch(where: str, sort: str, *values: object) -> list[tuple[Place, Player]]:
        sql = f"""
            SELECT {order.key}, {PLAYER_COLUMNS} FROM {tables}
            WHERE {first}.guild_id = ? AND {second}.guild_id = {first}.guild_id AND m.account = w.account
                AND {order.where} AND {where}
            ORDER BY {sort}{first}.account {way} LIMIT ?"""
        rows = await driver.fetch(sql, guild_id, *values, count)
        return [(Place(key, row[0]), Player._make(row)) for key, *row in rows]

    by_key = "" if order is NEWEST else f"{order.key} {way}, "
    if after is None:
        return await fetch("TRUE", by_key)
    # Thousands may share a key, and SQLite would pass over them one by one in a single comparison.
    tied = await fetch(f"{order.key} = ? AND {first}.account {beyond} ?", "", *after)
    return (tied + await fetch(f"{order.key} {beyond} ?", by_key, after.key))[:count]


async def lowered(driver: Readable, text: str) -> str:
    """Return a text as the index of names has it. Each database has its own idea of lower case."""
    return await driver.value(str, "SELECT lower(CAST(? AS TEXT))", text) or ""


async def players(driver: Readable, guild_id: int, accounts: set[int]) -> dict[int, Player]:
    sql = f"{PLAYERS} AND w.account IN ({marks(len(accounts))})"
    found = await driver.records(Player, sql, guild_id, *accounts) if accounts else []
    return {player.account: player for player in found}


async def with_user_id(driver: Readable, guild_id: int, user_id: int) -> Player | None:
    sql = f"SELECT {PLAYER_COLUMNS} FROM wallets w {WITH_MEMBER} WHERE m.guild_id = ? AND m.user_id = ?"
    return await driver.first(Player, sql, guild_id, user_id)


async def ledger(driver: Readable, guild_id: int, account: int, before: int, count: int) -> list[Line]:
    sql = f"""
        SELECT id, action_id, at, {columns(Transfer._fields)} FROM transfers
        WHERE guild_id = ? AND player = ? AND id < ? ORDER BY id DESC LIMIT ?"""
    rows = await driver.fetch(sql, guild_id, account, before, count)
    found = ((row[:3], Transfer._make(row[3:])) for row in rows)
    return [Line._make((*start, one._replace(reason=Reason(one.reason)))) for start, one in found]


async def gifts(driver: Readable, guild_id: int, account: int | None, before: int, count: int) -> list[Gift]:
    """Return a server's gifts, or those to and from one account, newest first."""
    # A gift is two transfers in a row: out of one wallet, and into the other.
    gift = "CASE WHEN t.source = t.player THEN t.id ELSE t.id - 1 END"
    where = f"{IS_GIFT} AND t.player = ?" if account else "t.reason = 'gift' AND t.source = t.player"
    sql = f"""
        SELECT {gift}, t.at, t.source, t.player, t.memo, t.amount, COALESCE(r.amount, 0)
        FROM transfers t LEFT JOIN returned_gifts r ON r.guild_id = t.guild_id AND r.gift = {gift}
        WHERE t.guild_id = ? AND t.id < ? AND {where} ORDER BY t.id DESC LIMIT ?"""
    rows = await driver.fetch(sql, guild_id, before, *([account] if account else []), count)
    return [
        Gift._make((number, at, *((own, int(other)) if source == own else (int(other), own)), *chips))
        for number, at, source, own, other, *chips in rows
    ]


async def actions(
    driver: Readable,
    guild_id: int,
    before: int,
    count: int,
    *,
    kind: str = "",
    admin_id: int | None = None,
    target: int | None = None,
) -> list[AdminAction]:
    """Return admin actions, newest first. Those done to one account include the API's."""
    wanted = {"kind": "" if kind == API_PAYMENTS else kind, "admin_id": admin_id, "target": target}
    equal = {name: value for name, value in wanted.items() if value}
    terms = [f"{name} = ?" for name in equal]
    if kind == API_PAYMENTS:
        terms.append(BY_THE_API)
    elif kind or not equal:
        terms.append(f"NOT {BY_THE_API}")
    sql = f"{ADMIN_ACTIONS} AND number < ? AND {' AND '.join(terms)} ORDER BY number DESC LIMIT ?"
    return await driver.records(AdminAction, sql, guild_id, before, *equal.values(), count)


async def admins(driver: Readable, guild_id: int, count: int) -> dict[int, str]:
    """Return the latest name of each admin who has acted. It steps from one to the next in an index."""
    sql = """
        WITH RECURSIVE admins (id) AS (
            SELECT CAST(0 AS INTEGER) UNION ALL
            SELECT (SELECT MIN(admin_id) FROM admin_actions WHERE guild_id = ? AND admin_id > admins.id)
            FROM admins WHERE id IS NOT NULL
        )
        SELECT id, (
            SELECT admin_name FROM admin_actions WHERE guild_id = ? AND admin_id = admins.id
            ORDER BY number DESC LIMIT 1
        ) FROM admins WHERE id > 0 LIMIT ?"""
    return dict(await driver.fetch(sql, guild_id, guild_id, count))
