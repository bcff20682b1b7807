"""The SQL of admin actions: imports, seasons, undoing, and taking gifts back."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import NO_PAYMENT, REPLACED_BY
from bot.store.engines.driver import Readable, Row, Statement
from bot.store.records import Minted, Outlay, Player
from bot.store.rows import columns, delete, marks, storable, upsert

# Table and column names here are all literals of this package.
# ruff: noqa: S608

IS_GIFT = "t.reason IN ('gift', 'purchase', 'refund') AND t.reason NOT IN ('purchase', 'refund')"
"""Finds the gifts of one `t.player`, in the terms of an index that passes over their bets."""
_UNRETURNED = f"""
    SELECT t.id, t.player, t.reason, t.memo, t.amount, COALESCE(r.amount, 0)
    FROM transfers t LEFT JOIN returned_gifts r ON r.guild_id = t.guild_id AND r.gift = t.id
    WHERE t.guild_id = ? AND {IS_GIFT} AND t.source = t.player AND t.amount > COALESCE(r.amount, 0)"""


class Shortfall(NamedTuple):
    """What an undo could not take back from one wallet."""

    account: int
    since: int
    """The transfer that was being reversed."""
    chips: int


async def cleared_by(driver: Readable, guild_id: int, action: int, count: int) -> dict[int, int]:
    """Return the net gifts that an action set to 0, by account, in wallets not replaced since."""
    sql = f"""
        SELECT player, net_gifts FROM cleared_gifts t
        WHERE guild_id = ? AND admin_action = ? AND {REPLACED_BY} IS NULL ORDER BY player LIMIT ?"""
    return dict(await driver.fetch(sql, guild_id, action, count))


def forget_cleared(guild_id: int, action: int, accounts: Sequence[int]) -> list[Statement]:
    rows = [(guild_id, action, account) for account in accounts]
    return delete("cleared_gifts", "guild_id = ? AND admin_action = ? AND player = ?", rows)


def put_shortfalls(guild_id: int, undo: int, shortfalls: Sequence[Shortfall]) -> list[Statement]:
    rows = [{"guild_id": guild_id, "admin_action": undo, **shortfall._asdict()} for shortfall in shortfalls]
    return upsert("shortfalls", ["guild_id", "admin_action", "account"], rows)


async def shortfalls(driver: Readable, guild_id: int, undo: int, accounts: Sequence[int]) -> list[Shortfall]:
    sql = f"SELECT {columns(Shortfall._fields)} FROM shortfalls WHERE guild_id = ? AND admin_action = ?"
    sql += f" AND account IN ({marks(len(accounts))})"
    return await driver.records(Shortfall, sql, guild_id, undo, *accounts) if accounts else []


async def short_with_chips(driver: Readable, guild_id: int, undo: int, count: int) -> list[int]:
    sql = """
        SELECT s.account FROM shortfalls s JOIN wallets w ON w.guild_id = s.guild_id AND w.account = s.account
        WHERE s.guild_id = ? AND s.admin_action = ? AND s.chips > 0 AND w.balance > 0
        ORDER BY s.account LIMIT ?"""
    return [account for (account,) in await driver.fetch(sql, guild_id, undo, count)]


async def still_short(driver: Readable, guild_id: int, undo: int) -> int:
    sql = "SELECT chips FROM shortfalls WHERE guild_id = ? AND admin_action = ?"
    return sum(chips for (chips,) in await driver.fetch(sql, guild_id, undo))


async def outlays(driver: Readable, guild_id: int, undo: int, count: int) -> list[Outlay]:
    """Return what the wallets that are still short have spent since the undone action, newest first.

    A purchase is left out if a refund for its role came before the next purchase of it.
    CROSS JOIN has SQLite start from the short wallets, and the three reasons are the terms of an index.
    """
    sql = """
        SELECT t.id, t.player, t.reason, t.memo, t.amount, COALESCE(r.amount, 0)
        FROM shortfalls s CROSS JOIN transfers t
        LEFT JOIN returned_gifts r ON r.guild_id = t.guild_id AND r.gift = t.id
        WHERE s.guild_id = ? AND s.admin_action = ? AND s.chips > 0
            AND t.guild_id = s.guild_id AND t.player = s.account AND t.id > s.since AND t.source = t.player
            AND t.reason IN ('gift', 'purchase', 'refund') AND t.reason <> 'refund'
            AND t.amount > COALESCE(r.amount, 0)
            AND (t.reason = 'gift' OR 'purchase' = COALESCE((
                SELECT n.reason FROM transfers n
                WHERE n.guild_id = t.guild_id AND n.player = t.player AND n.id > t.id AND n.memo = t.memo
                    AND n.reason IN ('gift', 'purchase', 'refund') AND n.reason <> 'gift'
                ORDER BY n.id LIMIT 1
            ), 'purchase'))
        ORDER BY t.id DESC LIMIT ?"""
    return await driver.records(Outlay, sql, guild_id, undo, count)


async def unreturned_gift(driver: Readable, guild_id: int, gift: int) -> list[Outlay]:
    return await driver.records(Outlay, f"{_UNRETURNED} AND t.id = ?", guild_id, gift)


async def unreturned_gifts(
    driver: Readable, guild_id: int, giver: int, after: int, count: int
) -> list[Outlay]:
    """Return an account's gifts since a transfer that are not wholly taken back, newest first."""
    sql = f"{_UNRETURNED} AND t.player = ? AND t.id > ? ORDER BY t.id DESC LIMIT ?"
    return await driver.records(Outlay, sql, guild_id, giver, after, count)


