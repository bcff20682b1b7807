"""The database that a sweep starts from: wallets, old resets, API payments, a long ledger, other servers."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from benchmarks.casinos import accepted, fund, open_casino
from benchmarks.large_server import add_play
from benchmarks.sweep.recipe import MOST_TRIES
from benchmarks.sweep.size import BYSTANDERS_SERVER, CHIPS, GUILD, VETERAN, Size
from bot.core.actions import Join
from bot.features.admin.commands import ChangeSettings, ResetEveryone
from bot.features.api.commands import MakeApiKey, TransferChips
from bot.features.api.feature import Api
from bot.service.casino import Casino
from bot.service.commands import Play
from bot.service.requests import Accepted, Channel, Request
from bot.store.records import AdminKind
from loopback import world

# The timers are as long as they can be, so that a table waits for the sweep.
_SETTINGS = {
    "starting_chips": str(CHIPS),
    "mode": "shared",
    "countdown_seconds": "300",
    "shooter_seconds": "300",
    "betting_seconds": "0",
}


async def fill(path: Path, size: Size, other_tables: Sequence[world.Channel]) -> list[int]:
    """Return the numbers of the resets that came before the payments, one for each try at undoing one."""
    casino, resets = await open_casino(path), []
    for guild in (GUILD, BYSTANDERS_SERVER << 22):
        await accepted(casino, ChangeSettings(_SETTINGS), guild)
    await fund(casino, GUILD, ((user, 2 * CHIPS) for user in size.early_wallets))
    for more in reversed(range(MOST_TRIES)):
        await accepted(casino, ChangeSettings({"starting_chips": str(CHIPS + more)}), GUILD)
        resets.append((await accepted(casino, ResetEveryone(), GUILD)).action.number)
    later = [VETERAN, *size.wallets[len(size.early_wallets) :]]
    await fund(casino, GUILD, ((user, CHIPS + 7 * number) for number, user in enumerate(later)))
    await _pay_and_take_back(casino, size.wallets[-1])
    for user in size.players[:3]:
        joins = (accepted(casino, Play("craps", Join()), one.guild_id, one.id, user) for one in other_tables)
        await asyncio.gather(*joins)
    await casino.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        _repeat_payments(connection, size.payments)
        sql = "SELECT account FROM members WHERE guild_id = ? AND user_id = ?"
        [(account,)] = connection.execute(sql, (GUILD, VETERAN))
        add_play(connection, GUILD, [account], size.veterans_transfers)
    return resets


async def _pay_and_take_back(casino: Casino, user: int) -> None:
    key = (await accepted(casino, MakeApiKey(), GUILD)).key
    actor = await casino.feature(Api).keys.admit(GUILD, key, to_transfer=True)
    for payment in (TransferChips(AdminKind.GIVE, user, 1, "a"), TransferChips(AdminKind.TAKE, user, 1, "b")):
        outcome = await casino.submit(Request(payment.idempotency_key, actor, Channel(GUILD, 0), payment))
        assert isinstance(outcome, Accepted), outcome


def _repeat_payments(connection: sqlite3.Connection, payments: int) -> None:
    """Copy the rows of the two real payments, as the service takes minutes to make so many."""
    [(last, serial)] = connection.execute(
        "SELECT admin_actions, serial FROM servers WHERE guild_id = ?", (GUILD,)
    )

    def copy(table: str, action_column: str, changes: Mapping[str, str]) -> None:
        """`changes` has the SQL of each other column that differs, in which `n` counts up in twos."""
        changed = {action_column: f"{action_column} + n", **changes}
        names = [column["name"] for column in connection.execute(f"PRAGMA table_info({table})")]
        connection.execute(
            f"""WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 2 FROM copies WHERE n < ?)
            INSERT INTO {table} SELECT {", ".join(changed.get(name, name) for name in names)}
            FROM copies, {table} WHERE guild_id = ? AND {action_column} > ?""",  # noqa: S608
            (payments, GUILD, last - 2),
        )

    copy("admin_actions", "number", {})
    copy("transfers", "admin_action", {"id": f"{serial} + n + admin_action - {last}"})
    copy("api_transfers", "admin_action", {"id": "hex(randomblob(32))"})
    connection.execute("UPDATE servers SET admin_actions = ? WHERE guild_id = ?", (last + payments, GUILD))
