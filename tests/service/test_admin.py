import asyncio

import pytest

from bot.core.actions import PlaceBets
from bot.core.refusal import Refusal
from bot.service.reports import Member


def bet(host, **where):
    return host.casino.tables.play(host.caller(**where), "craps", PlaceBets("100", "pass"))


async def test_a_reset_voids_one_players_bets_in_every_channel(host):
    await asyncio.gather(bet(host), bet(host, channel=2), bet(host, user=2))
    reset = await host.casino.admin.reset(host.caller(9), Member(1, "a"))
    assert (reset.voided, await host.chips(1), await host.chips(2)) == (200, (1000, 0), (900, 100))


async def test_resetting_everyone_covers_its_own_batch_and_spares_other_servers(host):
    await host.casino.wallets.daily(host.caller(3))
    await asyncio.gather(bet(host), bet(host, guild=2), host.casino.admin.reset(host.caller(9), None))
    assert [await host.chips(1), await host.chips(3)] == [(1000, 0), (1000, 0)]
    assert await host.chips(guild=2) == (900, 100)


async def test_set_names_the_chips_at_stake_and_stops_at_the_cap(host):
    await bet(host)
    change = await host.casino.admin.set_wallet(host.caller(9), Member(1, "a"), "0")
    assert (change.was, change.balance, change.staked) == (900, 0, 100)
    with pytest.raises(Refusal, match="at most"):
        await host.casino.admin.set_wallet(host.caller(9), Member(1, "a"), "1,000,000,000,001")


async def test_close_reaches_this_channel_only(host):
    await asyncio.gather(bet(host), bet(host, channel=2))
    await host.casino.admin.close(host.caller(9))
    assert await host.chips() == (900, 100)
    with pytest.raises(Refusal, match="No table is open"):
        await host.casino.admin.close(host.caller(9))
