"""axe finds nothing serious. The keyboard and the spots' names are tested with each game."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_nothing_is_serious
from tests.browser.casino import open_casino

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def check_the_sheet(felt, saying):
    await expect(felt.page.get_by_role("dialog")).to_contain_text(saying)
    await assert_nothing_is_serious(felt)
    await felt.page.keyboard.press("Escape")
    await expect(felt.page.get_by_role("dialog")).to_be_hidden()


async def test_both_games_and_their_menus(browser, device):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", device)
        await alice.drop("red")
        await alice.press("Spin")
        await expect(alice.page.locator(".headline")).to_be_visible()
        await assert_nothing_is_serious(alice)
        await alice.press("Verify")
        await check_the_sheet(alice, "it matches")
        await expect(alice.button("Verify")).to_be_focused()

        await alice.press("Craps")
        await casino("next 2 2", "alice: /craps bet amount:10 on:pass, place 5", "alice: /craps roll")
        await casino("bob: /craps bet amount:5 on:field")
        await alice.shows("field", "bob 5")
        await assert_nothing_is_serious(alice)
        await alice.open_stack("place 5")
        await check_the_sheet(alice, "Take down")
        await alice.press("Menu")
        await check_the_sheet(alice, "Leave the table")

        await casino("admin: /casino ban player:@alice")
        await expect(alice.page.get_by_role("heading")).to_have_text("The felt is closed")
        await assert_nothing_is_serious(alice)
