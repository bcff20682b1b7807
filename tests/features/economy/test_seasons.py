import asyncio

from bot.core.actions import Join, PlaceBets
from bot.features.admin.commands import ChangeSettings, ChangeWallet, ResetWallet, SetBan
from bot.features.economy.commands import ClaimDaily, ShowBalance, ShowLeaderboard
from bot.features.privacy.commands import EraseMyData
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.books import query
from tests.support.refusals import refused


async def load(host, balances):
    await host.admin.bulk.load(host.request(9999), [(user, "", chips) for user, chips in balances.items()])


async def first_season(host):
    board = await host.ask(ShowLeaderboard("1", 0))
    return [(rank, standing.score) for rank, standing in board.rows]


async def test_an_admin_gets_no_wallet_by_running_the_casino_and_cannot_win_without_playing(host):
    await host.ask(ChangeWallet(AdminKind.SET, Member(1, "ann"), "5"), 9)
    await host.ask(ChangeSettings({"min_bet": "2"}), 9)
    assert query(host.database, "SELECT user_id FROM members") == [(1,)]
    await host.ask(ShowBalance(), 9)
    await host.ask(ResetWallet(Member(2, "bob")), 9)
    await host.admin.bulk.reset(host.request(9), new_season=True)
    assert await first_season(host) == [(1, 5)]


async def test_members_who_have_left_cannot_win_however_many_they_are(host):
    host.directory.departed.update(range(2, 1_300))
    await load(host, {user: user for user in range(1, 1_300)})
    await host.economy.leaderboards.hide_departed(1)
    await host.admin.bulk.reset(host.request(9999), new_season=True)
    assert await first_season(host) == [(1, 1)]


async def test_a_past_seasons_order_never_moves(host):
    await load(host, {1: 10, 2: 40, 3: 30, 4: 20, 5: 99})
    await host.ask(SetBan(Member(5, ""), banned=True), 9)
    await host.admin.bulk.reset(host.request(9), new_season=True)
    await host.ask(SetBan(Member(5, ""), banned=False), 9)
    await host.ask(SetBan(Member(2, ""), banned=True), 9)
    await host.ask(EraseMyData(1000), 3)
    host.directory.departed.update(range(1, 6))
    await host.ask(ShowLeaderboard(None, 0))
    assert await first_season(host) == [(1, 40), (2, 30), (3, 20), (4, 10)]


async def test_a_new_season_closes_every_table_and_counts_the_stakes(host):
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("100", "pass")))
    await host.services.tables.play(host.request(channel=2), Play("roulette", Join()))
    await host.admin.bulk.reset(host.request(9), new_season=True)
    assert query(host.database, "SELECT * FROM open_tables") == []
    assert await first_season(host) == [(1, 1000)]


async def test_no_daily_slips_into_a_season_that_is_being_counted(host):
    await load(host, dict.fromkeys(range(1, 600), 5))
    season = asyncio.create_task(host.admin.bulk.reset(host.request(9999), new_season=True))
    await asyncio.sleep(0)
    with refused("new season is starting"):
        await host.ask(ClaimDaily(), 599)
    await season
