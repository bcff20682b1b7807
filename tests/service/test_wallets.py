import pytest

from bot.core.actions import PlaceBets
from bot.core.refusal import Refusal
from bot.service.deeds import Kind
from bot.service.reports import Member


async def test_the_daily_comes_once_a_calendar_day(host):
    await host.clock.advance(86_399)
    await host.casino.wallets.daily(host.caller())
    await host.restart()
    with pytest.raises(Refusal, match="<t:86400:R>"):
        await host.casino.wallets.daily(host.caller())
    await host.clock.advance(1)
    assert (await host.casino.wallets.daily(host.caller()))[1].player.balance == 1500


async def test_a_daily_past_the_cap_is_refused_and_not_used_up(host):
    await host.casino.admin.change_wallet(host.caller(9), Kind.SET, Member(1, "a"), str(10**12 - 249))
    with pytest.raises(Refusal, match="stops at"):
        await host.casino.wallets.daily(host.caller())
    await host.casino.admin.change_wallet(host.caller(9), Kind.SET, Member(1, "a"), str(10**12 - 250))
    assert (await host.casino.wallets.daily(host.caller()))[1].player.balance == 10**12


async def test_one_wallet_serves_both_games_and_stays_on_its_server(host):
    await host.casino.tables.play(host.caller(), "craps", PlaceBets("600", "pass"))
    await host.casino.tables.play(host.caller(channel=2), "roulette", PlaceBets("all", "red"))
    assert (await host.chips(), await host.chips(guild=2)) == ((0, 1000), (1000, 0))
