"""Statements for work on many rows, each small enough to share a commit with the tables' bets."""

from collections.abc import Sequence

from bot.store.engines.driver import Readable, Statement
from bot.store.engines.shards import Shards
from bot.store.records import FORMER_PLAYER, FinalSeat, Player, Session
from bot.store.rows import insert, insert_rows

# Table and column names here are all literals of this package.
# ruff: noqa: S608

SERVER_TABLES = {
    "members": "user_id",
    "erased": "fingerprint",
    "import_rows": "position",
    "wallets": "account",
    "worth_bands": "band",
    "exposures": "account",
    "actions": "id",
    "transfers": "id",
    "daily_totals": "day",
    "daily_gifts": "receiver",
    "daily_players": "day",
    "weekly_reports": "day",
    "admin_actions": "number",
    "imported": "account",
    "spared": "account",
    "shortfalls": "account",
    "cleared_gifts": "player",
    "returned_gifts": "gift",
    "buy_ins": "account",
    "sessions": "id",
    "dashboard_sessions": "id",
    "api_keys": "hash",
    "api_transfers": "id",
    "machines": "account",
    "saved_bets": "account",
    "last_results": "account",
    "tournaments": "id",
    "entrants": "tournament",
    "night_events": "tournament",
    "late_bet_guards": "account",
    "listings": "role_id",
    "orders": "id",
    "standings": "account",
    "seats": "table_id",
    "final_seats": "table_id",
    "open_tables": "channel_id",
    "table_messages": "channel_id",
    "rounds": "number",
    "servers": "guild_id",
}
"""Every table that holds a server's data, with a column by which to take its rows a few at a time."""
EXPIRING = ("buy_ins", "sessions", "dashboard_sessions", "api_transfers", "late_bet_guards")
"""The tables whose rows have an `expires_at`."""


async def has_rows(driver: Readable, table: str, guild_id: int) -> bool:
    return bool(await driver.fetch(f"SELECT 1 FROM {table} WHERE guild_id = ? LIMIT 1", guild_id))


def delete_some(table: str, guild_id: int, count: int) -> Statement:
    key = SERVER_TABLES[table]
    some = f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT ?"
    return f"DELETE FROM {table} WHERE guild_id = ? AND {key} IN ({some})", [(guild_id, guild_id, count)]


def delete_server(guild_id: int) -> list[Statement]:
    return [(f"DELETE FROM {table} WHERE guild_id = ?", [(guild_id,)]) for table in SERVER_TABLES]


def note_cleared_gifts(guild_id: int, action: int, player: Player) -> list[Statement]:
    row = guild_id, action, player.account, player.net_gifts
    return insert_rows("cleared_gifts", ("guild_id", "admin_action", "player", "net_gifts"), [row])


def keep_final_seats(guild_id: int, table_id: int, seats: Sequence[FinalSeat]) -> list[Statement]:
    return insert("final_seats", [{"guild_id": guild_id, "table_id": table_id, **s._asdict()} for s in seats])


def forget_account(guild_id: int, player: Player) -> list[Statement]:
    """Drop what an erased account no longer needs, and admins' reasons, which may name the person.

    A ban keeps its reason for as long as it lasts.
    """
    own = guild_id, player.account
    reasons = "UPDATE admin_actions SET reason = '' WHERE guild_id = ? AND target = ? AND number <> ?"
    reasons += " AND reason <> ''"
    return [
        ("DELETE FROM exposures WHERE guild_id = ? AND account = ?", [own]),
        ("DELETE FROM machines WHERE guild_id = ? AND account = ?", [own]),
        ("DELETE FROM saved_bets WHERE guild_id = ? AND account = ?", [own]),
        (reasons, [(*own, player.ban_action or 0)]),
    ]


def mark_admin_erased(guild_id: int, user_id: int, number: int) -> Statement:
    """Mark an admin's actions, so that `forget_admins` gives them this number in place of a name."""
    sql = "UPDATE admin_actions SET erased_as = ? WHERE guild_id = ? AND admin_id = ? AND erased_as IS NULL"
    return sql, [(number, guild_id, user_id)]


def forget_admins(shards: Shards, made_by: int) -> Statement:
    """Take erased admins' names and IDs off the actions that they had made by this time."""
    sql = (
        f"UPDATE admin_actions SET admin_id = 0, admin_name = '{FORMER_PLAYER}' || erased_as, "
        f"erased_as = NULL WHERE erased_as IS NOT NULL AND at <= ? AND {shards.condition}"
    )
    return sql, [(made_by,)]


def forget_actions(actions: Sequence[tuple[int, str]]) -> Statement:
    return "DELETE FROM actions WHERE guild_id = ? AND id = ?", actions


def forget_expired(shards: Shards, now: float) -> list[Statement]:
    where = f"expires_at <= ? AND {shards.condition}"
    return [(f"DELETE FROM {table} WHERE {where}", [(now,)]) for table in EXPIRING]


def add_session(session: Session, most: int) -> list[Statement]:
    """Add a session or a link. Its account keeps only the newest `most` of that kind."""
    alike = "FROM sessions WHERE guild_id = ? AND account = ? AND is_link = ?"
    values = session.guild_id, session.account, session.is_link
    trim = f"DELETE {alike} AND id NOT IN (SELECT id {alike} ORDER BY expires_at DESC LIMIT ?)"
    return [(trim, [(*values, *values, most - 1)]), *insert("sessions", [session._asdict()])]


def end_session(session: Session) -> Statement:
    return "DELETE FROM sessions WHERE guild_id = ? AND id = ?", [(session.guild_id, session.id)]


def end_sessions_of(guild_id: int, account: int) -> Statement:
    return "DELETE FROM sessions WHERE guild_id = ? AND account = ?", [(guild_id, account)]


def mark_logged(guild_id: int, number: int) -> Statement:
    return "UPDATE admin_actions SET logged = 1 WHERE guild_id = ? AND number = ?", [(guild_id, number)]
