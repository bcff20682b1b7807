"""The SQL of the parts of a player's data that can be very long."""

from functools import partial

from bot.core.chips import Transfer
from bot.service.feature import LongList
from bot.store.database import ADMIN_ACTIONS
from bot.store.records import AdminAction, Player
from bot.store.rows import columns, named

# Table and column names here are all literals of this package.
# ruff: noqa: S608


def ledger(guild_id: int, account: int) -> LongList:
    """List a player's transfers, newest first. An export calls a transfer's admin action its `deed`."""
    fields = ("id", "at", *Transfer._fields)
    sql = f"SELECT {columns(fields)} FROM transfers WHERE guild_id = ? AND player = ? ORDER BY id DESC"
    names = ["deed" if field == "admin_action" else field for field in fields]
    return LongList(sql, (guild_id, account), partial(named, names))


def admin_actions(guild_id: int, player: Player) -> LongList:
    """List the admin actions that were done by or to a player, newest first."""
    sql = f"{ADMIN_ACTIONS} AND (admin_id = ? OR target = ?) ORDER BY number DESC"
    return LongList(sql, (guild_id, player.user_id, player.account), partial(named, AdminAction._fields))
