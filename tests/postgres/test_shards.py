import asyncio

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.core.actions import PlaceBets
from bot.service.commands import Play
from bot.store import schema
from bot.store.engines.driver import StoreError, Taken
from bot.store.engines.shards import ALL, OneServer, Shards
from tests.conftest import Host
from tests.support.books import assert_books_balance, query
from tests.support.stores import new_postgres_database

EVEN, ODD = Shards((0,), 2), Shards((1,), 2)
SERVERS = [n << 22 for n in range(1, 7)]


@pytest.mark.parametrize(
    ("claim", "refused"),
    [
        (Shards((2, 3), 8), True),
        (Shards((4, 5, 6, 7), 8), False),
        (ALL, True),
        (Shards((11,), 16), True),
        (Shards((12,), 16), False),
        (Shards((0,), 3), True),
        (OneServer(9 << 22), True),
        (OneServer(12 << 22), False),
    ],
)
async def test_a_second_process_is_kept_off_any_server_that_the_first_has(postgres, claim, refused):
    first = await schema.open_migrated(postgres, Shards((0, 1, 2, 3), 8))
    if refused:
        with pytest.raises(Taken, match=r"Another Croupier is using shard \d of 8"):
            await schema.open_migrated(postgres, claim)
        await first.close()
    await (await schema.open_migrated(postgres, claim)).close()
    await first.close()


async def test_a_shell_command_keeps_the_bot_off_its_shard(postgres):
    bot, shell = (
        await schema.open_migrated(postgres, EVEN),
        await schema.open_migrated(postgres, OneServer(1 << 22)),
    )
    with pytest.raises(Taken):
        await schema.open_migrated(postgres, ODD)
    await asyncio.gather(bot.close(), shell.close())


async def test_of_processes_that_start_together_one_migrates_and_all_share_its_key(postgres):
    hosts = [Host(postgres, Shards((n,), 4)) for n in range(4)]
    await asyncio.gather(*(host.open() for host in hosts))
    assert len({host.services.cache.erasure_key for host in hosts}) == 1
    assert query(postgres, "SELECT * FROM migrations") == [
        (n,) for n in range(1, len(schema.migrations()) + 1)
    ]
    await asyncio.gather(*(host.casino.close() for host in hosts))


async def test_no_migration_runs_under_an_older_process(postgres, monkeypatch):
    older = await schema.open_migrated(postgres, EVEN)
    scripts = [*schema.migrations(), "CREATE TABLE later (a INTEGER)"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    with pytest.raises(Taken, match="Stop every other Croupier"):
        await schema.open_migrated(postgres, ODD)
    await older.close()
    await (await schema.open_migrated(postgres, ODD)).close()
    assert query(postgres, "SELECT * FROM later") == []


async def test_with_a_new_count_each_table_is_woken_by_the_one_process_that_has_it(postgres):
    whole = Host(postgres)
    await whole.open()
    for guild in SERVERS:
        await whole.services.tables.play(whole.request(guild=guild), Play("roulette", PlaceBets("10", "red")))
    await whole.casino.close()
    hosts = [Host(postgres, Shards(ids, 3)) for ids in [(0,), (1, 2)]]
    for host in hosts:
        await host.open()
        await host.clock.advance(60)
    woken = [sorted(view.key.guild_id >> 22 for view in host.announced) for host in hosts]
    assert woken == [[3, 6], [1, 2, 4, 5]]
    assert await hosts[0].services.housekeeping.out_of_date({3 << 22, 6 << 22}) == []
    await asyncio.gather(*(host.casino.close() for host in hosts))
    assert_books_balance(postgres)


async def test_a_database_that_cannot_hold_every_name_is_refused():
    with (
        new_postgres_database("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0") as url,
        pytest.raises(StoreError, match="UTF8"),
    ):
        await schema.open_migrated(url)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--shards 0-3", "goes with --shard-count"),
        ("--shards 0-8 --shard-count 8", "from 0 up to 7"),
        ("--shards 3-1 --shard-count 8", "from 0 up to 7"),
        ("--shards a --shard-count 8", "as in 0-3"),
        ("--shard-count 0", "not in the range"),
    ],
)
def test_wrong_shards_are_explained(options, words, monkeypatch):
    monkeypatch.setattr("bot.cli.run.run_bot", None)
    assert words in CliRunner().invoke(main, ["run", *options.split()]).stderr


def test_shards_are_ranges_and_lists():
    assert [Shards.parse(typed, 4).ids for typed in (None, "2", "3, 0-1")] == [(0, 1, 2, 3), (2,), (0, 1, 3)]
