import asyncio
from dataclasses import replace

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.games.roulette.rules.table import Spin
from bot.service.commands import Play, ShowMachine
from bot.store.engines.postgres import identity
from bot.store.maintenance import moving
from bot.store.records import TableKey
from loopback.postgres import free_port
from tests.conftest import Host
from tests.support.books import query
from tests.support.released import write_released_database


@pytest.fixture
def file(tmp_path, monkeypatch):
    write_released_database(tmp_path / "casino.db")
    monkeypatch.setenv("CROUPIER_DATABASE", str(tmp_path / "casino.db"))
    return tmp_path / "casino.db"


def migrate(url):
    return CliRunner().invoke(main, ["migrate", "--to", url])


async def test_every_row_moves_and_open_tables_play_on(file, postgres):
    result = await asyncio.to_thread(migrate, postgres.secret)
    assert "agree: 1 server, 3 wallets" in result.stdout
    for (table,) in query(file, "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'writers'"):
        moved = {row for row in query(postgres, f"SELECT * FROM {table}") if row[0] != identity.NOTE}
        assert moved == set(query(file, f"SELECT * FROM {table}"))
    assert query(postgres, "SELECT 1 FROM notes WHERE name = ?", identity.NOTE)
    host = Host(postgres)
    await host.open()
    host.results.queue(TableKey(1, 1, "roulette"), 14)
    await host.services.tables.play(host.request(), Play("roulette", Spin()))
    assert await host.chips() == (980 + 10 + 60, 0)
    await host.casino.close()
    assert "already holds a casino" in (await asyncio.to_thread(migrate, postgres.secret)).stderr


async def test_a_players_next_seed_moves_too(file, postgres):
    async def next_hash(database, request_id):
        host = Host(database)
        await host.open()
        outcome = await host.casino.submit(replace(host.request(command=ShowMachine("slots")), id=request_id))
        await host.casino.close()
        return outcome.value.seed_hash

    shown = await next_hash(file, "before")
    await asyncio.to_thread(migrate, postgres.secret)
    assert await next_hash(postgres, "after") == shown


def test_wrong_books_are_not_moved(file, postgres):
    query(file, "UPDATE wallets SET balance = balance + 1")
    assert "are wrong, so nothing was moved" in migrate(postgres.secret).stderr


def test_a_copy_that_differs_is_taken_back_and_can_be_tried_again(file, postgres, monkeypatch):
    query(file, "UPDATE members SET name = 'a' || char(0) || 'b'")
    with monkeypatch.context() as patch:
        patch.setattr(
            moving, "_cleaned", lambda row: [981 if c == 980 else "" if c == "a\0b" else c for c in row]
        )
        assert "audit differs" in migrate(postgres.secret).stderr
    assert query(postgres, "SELECT * FROM transfers") == []
    assert migrate(postgres.secret).exit_code == 0


async def test_a_casino_that_is_running_is_not_moved(file, postgres):
    host = Host(file)
    await host.open()
    assert "Another Croupier" in (await asyncio.to_thread(migrate, postgres.secret)).stderr
    await host.casino.close()


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("copy.db", "must start with postgresql://"),
        ("mysql://ann:hunter2@127.0.0.1/casino", "must start with postgresql://"),
        ("postgresql://ann:hunter2/x@127.0.0.1/casino", "must be written as"),
        ("postgresql://ann:hunter2@127.0.0.1:port/casino", "cannot be read"),
        ("postgresql://ann:hunter2@127.0.0.1:{closed}/casino", "postgresql://127.0.0.1:"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(file, url, words):
    result = migrate(url.format(closed=free_port()))
    assert (result.exit_code > 0, words in result.stderr, "hunter2" in result.output) == (True, True, False)
