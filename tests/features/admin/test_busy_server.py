"""Admin actions do no more work on a server that has had many bets, or many payments through the API."""

import sqlite3
from contextlib import closing

import pytest

from benchmarks.large_server import add_play
from bot.features.admin.commands import ChangeWallet, ResetEveryone, TakeGiftsBack, UndoAction
from bot.features.economy.commands import Give
from bot.features.privacy.commands import EraseMyData
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.api import make_key, submit_transfer
from tests.support.requests import do


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


async def count_steps(host):
    """Return a list that grows by one for each thousand steps that SQLite takes for the writer."""
    thousands, connection = [], host.services.cache.database.driver._connection
    await connection.set_progress_handler(lambda: thousands.append(1), 1_000)
    return thousands


def copy_payment(database, count):
    with closing(sqlite3.connect(database)) as connection, connection:
        payment = connection.execute("SELECT * FROM admin_actions ORDER BY number DESC").fetchone()
        rows = [(1, payment[1] + n, *payment[2:]) for n in range(1, count + 1)]
        connection.executemany(f"INSERT INTO admin_actions VALUES ({', '.join('?' * len(payment))})", rows)
        connection.execute("UPDATE servers SET admin_actions = admin_actions + ?", [count])


@pytest.mark.parametrize(
    ("command", "user"), [(UndoAction(None), 9), (UndoAction("2"), 9), (EraseMyData(10**6), 3)], ids=str
)
async def test_the_writer_reads_none_of_them(host, command, user):
    await host.admin.bulk.load(host.request(9), [(member, "", 5) for member in range(1, 9)])
    await do(host, ResetEveryone())
    await submit_transfer(host.casino, await make_key(host), 5, "a")
    copy_payment(host.database, 20_000)
    await host.restart()
    thousands_of_steps = await count_steps(host)
    await do(host, command, user)
    assert len(thousands_of_steps) < 20


async def test_following_an_undos_missing_chips_reads_none_of_the_players_bets(host):
    await do(host, ChangeWallet(AdminKind.GIVE, Member(1, "user 1"), "5000"))
    await do(host, Give(Member(2, "user 2"), "all"), user=1)
    with closing(sqlite3.connect(host.database)) as connection, connection:
        add_play(
            connection,
            1,
            [account for (account,) in connection.execute("SELECT account FROM wallets")],
            20_000,
        )
    await host.restart()
    thousands_of_steps = await count_steps(host)
    undone = await do(host, UndoAction(None))
    assert (await do(host, TakeGiftsBack(undone.action.number))).action.amount == 6_000
    assert len(thousands_of_steps) < 20
