"""Links, sessions, and what the page trusts."""

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino
from tests.browser.chromium import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def assert_it_is_closed(felt, why):
    await expect(felt.page.get_by_role("main")).to_contain_text(why)
    await expect(felt.page.get_by_role("main")).to_contain_text("/roulette felt")
    await expect(felt.page.get_by_role("button")).to_have_count(0)


async def test_a_used_forged_expired_or_missing_link_says_how_to_get_another_except_in_its_own_tab(browser):
    async with open_casino(browser) as casino:
        alice, stranger = await casino.blank(), await casino.blank()
        used = await casino.link("alice", "roulette")
        await alice.page.goto(used)
        await alice.has(1000)
        assert "#" not in alice.page.url
        await alice.page.goto("about:blank")
        await alice.page.goto(used)
        await alice.has(1000)

        await casino.enter(alice, "alice", "craps")
        await alice.page.goto(used)
        await alice.shows("red")

        old = await casino.link("bob", "roulette")
        forged = old[:-8] + "A" * 8
        for link, line in ((used, "wait 0"), (forged, "wait 0"), (old, "wait 3600")):
            await casino(line)
            await stranger.page.goto("about:blank")
            await stranger.page.goto(link)
            await assert_it_is_closed(stranger, "This link has been used")
        stranger.forgive("403")
        await stranger.page.goto(alice.page.url)
        await assert_it_is_closed(stranger, "opens from a link")


async def test_a_session_outlasts_a_change_of_game_and_a_reload_but_not_a_ban(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        await alice.drop("red")
        await alice.has(990)
        await alice.press("Craps")
        await alice.drop("pass")
        await alice.has(980)
        await alice.page.reload()
        await alice.shows("pass", "you 10")

        await casino("admin: /casino ban player:@alice")
        await assert_it_is_closed(alice, "has ended")


async def test_a_hostile_name_stays_text(browser):
    name = "<img src=x onerror=a()>**&lt;"
    async with open_casino(browser) as casino:
        hostile = await casino.sit(name, "craps", DESKTOP)
        await expect(hostile.page.locator(".wallet")).to_contain_text(name)
        alice = await casino.sit("alice", "craps")
        await hostile.drop("pass")
        await alice.shows("pass", f"{name} 10")
        await expect(alice.call).to_contain_text(name)
        await alice.assert_it_fits()
        await alice.press("Menu")
        await expect(alice.page.locator("dialog .seats")).to_contain_text(name)
        await expect(alice.page.locator("dialog .news")).to_contain_text("<img src=x")
        await expect(alice.page.locator("img")).to_have_count(0)