async def replaced_at(driver: Readable, guild_id: int, after: int, accounts: Sequence[int]) -> dict[int, int]:
    """Return the transfer of each account's latest reset, set or import after an action, unless undone."""
    sql = f"""
        SELECT t.player, MAX(t.id)
        FROM admin_actions d CROSS JOIN transfers t
        WHERE t.guild_id = d.guild_id AND t.admin_action = d.number
            AND d.guild_id = ? AND d.number > ? AND d.undone = 0 AND d.kind IN ('reset', 'set', 'import')
            AND {NO_PAYMENT} AND COALESCE(d.target, 0) IN (0, {marks(len(accounts))})
            AND t.player IN ({marks(len(accounts))})
        GROUP BY t.player"""
    return dict(await driver.fetch(sql, guild_id, after, *accounts, *accounts)) if accounts else {}


def note_returned(guild_id: int, gift: Outlay, chips: int) -> list[Statement]:
    row = {"guild_id": guild_id, "gift": gift.id, "amount": gift.returned + chips}
    return upsert("returned_gifts", ["guild_id", "gift"], [row])


async def import_rows(driver: Readable, guild_id: int, after: int, count: int) -> list[Row]:
    sql = """
        SELECT position, user_id, name, balance, staked FROM import_rows
        WHERE guild_id = ? AND position > ? ORDER BY position LIMIT ?"""
    return await driver.fetch(sql, guild_id, after, count)


def stage_import(guild_id: int, first: int, rows: Sequence[Row]) -> Statement:
    return "INSERT INTO import_rows VALUES (?, ?, ?, ?, ?, ?)", [
        (guild_id, n, user, storable(name), balance, staked[0] if staked else 0)
        for n, (user, name, balance, *staked) in enumerate(rows, first)
    ]


def unstage_import(guild_id: int, through: int) -> Statement:
    return "DELETE FROM import_rows WHERE guild_id = ? AND position <= ?", [(guild_id, through)]


def note_imported(guild_id: int, action: int, accounts: Sequence[int]) -> Statement:
    return "INSERT INTO imported VALUES (?, ?, ?)", [(guild_id, action, account) for account in accounts]


def note_spared(guild_id: int, action: int, rows: Sequence[Minted]) -> list[Statement]:
    """Record which of these wallets an undo left alone."""
    looked_at = [(guild_id, action, row.account) for row in rows]
    spared = list({(guild_id, action, row.account) for row in rows if row.replaced_by})
    return [
        ("DELETE FROM spared WHERE guild_id = ? AND admin_action = ? AND account = ?", looked_at),
        ("INSERT INTO spared VALUES (?, ?, ?)", spared),
    ]


def end_buy_ins(guild_id: int) -> Statement:
    return "DELETE FROM buy_ins WHERE guild_id = ?", [(guild_id,)]


def archive(guild_id: int, season: int, players: Sequence[Player]) -> Statement:
    return "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?)", [
        (guild_id, season, player.account, player.score, int(player.worth is not None), player.chips)
        for player in players
    ]


def forget_ban_reason(guild_id: int, player: Player) -> Statement:
    """Drop the reason of a ban that is over, if it was made before the player erased their data."""
    sql = "UPDATE admin_actions SET reason = '' WHERE guild_id = ? AND number = ? AND target <> ?"
    return sql, [(guild_id, player.ban_action, player.account)]
