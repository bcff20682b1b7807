"""The HTTP API's keys and remembered transfers: their records, and the SQL that reads and writes them."""

from typing import NamedTuple

from bot.service.feature import LongList
from bot.store.engines.driver import Readable, Row, Statement
from bot.store.rows import columns, delete, insert, upsert

# Table and column names here are all literals of this package.
# ruff: noqa: S608


class RememberedTransfer(NamedTuple):
    """What a repeat of a transfer is answered from. It names no player, so an erasure need not touch it."""

    id: str
    """The SHA-256 of its idempotency key."""
    admin_action: int
    balance: int
    """The wallet's balance just after the transfer."""
    expires_at: float
    request_hash: str | None
    """The SHA-256 of the idempotency key and all that was asked. If it is None, any request is a repeat."""


_TRANSFERS = f"SELECT {columns(RememberedTransfer._fields)} FROM api_transfers WHERE guild_id = ?"


async def server_of_key(driver: Readable, key_hash: str) -> int | None:
    """Return the server that a key belongs to, unless that server has removed the bot."""
    sql = (
        "SELECT k.guild_id FROM api_keys k JOIN servers s ON s.guild_id = k.guild_id "
        "WHERE k.hash = ? AND s.removed_at IS NULL"
    )
    return await driver.value(int, sql, key_hash)


def set_key(guild_id: int, key_hash: str) -> list[Statement]:
    return upsert("api_keys", ["guild_id"], [{"guild_id": guild_id, "hash": key_hash}])


def delete_key(guild_id: int) -> list[Statement]:
    return delete("api_keys", "guild_id = ?", [(guild_id,)])


async def remembered(driver: Readable, guild_id: int, key_hash: str) -> RememberedTransfer | None:
    return await driver.first(RememberedTransfer, f"{_TRANSFERS} AND id = ?", guild_id, key_hash)


def remembered_for(guild_id: int, account: int) -> LongList:
    sql = """
        SELECT t.admin_action, t.balance, t.expires_at FROM api_transfers t
        JOIN admin_actions a ON a.guild_id = t.guild_id AND a.number = t.admin_action
        WHERE t.guild_id = ? AND a.target = ? ORDER BY t.admin_action"""

    def item(row: Row) -> dict[str, int]:
        action, balance, expires_at = row
        return {"admin_action": action, "balance": balance, "expires_at": int(expires_at)}

    return LongList(sql, (guild_id, account), item)


def remember(guild_id: int, transfer: RememberedTransfer) -> list[Statement]:
    return insert("api_transfers", [{"guild_id": guild_id, **transfer._asdict()}])
