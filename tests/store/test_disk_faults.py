import asyncio
import subprocess
from dataclasses import replace

import pytest

from bot.core.actions import PlaceBets
from bot.features.economy.commands import ClaimDaily
from bot.service.commands import Play
from bot.store.engines.driver import StoreError
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit
from tests.conftest import Host
from tests.support.books import assert_books_balance, query
from tests.support.stores import on_sqlite


def bet(host, user=1, channel=1):
    return host.services.tables.play(host.request(user, channel), Play("roulette", PlaceBets("10", "red")))


def corrupt(database, table):
    query(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    pages = query(database, "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?", table)
    # In another process, as closing the file here would release SQLite's locks on it.
    for (page,) in pages:
        command = ["dd", f"of={database}", "bs=4096", f"seek={page - 1}", "conv=notrunc"]
        subprocess.run(command, input=b"\xff" * 4096, check=True, capture_output=True)


async def pragma(host, setting):
    return await host.services.cache.database.driver.fetch(f"PRAGMA {setting}")


@on_sqlite
async def test_a_full_disk_refuses_a_whole_batch_and_play_resumes_when_space_returns(host):
    await bet(host)
    await pragma(host, "max_page_count = 1")
    errors = await asyncio.gather(*(bet(host, n, n) for n in range(2, 40)), return_exceptions=True)
    assert {str(error) for error in errors} == {"The database cannot be written: database or disk is full."}
    assert query(host.database, "SELECT balance FROM wallets") == [(990,)]
    await pragma(host, "max_page_count = 1000000")
    await asyncio.gather(*(bet(host, n, n) for n in range(2, 40)))
    assert query(host.database, "SELECT COUNT(*), MIN(balance) FROM wallets") == [(39, 990)]


@on_sqlite
async def test_while_the_disk_is_read_only_tables_wait_and_then_play_on_by_themselves(host):
    await bet(host)
    await pragma(host, "query_only = ON")
    with pytest.raises(StoreError, match="readonly"):
        await bet(host)
    await host.clock.advance(600)
    assert (await host.chips(), host.announced) == ((990, 10), [])
    await pragma(host, "query_only = OFF")
    await host.clock.advance(65)
    assert (await host.chips())[1] == 0


@on_sqlite
async def test_a_reset_goes_on_by_itself_after_the_disk_has_failed_twice(host):
    await asyncio.gather(*(host.ask(ClaimDaily(), user) for user in range(1, 6)))
    host.options = replace(host.options, wallets_a_step=2)
    await host.restart()
    reset = asyncio.create_task(host.admin.bulk.reset(host.request()))
    await host.chips()
    await pragma(host, "query_only = ON")
    assert (await reset).action.cursor is not None
    # The retry shares its batch with a bet, and fails with it.
    await asyncio.gather(host.clock.advance(30), bet(host, 9), return_exceptions=True)
    await pragma(host, "query_only = OFF")
    await host.clock.advance(30)
    assert query(host.database, "SELECT DISTINCT balance FROM wallets") == [(1000,)]


@pytest.mark.parametrize("table", ["transfers", "wallets", "actions", "open_tables", "servers"])
async def test_a_corrupt_file_is_refused_and_not_written_to(tmp_path, table):
    host = Host(tmp_path / "casino.db")
    await host.open()
    await bet(host)
    await host.casino.close()
    assert_books_balance(host.database)
    corrupt(host.database, table)
    damaged = host.database.read_bytes()

    async def play():
        try:
            await host.open()
            await bet(host)
        finally:
            await host.casino.close()

    with pytest.raises(StoreError, match="damaged.*croupier restore"):
        await play()
    # Each start puts its number in the 100 bytes of the header, before it can have met the damage.
    assert host.database.read_bytes()[100:] == damaged[100:]


@on_sqlite
async def test_damage_that_only_a_reader_meets_stops_writes_audits_and_backups(host):
    await bet(host)
    backups.daily(host.database, 0, keep=1)
    corrupt(host.database, "rounds")
    with pytest.raises(StoreError, match="damaged"):
        await host.services.past_rounds.proof(host.request(), None)
    for work in (bet(host), audit(host.database), asyncio.to_thread(backups.daily, host.database, 86_400, 1)):
        with pytest.raises(StoreError, match="damaged|malformed"):
            await work
    assert [file.name for file in backups.folder_for(host.database).iterdir()] == [
        "casino-daily-1970-01-01.db"
    ]


@on_sqlite
async def test_only_its_owner_can_read_the_database_its_log_or_a_backup(host):
    await bet(host)
    backups.daily(host.database, now=0, keep=1)
    files = [path for path in host.database.parent.rglob("*.db*") if path.suffix != ".lock"]
    assert {path.name: path.stat().st_mode & 0o777 for path in files} == {
        "casino.db": 0o600,
        "casino.db.bookmark": 0o600,
        "casino.db-wal": 0o600,
        "casino.db-shm": 0o600,
        "casino-daily-1970-01-01.db": 0o600,
    }
