"""Saving bets on the felt, and making them again."""

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_bets_are_saved_made_again_and_deleted_on_a_phone(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        sheet = alice.page.get_by_role("dialog")
        await alice.drop("red", "split 17-20")
        await alice.has(980)
        await alice.press("Saved")
        for name, answer in (("x" * 200, "1 to 24"), ("red", "already means"), ("<b>mine</b>", "Saved as")):
            await sheet.get_by_role("textbox").fill("")
            await alice.page.keyboard.insert_text(name)
            await alice.press("Save")
            await expect(sheet).to_contain_text(answer)
        await sheet.get_by_role("button", name="Bet 20").click()
        await alice.has(960)
        await alice.press("Undo")
        await alice.has(980)
        await alice.press("Saved")
        await alice.press("Delete <b>mine</b>")
        await expect(sheet).not_to_contain_text("Bet 20")
