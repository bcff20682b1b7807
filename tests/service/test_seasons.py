import asyncio

import pytest

from bot.core.actions import Join, PlaceBets
from bot.core.refusal import Refusal
from bot.service.reports import Member
from bot.store.records import Kind
from tests.support.books import query


async def no_news(_user_ids):
    return {}


async def load(host, balances):
    await host.casino.sweeps.load(host.caller(9999), [(user, "", chips) for user, chips in balances.items()])


async def first_season(host, roll_call=no_news):
    board = await host.casino.chronicle.leaderboard(host.caller(), 1, 0, roll_call)
    return [(rank, standing.worth) for rank, standing in board.rows]


async def test_an_admin_gets_no_wallet_by_running_the_casino_and_cannot_win_without_playing(host):
    await host.casino.admin.change_wallet(host.caller(9), Kind.SET, Member(1, "ann"), "5")
    await host.casino.house.set(host.caller(9), {"min_bet": "2"})
    assert query(host.database, "SELECT user_id FROM members") == [(1,)]
    await host.casino.wallets.balance(host.caller(9), host.caller(9).member)
    await host.casino.admin.reset(host.caller(9), Member(2, "bob"))
    await host.casino.sweeps.reset(host.caller(9), new_season=True)
    assert await first_season(host) == [(1, 5)]


async def test_members_who_have_left_cannot_win_however_many_they_are(host):
    async def only_ann_is_here(user_ids):
        return {user: "ann" if user == 1 else None for user in user_ids}

    await load(host, {user: user for user in range(1, 1_300)})
    await host.casino.chronicle.hide_departed(1, only_ann_is_here)
    await host.casino.sweeps.reset(host.caller(9999), new_season=True)
    assert await first_season(host) == [(1, 1)]


async def test_a_past_seasons_order_never_moves(host):
    async def all_have_left(user_ids):
        return dict.fromkeys(user_ids)

    await load(host, {1: 10, 2: 40, 3: 30, 4: 20, 5: 99})
    await host.casino.admin.set_ban(host.caller(9), Member(5, ""), banned=True)
    await host.casino.sweeps.reset(host.caller(9), new_season=True)
    await host.casino.admin.set_ban(host.caller(9), Member(5, ""), banned=False)
    await host.casino.admin.set_ban(host.caller(9), Member(2, ""), banned=True)
    await host.casino.privacy.erase(host.caller(3), 1000)
    await host.casino.chronicle.leaderboard(host.caller(), None, 0, all_have_left)
    assert await first_season(host, all_have_left) == [(1, 40), (2, 30), (3, 20), (4, 10)]


async def test_a_new_season_closes_every_table_and_counts_the_stakes(host):
    await host.casino.tables.play(host.caller(), "craps", PlaceBets("100", "pass"))
    await host.casino.tables.play(host.caller(channel=2), "roulette", Join())
    await host.casino.sweeps.reset(host.caller(9), new_season=True)
    assert query(host.database, "SELECT * FROM open_tables") == []
    assert await first_season(host) == [(1, 1000)]


async def test_no_daily_slips_into_a_season_that_is_being_counted(host):
    await load(host, dict.fromkeys(range(1, 600), 5))
    season = asyncio.create_task(host.casino.sweeps.reset(host.caller(9999), new_season=True))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="new season is starting"):
        await host.casino.wallets.daily(host.caller(599))
    await season
