import asyncio
from contextlib import suppress

import pytest

from bot.core.actions import PlaceBets
from bot.core.refusal import Refusal
from bot.features.admin.commands import ChangeSettings, ChangeWallet, SetBonus
from bot.features.economy.commands import ClaimDaily, Give, ShowBalance
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.refusals import refused


async def test_the_daily_comes_once_a_calendar_day(host):
    await host.clock.advance(86_399)
    await host.ask(ClaimDaily())
    await host.restart()
    with refused("<t:86400:R>"):
        await host.ask(ClaimDaily())
    await host.clock.advance(1)
    assert (await host.ask(ClaimDaily()))[1].player.balance == 1500


async def test_a_daily_past_the_cap_is_refused_and_not_used_up(host):
    await host.ask(ChangeWallet(AdminKind.SET, Member(1, "a"), str(10**12 - 249)), 9)
    with refused("stops at"):
        await host.ask(ClaimDaily())
    await host.ask(ChangeWallet(AdminKind.SET, Member(1, "a"), str(10**12 - 250)), 9)
    assert (await host.ask(ClaimDaily()))[1].player.balance == 10**12


async def test_one_wallet_serves_both_games_and_stays_on_its_server(host):
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("600", "pass")))
    await host.services.tables.play(host.request(channel=2), Play("roulette", PlaceBets("all", "red")))
    assert (await host.chips(), await host.chips(guild=2)) == ((0, 1000), (1000, 0))


BOB = Member(2, "bob")


async def go_broke(host):
    await host.ask(ChangeWallet(AdminKind.SET, Member(1, "a"), "0"), 9)


async def test_the_rescue_comes_once_an_hour_to_a_player_with_nothing(host):
    await host.ask(ClaimDaily())
    for _ in range(2):
        await go_broke(host)
        assert (await host.ask(ClaimDaily()))[1].player.balance == 50
        await go_broke(host)
        await host.clock.advance(3599)
        with refused("next 50"):
            await host.ask(ClaimDaily())
        await host.clock.advance(1)


@pytest.mark.parametrize("gives", [True, False])
async def test_no_rescue_after_a_gift_or_with_chips_at_stake(host, gives):
    await host.ask(ClaimDaily())
    if gives:
        await host.ask(Give(BOB, "all"))
    else:
        await host.services.tables.play(host.request(), Play("craps", PlaceBets("all", "pass")))
    with refused("next 250"):
        await host.ask(ClaimDaily())


async def test_the_dailys_amount_hour_and_highest_role_bonus(host):
    await host.ask(ChangeSettings({"daily_chips": "100", "daily_hour": "6"}), 9)
    for role, bonus in [(5, "20"), (6, "30"), (7, "999")]:
        await host.ask(SetBonus(role, bonus), 9)
    assert (await host.ask(ClaimDaily(), roles={5, 6}))[0].chips == 130
    await host.clock.advance(6 * 3600)
    assert (await host.ask(ClaimDaily()))[0].chips == 100


async def test_simultaneous_gifts_never_overspend(host):
    gifts = [host.ask(Give(Member(n, ""), "300")) for n in range(2, 12)]
    assert sum(isinstance(r, Refusal) for r in await asyncio.gather(*gifts, return_exceptions=True)) == 7
    assert await host.chips() == (100, 0)


async def test_the_daily_cap_on_gifts_and_the_time_in_the_server(host):
    await host.ask(ChangeSettings({"gift_cap": "100", "gift_after_days": "1"}), 9)

    def give(amount):
        return host.ask(Give(BOB, amount), joined_at=0)

    with refused("after 1 day"):
        await give("1")
    for _ in range(2):
        await host.clock.advance(86_400)
        await give("60")
        with refused("40 left today"):
            await give("41")
        await give("max")
    assert (await host.chips(), await host.chips(2)) == ((800, 0), (1200, 0))


@pytest.mark.parametrize(
    ("settings", "before", "after"),
    [
        ({"min_bet": "100"}, 30, 100),
        ({"min_bet": "100"}, 99, 149),
        ({"min_bet": "100"}, 100, 100),
        ({"min_bet": "100", "rescue_chips": "0"}, 30, 30),
    ],
)
async def test_the_rescue_comes_below_the_minimum_bet_and_reaches_it(host, settings, before, after):
    await host.ask(ChangeSettings(settings), 9)
    await host.ask(ClaimDaily())
    await host.ask(ChangeWallet(AdminKind.SET, Member(1, "a"), str(before)), 9)
    with suppress(Refusal):
        await host.ask(ClaimDaily())
    assert await host.chips() == (after, 0)


@pytest.mark.parametrize("hour", ["1", "12", "23"])
async def test_moving_the_days_start_gives_no_second_daily_in_that_day(host, hour):
    await host.ask(ClaimDaily())
    await host.ask(ChangeSettings({"daily_hour": hour}), 9)
    await host.clock.advance(86_399)
    with refused("have had your free chips"):
        await host.ask(ClaimDaily())
    await host.clock.advance(int(hour) * 3_600 + 1)
    await host.ask(ClaimDaily())
    assert await host.chips() == (1500, 0)


async def test_the_balance_quotes_the_daily_with_the_role_bonus(host):
    await host.ask(SetBonus(5, "100"), 9)
    assert (await host.ask(ShowBalance(), roles={5})).claim.chips == 350
