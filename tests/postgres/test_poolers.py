"""Behind a real PgBouncer."""

import asyncio
from contextlib import ExitStack

import asyncpg
import pytest

from bot.core.actions import PlaceBets
from bot.service.commands import Play
from bot.service.events import ShardsLost
from bot.store import schema
from bot.store.engines.driver import StoreError, Taken
from bot.store.engines.location import PostgresUrl, check_pooler
from bot.store.engines.postgres import fence, pooling
from bot.store.engines.shards import ALL, OneServer, Shards
from bot.store.maintenance.audit import audit_all
from loopback.pgbouncer import program, throwaway_pgbouncer
from loopback.server import until
from tests.conftest import Host
from tests.support.books import assert_books_balance, query
from tests.support.stores import lacking

LOCKS = """SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.fixture
def pooled(postgres):
    if not program():
        lacking("No PgBouncer: install the package pgbouncer")
    with ExitStack() as running:
        yield lambda mode, **settings: PostgresUrl(
            running.enter_context(throwaway_pgbouncer(postgres.secret, pool_mode=mode, **settings))
        )


@pytest.fixture
def unnoticed(pooled, monkeypatch):
    """A pooler in transaction mode that gets past the check at the start, so that only the fence is left."""

    async def check_nothing(*_):
        pass

    monkeypatch.setattr(pooling, "check_own_session", check_nothing)
    return lambda sessions=1: pooled("transaction", default_pool_size=sessions)


async def test_the_doctors_check_names_a_pooler_in_transaction_mode(pooled):
    await check_pooler(pooled("session"))
    with pytest.raises(StoreError, match="transaction mode"):
        await check_pooler(pooled("transaction"))


def bet(host):
    return host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))


async def can_write(driver):
    try:
        await driver.commit([("DELETE FROM notes WHERE name = ?", [("nothing",)])])
    except Taken:
        return False
    return True


async def fill_pool(url, sessions):
    clients = [await asyncpg.connect(url.secret) for _ in range(sessions)]
    for sql in ("BEGIN", "COMMIT"):
        for client in clients:
            await client.execute(sql)
    for client in clients:
        await client.close()


@pytest.mark.parametrize(("sessions", "in_turn"), [(1, 0), (2, 0), (2, 1), (3, 1)])
async def test_transaction_mode_is_refused_with_the_way_out_and_nothing_is_left_behind(
    pooled, postgres, sessions, in_turn
):
    url = pooled("transaction", default_pool_size=sessions, server_round_robin=in_turn)
    await fill_pool(url, sessions)
    with pytest.raises(StoreError, match=r"transaction mode.*direct URL, or a pooler in session mode"):
        await schema.open_migrated(url)
    assert query(postgres, LOCKS) == []
    assert query(postgres, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
    assert (
        query(url, "SELECT name FROM pg_prepared_statements WHERE statement LIKE '%backend' || '_pid%'") == []
    )


async def test_so_is_statement_mode(pooled):
    with pytest.raises(StoreError, match="direct URL, or a pooler in session mode"):
        await schema.open_migrated(pooled("statement"))


async def test_a_session_pool_with_none_to_spare_is_not_refused(pooled, monkeypatch):
    monkeypatch.setattr(pooling, "PROBE_SECONDS", 0.1)
    writer = await schema.open_migrated(pooled("session", default_pool_size=1))
    assert await can_write(writer)
    await writer.close()


async def test_an_audit_works_in_transaction_mode(pooled, postgres):
    await (await schema.open_migrated(postgres)).close()
    url = pooled("transaction")
    for _ in range(2):
        async with schema.snapshot(url) as books:
            assert await audit_all(books) == []


async def test_in_session_mode_the_bot_plays_refuses_a_second_and_restarts(pooled, postgres):
    host = Host(pooled("session"))
    await host.open()
    await bet(host)
    with pytest.raises(Taken, match="Another Croupier is using this database"):
        await schema.open_migrated(host.database)
    await host.restart()
    await bet(host)
    query(postgres, f"SELECT pg_terminate_backend(pid) FROM ({LOCKS}) AS holders")
    await until(lambda: host.services.writer.disconnected)
    await host.clock.advance(1)
    await bet(host)
    assert await host.chips() == (970, 30)
    await host.casino.close()


async def test_of_two_bots_that_the_locks_let_in_the_first_writes_nothing_and_stops(unnoticed, postgres):
    url = unnoticed()
    first, second = Host(url), Host(url)
    second.ids = iter(range(1_000, 2_000))
    await first.open()
    await bet(first)
    await second.open()
    with pytest.raises(Taken):
        await bet(first)
    await first.clock.advance(1)
    await bet(second)
    assert [str(event.cause) for event in first.events if isinstance(event, ShardsLost)] == [fence.OUSTED]
    assert query(postgres, "SELECT balance, staked FROM wallets") == [(980, 20)]
    await asyncio.gather(first.casino.close(), second.casino.close())
    assert_books_balance(postgres)


@pytest.mark.parametrize(
    ("claim", "ousts"),
    [
        (Shards((3, 4), 8), True),
        (Shards((4, 5, 6, 7), 8), False),
        (Shards((11,), 16), True),
        (Shards((12,), 16), False),
        (Shards((0,), 3), True),
        (ALL, True),
        (OneServer(9 << 22), True),
    ],
)
async def test_a_writer_is_ousted_by_one_that_has_any_of_its_servers(unnoticed, claim, ousts):
    url = unnoticed()
    first = await schema.open_migrated(url, Shards((0, 1, 2, 3), 8))
    second = await schema.open_migrated(url, claim)
    assert await can_write(first) != ousts
    assert await can_write(second)
    await asyncio.gather(first.close(), second.close())


async def test_a_migration_ousts_an_older_process_on_other_shards(unnoticed, monkeypatch):
    url = unnoticed()
    older = await schema.open_migrated(url, Shards((0,), 2))
    scripts = [*schema.migrations(), "CREATE TABLE later (a INTEGER)"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    newer = await schema.open_migrated(url, Shards((1,), 2))
    assert not await can_write(older)
    await asyncio.gather(older.close(), newer.close())


@pytest.mark.parametrize("use", [can_write, lambda writer: writer.fetch("SELECT 1")])
async def test_a_connection_that_is_moved_to_a_session_without_its_settings_counts_as_lost(unnoticed, use):
    url = unnoticed(sessions=2)
    lost = asyncio.Event()
    writer = await schema.open_migrated(url, on_lost=lost.set)
    await use(writer)
    neighbour = await asyncpg.connect(url.secret)
    await neighbour.execute("BEGIN")
    with pytest.raises(StoreError, match="moved the connection to another session|prepared statement"):
        await use(writer)
    assert lost.is_set()
    await asyncio.gather(neighbour.close(), writer.close())


async def test_a_lock_that_a_pooler_has_kept_is_named_with_the_way_out(unnoticed, postgres):
    killed = await schema.open_migrated(unnoticed())
    killed._connection.terminate()
    [(pid,)] = query(postgres, LOCKS)
    with pytest.raises(Taken, match=rf"restart the pooler, or run SELECT pg_terminate_backend\({pid}\)"):
        await schema.open_migrated(postgres)
    query(postgres, f"SELECT pg_terminate_backend({pid}, 5000)")
    await (await schema.open_migrated(postgres)).close()


async def test_so_is_the_lock_of_a_process_that_was_starting(postgres, caplog):
    kept = await asyncpg.connect(postgres.secret)
    await kept.execute("SELECT pg_advisory_lock(x'43520000'::int, 0)")
    starting = asyncio.create_task(schema.open_migrated(postgres))
    await until(lambda: f"pg_terminate_backend({kept.get_server_pid()})" in caplog.text)
    await kept.close()
    await (await starting).close()
