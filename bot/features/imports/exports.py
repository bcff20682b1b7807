"""A server's balances or ledger as CSV that a spreadsheet leaves alone."""

import csv
import io
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from datetime import UTC, datetime

from bot.core.chips import GIFT_REASONS, GIFTS, HOUSE, MINT
from bot.core.refusal import Refusal
from bot.store.engines.driver import Row
from bot.store.engines.location import Location
from bot.store.schema import snapshot

_BALANCES = """
    SELECT m.user_id, m.name, w.balance, w.staked
    FROM members m JOIN wallets w ON w.guild_id = m.guild_id AND w.account = m.account
    WHERE m.guild_id = ? ORDER BY m.user_id"""
_LEDGER = """
    SELECT m.user_id, m.name, t.id, t.at, t.player, t.source, t.target, t.amount,
        t.reason, t.memo, t.admin_action, t.round
    FROM transfers t LEFT JOIN members m ON m.guild_id = t.guild_id AND m.account = t.player
    WHERE t.guild_id = ? ORDER BY t.id"""
_BALANCE_HEADER = "user_id,name,balance,staked\n"
_LEDGER_HEADER = "id,time,account,user_id,name,from,to,amount,reason,memo,admin_action,result\n"
_ACCOUNTS = {MINT: "mint", HOUSE: "house", GIFTS: "gifts"}


async def export(location: Location, guild_id: int, *, ledger: bool) -> AsyncGenerator[str, None]:
    """Yield the CSV in pieces, which all show the books at one moment."""
    async with snapshot(location) as driver:
        if not await driver.fetch("SELECT 1 FROM servers WHERE guild_id = ?", guild_id):
            raise Refusal("nothing_to_export", server=guild_id)
        yield _LEDGER_HEADER if ledger else _BALANCE_HEADER
        async with aclosing(driver.stream(_LEDGER if ledger else _BALANCES, guild_id)) as pieces:
            async for rows in pieces:
                yield _csv(
                    map(_ledger_row, rows) if ledger else ((*_person(*row[:2]), *row[2:]) for row in rows)
                )


def _person(user_id: int | None, name: str | None) -> tuple[str, str]:
    """Write an ID so that a spreadsheet will not round it, and a name so that it is not run as a formula."""
    name = name or ""
    risky = name.lstrip().startswith(("=", "+", "-", "@")) or name.startswith(("\t", "\r"))
    return f"<@{user_id}>" if user_id else "", f"'{name}" if risky else name


def _ledger_row(row: Row) -> Row:
    user_id, name, number, at, player, source, target, amount, reason, memo, action, result = row
    ends = ("wallet" if end == player else _ACCOUNTS.get(end, f"table {end}") for end in (source, target))
    memo = f"account {memo}" if reason in GIFT_REASONS else memo
    time = datetime.fromtimestamp(at, UTC).isoformat()
    return number, time, player, *_person(user_id, name), *ends, amount, reason, memo, action, result


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    plain = csv.writer(text, lineterminator="\n")
    quoted = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        # Where a spreadsheet splits on semicolons or tabs, an unquoted one would start a new cell.
        splits = any(isinstance(cell, str) and (";" in cell or "\t" in cell) for cell in row)
        (quoted if splits else plain).writerow(row)
    return text.getvalue()
