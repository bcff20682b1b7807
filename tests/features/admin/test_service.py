import asyncio

import pytest

from bot.core.actions import PlaceBets
from bot.core.refusal import Refusal
from bot.features.admin.commands import ChangeWallet, CloseTables, ResetWallet, SetBan, UndoAction
from bot.features.economy.commands import ClaimDaily, Give
from bot.service.commands import Play
from bot.service.requests import Member
from bot.service.views import TableView
from bot.store.database import Database
from bot.store.engines.driver import StoreError
from bot.store.records import AdminKind
from tests.support.books import query
from tests.support.refusals import refusal_of, refused

ANN = Member(1, "ann")


def bet(host, amount="100", **where):
    return host.services.tables.play(host.request(**where), Play("craps", PlaceBets(amount, "pass")))


def change(host, kind, amount):
    return host.ask(ChangeWallet(kind, ANN, amount), 9)


async def test_a_reset_voids_one_players_bets_in_every_channel(host):
    await asyncio.gather(bet(host), bet(host, channel=2), bet(host, user=2))
    await host.ask(ResetWallet(ANN), 9)
    assert (await host.chips(1), await host.chips(2)) == ((1000, 0), (900, 100))


async def test_resetting_everyone_covers_its_own_batch_and_spares_other_servers(host):
    await host.ask(ClaimDaily(), 3)
    await asyncio.gather(bet(host), bet(host, guild=2), host.admin.bulk.reset(host.request(9)))
    assert [await host.chips(1), await host.chips(3)] == [(1000, 0), (1000, 0)]
    assert await host.chips(guild=2) == (900, 100)


@pytest.mark.parametrize(
    ("kind", "amount"),
    [
        (AdminKind.SET, "1,000,000,000,001"),
        (AdminKind.GIVE, "1t"),
        (AdminKind.GIVE, "0"),
        (AdminKind.TAKE, "901"),
    ],
)
async def test_a_change_past_a_wallets_bounds_is_refused_and_gets_no_number(host, kind, amount):
    await bet(host)
    with pytest.raises(Refusal):
        await change(host, kind, amount)
    done = await change(host, AdminKind.SET, "0")
    assert (done.action.number, done.target.balance, done.target.staked) == (1, 0, 100)


async def test_close_reaches_this_channel_only(host):
    await asyncio.gather(bet(host), bet(host, channel=2))
    await host.ask(CloseTables(), 9)
    assert await host.chips() == (900, 100)
    with refused("No table is open"):
        await host.ask(CloseTables(), 9)


async def test_a_ban_returns_locked_stakes_and_stops_play_the_daily_and_gifts(host):
    await bet(host)
    await host.ask(SetBan(ANN, banned=True), 9)
    await host.restart()
    assert (await host.chips(), "banned" in await refusal_of(bet(host))) == ((1000, 0), True)
    for turned_down in (
        host.ask(ClaimDaily()),
        host.ask(Give(Member(2, ""), "1")),
        host.ask(Give(ANN, "1"), 2),
    ):
        with pytest.raises(Refusal):
            await turned_down
    await host.ask(SetBan(ANN, banned=False), 9)
    assert await refusal_of(bet(host)) is None


ROWS = [(user, f"user {user}", user * 10) for user in range(1, 1001)]


async def test_an_import_sets_balances_twice_as_once_and_can_be_undone(host):
    await bet(host)
    for _ in range(2):
        await host.admin.bulk.load(host.request(9), ROWS)
        assert (await host.chips(1), await host.chips(1000)) == ((10, 100), (10_000, 0))
    for _ in range(2):
        await host.ask(UndoAction(), 9)
    assert (await host.chips(1), await host.chips(1000)) == ((900, 100), (1000, 0))
    assert query(host.database, "SELECT * FROM import_rows") == []


async def test_tables_play_during_a_sweep_but_nobody_slips_chips_past_it(host):
    await host.admin.bulk.load(host.request(9), ROWS)
    sweep = asyncio.create_task(host.admin.bulk.reset(host.request(9)))
    await asyncio.sleep(0)
    elsewhere, late, gift = await asyncio.gather(
        bet(host, guild=2),
        bet(host, "9000", user=1000),
        host.ask(Give(ANN, "9000"), 999),
        return_exceptions=True,
    )
    assert (type(elsewhere), type(late), type(gift), sweep.done()) == (TableView, TableView, Refusal, False)
    await sweep
    assert query(host.database, "SELECT DISTINCT balance, staked FROM wallets WHERE guild_id = 1") == [
        (1000, 0)
    ]


@pytest.mark.parametrize(("fails_at", "imported"), [(2, 0), (3, 0), (5, 1000)])
async def test_an_import_cut_short_applies_whole_or_not_at_all(host, monkeypatch, fails_at, imported):
    save, saves = Database.save, iter(range(1, 99))

    async def flaky(*arguments):
        if next(saves) == fails_at:
            raise StoreError("full")
        await save(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Database, "save", flaky)
        await asyncio.gather(host.admin.bulk.load(host.request(9), ROWS), return_exceptions=True)
    await host.restart()
    await host.clock.advance(0)
    sql = "SELECT COUNT(*) FROM wallets JOIN members USING (guild_id, account) WHERE balance = user_id * 10"
    assert query(host.database, sql) == [(imported,)]
    assert (await host.admin.bulk.load(host.request(9), ROWS[:3])).action.wallets == 3
