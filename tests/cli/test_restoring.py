"""A restore gives nothing away, however it is made."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeWallet, SetBan
from bot.features.api.commands import MakeApiKey, RevokeApiKey
from bot.features.economy.commands import ClaimDaily
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.service.commands import IssueLink, Play
from bot.service.requests import Member
from bot.store.engines.driver import StoreError
from bot.store.records import AdminKind
from loopback.postgres import programs
from tests.support.books import query
from tests.support.hands import HAND, deal, move
from tests.support.stores import as_setting, new_postgres_database, on_postgres, on_sqlite

A_LONG_BREAK = 4 * 365 * 86_400
BET = Play("roulette", PlaceBets("10", "red"))


@pytest.fixture
def croupier(host, tmp_path, monkeypatch):
    """Runs a command on the host's database, and by its clock."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.cli.restoring.SystemClock", lambda: host.clock)

    def run(line):
        monkeypatch.setenv("CROUPIER_DATABASE", as_setting(host.database))
        return asyncio.to_thread(CliRunner().invoke, main, line.split())

    return run


async def before_the_backup(host):
    """User 1 is in mid-hand. Users 2 to 4 have wallets. There is an API key, and a link to the felt."""
    await deal(host)
    for user in (2, 3, 4):
        await host.submit(ClaimDaily(), user=user)
    await host.submit(MakeApiKey(), user=9)
    await host.submit(IssueLink())
    assert sign_ins(host) == 2


async def after_the_backup(host):
    """Return the seed that finishing the hand shows."""
    await host.submit(RevokeApiKey(), user=9)
    await host.submit(SetBan(Member(2, "user 2"), banned=True), user=9)
    await host.submit(ExcludeMe(A_LONG_BREAK), user=3)
    await host.submit(EraseMyData(1_250), user=4)
    return (await move(host, "stand")).rounds[0].seed


def sign_ins(host):
    return len(query(host.database, "SELECT 1 FROM api_keys UNION ALL SELECT 1 FROM sessions"))


async def assert_secrets_are_gone(host, shown):
    table = host.services.cache.table(HAND)
    assert table.seed != shown
    assert not table.state.is_mid_round
    assert await host.chips() == (1_000, 0)
    assert sign_ins(host) == 0


async def assert_departures_stand(host, said):
    assert "Carried over 1 ban, 1 self-exclusion and 1 erasure" in said
    assert (await host.submit(BET, user=2)).code == "banned"
    assert (await host.submit(BET, user=3)).code == "self_excluded"
    assert query(host.database, "SELECT 1 FROM members WHERE user_id = 4") == []
    assert await host.chips(4) == (0, 0)


@on_sqlite
async def test_a_restore_ends_seeds_keys_and_sessions_and_carries_departures_over(host, croupier):
    await before_the_backup(host)
    await croupier("backup copy.db")
    shown = await after_the_backup(host)
    await host.casino.close()
    said = (await croupier("restore copy.db")).stdout
    assert "Ended 1 API key and 1 felt session" in said
    assert "returned the stakes of 1 hand" in said
    await host.open()
    await assert_secrets_are_gone(host, shown)
    await assert_departures_stand(host, said)


@on_sqlite
async def test_a_restore_keeps_the_ban_of_an_erased_player_and_the_erasure_of_an_admin(host, croupier):
    await host.submit(ChangeWallet(AdminKind.GIVE, Member(2, "user 2"), "5"), user=9)
    await croupier("backup copy.db")
    await host.submit(SetBan(Member(2, "user 2"), banned=True), user=9)
    await host.submit(EraseMyData(1_005), user=2)
    await host.submit(EraseMyData(0), user=9)
    await host.casino.close()
    assert "2 erasures" in (await croupier("restore copy.db")).stdout
    await host.open()
    assert query(host.database, "SELECT 1 FROM members") == []
    assert query(host.database, "SELECT 1 FROM admin_actions WHERE erased_as IS NULL") == []
    assert (await host.submit(BET, user=2)).code == "banned"


@on_sqlite
async def test_a_restore_over_a_ruined_database_says_what_it_could_not_carry_over(host, croupier):
    await before_the_backup(host)
    await croupier("backup copy.db")
    shown = await after_the_backup(host)
    await host.casino.close()
    host.database.write_bytes(b"ruined" * 1_000)
    assert "were not carried over" in (await croupier("restore copy.db")).stdout
    await host.open()
    await assert_secrets_are_gone(host, shown)


