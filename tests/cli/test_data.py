import asyncio
from dataclasses import replace

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.core.actions import PlaceBets
from bot.features.economy.commands import ClaimDaily
from bot.service.commands import Play
from tests.support.books import query
from tests.support.stores import as_setting, on_postgres, on_sqlite

A, B = 410000000000000111, 1200000000000000222


@pytest.fixture
def croupier(host, tmp_path, monkeypatch):
    monkeypatch.setenv("CROUPIER_DATABASE", as_setting(host.database))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(f"user_id,name,balance\n{A},=1+1,5\n{B},a;=2,-3\n")
    return lambda line: asyncio.to_thread(CliRunner().invoke, main, line.split())


async def test_an_import_previews_needs_a_remedy_and_the_file_and_exports_round_trip(
    host, croupier, tmp_path
):
    assert "1 in debt" in (await croupier("import in.csv --guild 1")).stdout
    assert "Add --zero" in (await croupier("import in.csv --guild 1 --apply")).stderr
    assert "Another Croupier" in (await croupier("import in.csv --guild 1 --apply --zero")).stderr
    await host.casino.close()
    assert (await croupier("import in.csv --guild 1 --apply --zero")).exit_code == 0
    exported = (await croupier("export --guild 1")).stdout
    assert exported == f'user_id,name,balance,staked\n<@{A}>,\'=1+1,5,0\n"<@{B}>","a;=2",0,0\n'
    (tmp_path / "out.csv").write_text(exported)
    await croupier("import out.csv --guild 2 --apply")
    assert (await croupier("export --guild 2")).stdout == exported
    assert "'=1+1,wallet,mint,995,import,,1" in (await croupier("export --guild 1 --ledger")).stdout


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE wallets SET balance = balance + 1, worth = worth + 1",
        "UPDATE wallets SET staked = 0, worth = balance",
        "UPDATE seats SET state = replace(state, '\"stake\":10', '\"stake\":11')",
        "UPDATE transfers SET amount = 9 WHERE reason = 'stake'",
        "DELETE FROM open_tables",
    ],
)
@on_sqlite
async def test_the_audit_finds_wrong_books_and_restore_refuses_them(host, croupier, tmp_path, damage):
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))
    assert ((await croupier("audit")).exit_code, (await croupier("backup copy.db")).exit_code) == (0, 0)
    await host.casino.close()
    query(tmp_path / "copy.db", damage)
    assert "books are wrong" in (await croupier("restore copy.db")).stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CROUPIER_DATABASE", "copy.db")
        assert (await croupier("audit")).exit_code == 1


@on_sqlite
async def test_a_restore_brings_back_a_live_copy_with_new_seeds_and_keeps_what_it_replaces(
    host, croupier, tmp_path
):
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))
    await croupier("backup copy.db")
    await host.ask(ClaimDaily())
    assert "Another Croupier" in (await croupier("restore copy.db")).stderr
    await host.casino.close()
    assert (await croupier("restore in.csv")).exit_code == 1
    assert (await croupier("restore copy.db")).exit_code == 0
    await host.open()
    [kept] = (tmp_path / "backups").glob("*.db")
    assert (await host.chips(), query(kept, "SELECT balance FROM wallets")) == ((990, 10), [(1240,)])
    assert query(host.database, "SELECT seed FROM open_tables") != query(kept, "SELECT seed FROM open_tables")


@on_sqlite
async def test_daily_backups_rotate(host):
    host.options = replace(host.options, backups=2)
    await host.restart()
    await host.clock.advance(3 * 86_400)
    names = sorted(path.name for path in (host.database.parent / "backups").iterdir())
    assert names == ["casino-daily-1970-01-03.db", "casino-daily-1970-01-04.db"]


@on_postgres
async def test_on_postgresql_the_audit_works_and_backups_are_pg_dumps(host, croupier):
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))
    assert "pg_dump" in (await croupier("backup copy.db")).stderr
    assert "pg_restore" in (await croupier("restore in.csv")).stderr
    for change, status in (("+", 1), ("-", 0)):
        query(host.database, f"UPDATE wallets SET balance = balance {change} 1")
        assert (await croupier("audit")).exit_code == status


@on_sqlite
async def test_column_settles_an_unclear_import(croupier, tmp_path):
    (tmp_path / "in.csv").write_text(f"user_id,gold,gems\n{A},700,3\n")
    assert "`gold` and `gems`" in (await croupier("import in.csv --guild 1")).stderr
    assert "Ignored: `gems`" in (await croupier("import in.csv --guild 1 --column gold")).stdout
    assert "703 in all" in (await croupier("import in.csv --guild 1 --column gold --column gems")).stdout


def test_an_import_says_when_it_makes_a_new_database(tmp_path, monkeypatch):
    monkeypatch.setenv("CROUPIER_DATABASE", "new.db")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(f"user_id,balance\n{A},5\n")
    first, second = (CliRunner().invoke(main, "import in.csv --guild 1 --apply").stderr for _ in range(2))
    assert f"Database: {tmp_path / 'new.db'}\nThat database is new." in first
    assert "is new" not in second
