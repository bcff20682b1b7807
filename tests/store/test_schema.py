from pathlib import Path

import pytest

from bot.features.economy.commands import ClaimDaily
from bot.store import schema
from bot.store.engines.driver import StoreError
from tests.support.books import query


async def test_commits_are_durable(tmp_path):
    driver = await schema.open_migrated(tmp_path / "new" / "folder" / "casino.db")
    modes = await driver.fetch("PRAGMA journal_mode"), await driver.fetch("PRAGMA synchronous")
    await driver.close()
    assert modes == ([("wal",)], [(2,)])


async def test_a_later_migration_is_applied_once_and_keeps_the_data(host, monkeypatch):
    await host.ask(ClaimDaily())
    scripts = [*schema.migrations(), "CREATE TABLE later (a INTEGER); INSERT INTO later VALUES (1);"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    await host.restart()
    await host.restart()
    assert (query(host.database, "SELECT * FROM later"), await host.chips()) == ([(1,)], (1250, 0))
    if not isinstance(host.database, Path):
        return
    [copy] = (host.database.parent / "backups").iterdir()
    assert (copy.name, query(copy, "SELECT balance FROM wallets")) == (
        f"casino-before-migration-{len(scripts)}.db",
        [(1250,)],
    )


async def test_a_migration_that_fails_leaves_nothing_behind(host, monkeypatch):
    scripts = [*schema.migrations(), "CREATE TABLE later (a INTEGER); INSERT INTO nowhere VALUES (1);"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    with pytest.raises(StoreError):
        await host.restart()
    with pytest.raises(Exception, match="no such table|does not exist"):
        query(host.database, "SELECT * FROM later")


async def test_data_from_a_newer_version_is_refused(host):
    query(host.database, "INSERT INTO migrations VALUES (999)")
    with pytest.raises(StoreError, match="Upgrade Croupier"):
        await host.restart()


async def test_a_second_writer_is_refused(host):
    with pytest.raises(StoreError, match="Another Croupier"):
        await schema.open_migrated(host.database)


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Not a database. " * 100)
    with pytest.raises(StoreError, match="not a database"):
        await schema.open_migrated(path)
    assert path.read_text() == "Not a database. " * 100


def test_an_upgrade_of_the_files_under_a_running_bot_changes_nothing(monkeypatch):
    known = schema.migrations()
    monkeypatch.setattr(schema, "files", None)
    assert schema.migrations() == known


def test_the_migrations_are_numbered_without_a_gap_or_a_repeat():
    scripts = sorted(Path(schema.__file__).with_name("migrations").glob("*.sql"))
    assert [int(script.name[:4]) for script in scripts] == list(range(1, len(scripts) + 1))