@on_sqlite
@pytest.mark.parametrize("made_by", ["croupier backup", "cp"])
async def test_a_copy_that_is_put_back_by_hand_counts_as_a_restore(host, croupier, caplog, made_by):
    await before_the_backup(host)
    await host.casino.close()
    if made_by == "cp":
        shutil.copyfile(host.database, "copy.db")
    else:
        await croupier("backup copy.db")
    await host.open()
    shown = await after_the_backup(host)
    await host.casino.close()
    assert "restored" not in caplog.text
    shutil.copyfile("copy.db", host.database)
    await host.open()
    assert "has been restored" in caplog.text
    await assert_secrets_are_gone(host, shown)


@on_sqlite
@pytest.mark.parametrize("first", ["nothing", "the same copy", "croupier restore"])
async def test_a_copy_put_back_by_hand_is_noticed_though_no_round_was_played_since(host, croupier, first):
    await before_the_backup(host)
    seed = host.services.cache.table(HAND).seed
    await host.casino.close()
    shutil.copyfile(host.database, "copy.db")
    await host.open()
    await host.casino.close()
    if first == "croupier restore":
        await croupier("restore copy.db")
    elif first == "the same copy":
        shutil.copyfile("copy.db", host.database)
        await host.open()
        await host.casino.close()
    shutil.copyfile("copy.db", host.database)
    await host.open()
    await assert_secrets_are_gone(host, seed)


@on_sqlite
async def test_a_backup_copied_over_a_crashed_database_is_not_overridden_by_its_log(host, croupier):
    await before_the_backup(host)
    await croupier("backup copy.db")
    shown, log = await after_the_backup(host), f"{host.database}-wal"
    shutil.copyfile(log, "left-by-the-crash")
    await host.casino.close()
    shutil.copyfile("left-by-the-crash", log)
    shutil.copyfile("copy.db", host.database)
    with pytest.raises(StoreError, match="croupier restore"):
        await host.open()
    for line in ("audit", "backup other.db", "export --guild 1"):
        assert "croupier restore" in (await croupier(line)).stderr
    assert "were not carried over" in (await croupier("restore copy.db")).stdout
    await host.open()
    await assert_secrets_are_gone(host, shown)


@on_sqlite
@pytest.mark.parametrize("line", ["audit", "backup other.db", "export --guild 1", "after-restore"])
async def test_a_database_that_may_not_be_read_gives_that_cause(host, croupier, monkeypatch, line):
    await host.casino.close()
    # File modes would not stop root.
    monkeypatch.setattr(os, "access", lambda path, _: Path(path) != host.database)
    assert f"may not read {host.database}" in (await croupier(line)).stderr
    with pytest.raises(StoreError, match="may not read"):
        await host.open()


@on_postgres
@pytest.mark.parametrize("is_finished", [True, False])
async def test_a_dump_that_is_loaded_counts_as_a_restore(host, croupier, is_finished):
    await before_the_backup(host)
    replaced = host.database
    dump = await asyncio.to_thread(subprocess.check_output, [programs() / "pg_dump", "-Fc", replaced.secret])
    shown = await after_the_backup(host)
    await host.casino.close()
    with new_postgres_database() as host.database:
        load = [programs() / "pg_restore", "--dbname", host.database.secret]
        await asyncio.to_thread(subprocess.check_output, load, input=dump)
        said = (await croupier(f"after-restore --replaced {replaced.secret}")).stdout if is_finished else ""
        await host.open()
        await assert_secrets_are_gone(host, shown)
        if is_finished:
            await assert_departures_stand(host, said)
        await host.casino.close()
    host.database = replaced


@on_sqlite
async def test_a_hand_goes_on_after_a_move_to_postgres_but_not_in_the_file_as_well(host, croupier, postgres):
    await before_the_backup(host)
    await host.casino.close()
    await croupier(f"migrate --to {postgres.secret}")
    file, host.database = host.database, postgres
    await host.open()
    shown = await after_the_backup(host)
    host.database = file
    await host.restart()
    await assert_secrets_are_gone(host, shown)


async def test_an_import_from_the_shell_leaves_a_hand_in_play(host, croupier, tmp_path):
    await deal(host)
    before = host.services.cache.table(HAND)
    await host.casino.close()
    (tmp_path / "in.csv").write_text("user_id,balance\n410000000000000111,5\n")
    assert (await croupier("import in.csv --guild 1 --apply")).exit_code == 0
    await host.open()
    assert host.services.cache.table(HAND).draws == before.draws
    assert (await move(host, "stand")).rounds[0].seed == before.seed
