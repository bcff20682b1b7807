import asyncio

import pytest

from bot.features.shop.commands import BuyRole, ListRole
from bot.features.shop.queries import MemberRole
from bot.features.shop.roles import Denied, NoAnswer
from tests.support.requests import do, refusal
from tests.support.scripted import scripted

VIP, DAY = 70, 86_400
ANNS = MemberRole(1, 1, VIP)


@pytest.fixture
async def bought(host):
    await do(host, ListRole(VIP, "100", "2"))
    await do(host, BuyRole(VIP), 1)
    return host


async def test_buying_again_adds_the_days_and_asks_discord_for_no_change(bought):
    await bought.clock.advance(DAY)
    bought.roles.faults["give"] = Denied
    await do(bought, BuyRole(VIP), 1)
    await bought.restart()
    await bought.clock.advance(3 * DAY - 1)
    assert ANNS in bought.roles.held
    await bought.clock.advance(1)
    assert ANNS not in bought.roles.held
    assert await bought.chips() == (800, 0)


async def test_two_taps_on_one_button_add_the_days_once(bought):
    tap = BuyRole(VIP, 100, 2, renews=2 * DAY)
    first, second = await asyncio.gather(bought.submit(tap), bought.submit(tap))
    assert (first.value.order.ends_at, second.code) == (4 * DAY, "role_days_changed")


async def test_days_count_from_now_if_the_role_could_not_be_taken_back(bought):
    bought.roles.faults["take"] = Denied
    await bought.clock.advance(3 * DAY)
    assert (await do(bought, BuyRole(VIP), 1)).order.ends_at == 5 * DAY


async def test_a_timed_role_that_is_now_sold_for_good_is_kept_for_good(bought):
    await do(bought, ListRole(VIP, "500"))
    await do(bought, BuyRole(VIP), 1)
    await bought.clock.advance(30 * DAY)
    assert ANNS in bought.roles.held
    assert await refusal(bought, BuyRole(VIP), 1) == "role_owned"


async def test_a_role_that_was_given_by_hand_is_not_given_an_end(bought):
    bought.roles.held.add(MemberRole(1, 2, VIP))
    assert await refusal(bought, BuyRole(VIP), 2) == "role_owned"


async def test_nothing_is_charged_past_ten_years_or_while_discord_is_silent(bought):
    await do(bought, ListRole(VIP, "100", "3649"))
    assert await refusal(bought, BuyRole(VIP), 1) == "role_days_full"
    bought.roles.faults["has"] = NoAnswer
    assert await refusal(bought, BuyRole(VIP), 1) == "discord_silent"
    assert await bought.chips() == (900, 0)


async def test_the_menu_offers_more_days_of_a_role_that_one_has_bought():
    async with scripted() as play:
        await play(
            "admin: /shop add role:@vip price:100 days:2", "ann: /shop buy role:@vip", "ann: /shop list"
        )
        assert "for 2 more days" in (await play("ann: pick vip")).text
        assert "2 more days of" in (await play("ann: press Buy for 100")).text
