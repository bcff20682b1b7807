"""A database with many wallets and a long ledger."""

import random
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.casinos import fund, open_casino

WALLETS, TRANSFERS = 100_000, 5_000_000


def cache(folder: Path) -> None:
    """Have the system hold both files in its disk cache, which it may or may not do after the fill.

    Another process reads them, since closing a file here would release SQLite's locks on it.
    """
    subprocess.run(["cat", *folder.glob("*.db")], stdout=subprocess.DEVNULL, check=True)  # noqa: S603, S607


async def fill(path: Path, wallets: int, transfers: int) -> None:
    """Give server 1 the users 1 to `wallets`, and a ledger of this many transfers."""
    chance = random.Random(1)  # noqa: S311
    casino = await open_casino(path)
    await fund(casino, 1, ((user, int(chance.lognormvariate(7, 1))) for user in range(1, wallets + 1)))
    await casino.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        accounts = [account for (account,) in connection.execute("SELECT account FROM wallets")]
        [(made,)] = connection.execute("SELECT COUNT(*) FROM transfers")
        connection.execute("PRAGMA cache_size = -500000")
        add_play(connection, 1, accounts, transfers - made)


def add_play(connection: sqlite3.Connection, guild: int, accounts: list[int], transfers: int) -> None:
    """Add transfers to a server's ledger, once. The books balance if each account gets an even number."""
    connection.executemany(
        "INSERT INTO transfers VALUES (?, ?, '', 0, ?, ?, 10, ?, ?, 'red', NULL, NULL)",
        ((guild, *transfer) for transfer in _play(accounts, transfers)),
    )
    connection.execute("UPDATE servers SET serial = 2 * 100000000 WHERE guild_id = ?", (guild,))
    # One action for each two transfers, with IDs as long as Discord's.
    actions = ((guild, str(10**18 + number)) for number in range(transfers // 2))
    connection.executemany("INSERT INTO actions VALUES (?, ?, 0)", actions)


def _play(accounts: list[int], count: int) -> Iterator[tuple[int, int, int, int, str]]:
    """Bets made and taken back, with each player's scattered through the ledger."""
    table = 10**8
    for number in range(count):
        lap, index = divmod(number, len(accounts))
        player = accounts[index]
        source, target, reason = (table, player, "take back") if lap % 2 else (player, table, "stake")
        yield table + 1 + number, source, target, player, reason
