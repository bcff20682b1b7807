"""What each bet paid, and what a player who has lost it all can do."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_nothing_is_serious
from tests.browser.casino import open_casino

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_receipt_names_each_bet_and_stays_until_the_next(browser):
    receipt = ["17 You +240", "split 17-20 won 170", "corner 13-17 won 80", "red lost 10"]
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        await alice.drop("red", "corner 13-17", "split 17-20")
        await casino("next 17")
        await alice.press("Spin")
        await expect(alice.receipt).to_have_text(receipt)
        await alice.press("Craps")
        await alice.shows("pass")
        await expect(alice.receipt).to_have_count(0)
        await alice.press("Roulette")
        await expect(alice.receipt).to_have_text(receipt)
        await alice.page.reload()
        await expect(alice.receipt).to_have_text(receipt)

        await alice.drop("black")
        await alice.has(1_230)
        await alice.press("Undo")
        await alice.has(1_240)
        await expect(alice.receipt).to_have_count(0)
        await casino("next 2", "alice: /roulette bet amount:5 on:odd", "alice: /roulette spin")
        await alice.tap(alice.page.locator(".receipt"))
        await expect(alice.sheet.get_by_role("listitem")).to_have_text(["odd lost 5", *receipt[1:]])
        await assert_nothing_is_serious(alice)


async def test_a_broke_player_claims_the_daily_then_a_rescue_and_then_is_told_how_long_to_wait(browser):
    async def lose_it_all():
        await casino("next 2", "alice: /roulette bet amount:all on:red", "alice: /roulette spin")
        await expect(alice.call).to_have_text("You are out of chips")

    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        await alice.press("Chip of 500")
        await lose_it_all()
        await alice.press("Claim your daily 250")
        await alice.holds(100)
        await lose_it_all()
        await alice.press("Claim a rescue of 50")
        await alice.has(50)
        await lose_it_all()
        await expect(alice.page.locator(".way-back")).to_contain_text("Your next free chips come in")


async def test_a_long_receipt_says_how_many_lines_it_has_no_room_for(browser, device):
    numbers = ", ".join(map(str, range(1, 31)))
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", device)
        await casino("next 17", f"alice: /roulette bet amount:1 on:{numbers}", "alice: /roulette spin")
        await expect(alice.receipt.last).to_contain_text("more")
        await expect(alice.receipt.last).to_be_in_viewport(ratio=0.9)
        _net, *shown, rest = await alice.receipt.all_text_contents()
        assert shown[0] == "straight 17 won 35"
        assert rest == f"and {30 - len(shown)} more"


async def test_the_chip_in_hand_is_one_that_the_chips_not_yet_staked_can_pay_for(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "craps")
        await alice.press("Chip of 500")
        await casino("alice: /craps bet amount:900 on:pass")
        await alice.holds(100)
