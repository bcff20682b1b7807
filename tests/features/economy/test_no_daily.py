from bot.features.admin.commands import ChangeSettings, ChangeWallet, SetBonus
from bot.features.economy.commands import ClaimDaily, Give
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.requests import do, refusal
from tests.support.scripted import scripted


async def test_with_no_daily_only_a_broke_player_gets_the_hourly_rescue(host):
    await do(host, ChangeSettings({"daily_chips": "0", "streak_bonus": "10"}))
    assert await refusal(host, ClaimDaily(), 1) == "only_rescue"
    await do(host, ChangeWallet(AdminKind.SET, Member(1, "ann"), "0"))
    assert (await do(host, ClaimDaily(), 1)).given.is_rescue
    assert await host.chips() == (50, 0)


async def test_giving_everything_away_earns_no_rescue_that_day(host):
    await do(host, ChangeSettings({"daily_chips": "0"}))
    await do(host, Give(Member(2, "bob"), "all"), 1)
    assert await refusal(host, ClaimDaily(), 1) == "daily_taken"
    await host.clock.advance(86_400)
    assert (await do(host, ClaimDaily(), 1)).given.is_rescue


async def test_a_roles_bonus_is_still_a_daily_for_its_members(host):
    await do(host, ChangeSettings({"daily_chips": "0"}))
    await do(host, SetBonus(70, "30"))
    assert (await do(host, ClaimDaily(), 1, roles=frozenset({70}))).given.chips == 30


async def test_nothing_offers_free_chips_where_there_are_none():
    async with scripted() as play:
        await play(
            "admin: /casino settings daily_chips:0 rescue_chips:0", "ann: /roulette bet amount:all on:red"
        )
        await play("next 0", "admin: /tournament create game:craps rounds:1 entry:5")
        lines = [
            "roulette spin",
            "roulette bet amount:1 on:red",
            "slots machine",
            "balance",
            "help",
            "tournament join",
        ]
        for line in lines:
            result = await play(f"ann: /{line}")
            assert "daily" not in result.text.lower()
            assert "Claim daily" not in [label for said in result.said for label in said.buttons]
        assert "no free chips" in (await play("ann: /daily")).text
