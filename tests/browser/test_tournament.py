"""A tournament, followed on the felt."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_nothing_is_serious
from tests.browser.casino import open_casino

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_felt_has_the_standings_and_warns_of_the_last_round(browser):
    async with open_casino(browser) as casino:
        await casino("admin: /tournament create game:roulette rounds:2 entry:100")
        await casino("alice: press Join", "bob: press Join", "admin: /tournament start", "next 1")
        alice = await casino.sit("alice", "roulette")
        bar = alice.page.locator("button.contest")
        await expect(bar).to_contain_text("1 of 2")

        await casino("bob: /roulette bet amount:300 on:red")
        await alice.drop("black")
        await alice.shows("black", "you 10")
        await alice.press("Spin")
        await casino("bob: /roulette spin")

        await expect(bar).to_contain_text("Last spin", timeout=20_000)
        await expect(bar).to_contain_text("1st bob 1,300")
        await expect(alice.page.locator("#balance")).to_have_text("Stack: 990")
        await bar.click()
        rows = alice.page.get_by_role("dialog").get_by_role("listitem")
        await expect(rows).to_have_text(["1bob1,300", "2aliceyou990"])
        await assert_nothing_is_serious(alice)


async def test_a_bust_entrant_watches_and_then_sees_the_podium_until_they_dismiss_it(browser):
    async with open_casino(browser) as casino:
        await casino("admin: /tournament create game:roulette rounds:2 entry:100")
        await casino("alice: press Join", "bob: press Join", "cy: press Join", "admin: /tournament start")
        alice = await casino.sit("alice", "roulette")
        bets = "bob: /roulette bet amount:20 on:red", "cy: /roulette bet amount:10 on:red"
        spins = "bob: /roulette spin", "cy: /roulette spin"
        await casino(
            "next 1", "alice: /roulette bet amount:all on:black", *bets, "alice: /roulette spin", *spins
        )
        await expect(alice.call).to_have_text("Your stack is gone")
        await casino("next 1", *bets, *spins)

        podium = ["bob1st 1,040 Wins 300", "cy2nd 1,020", "alice3rd 0 bust"]
        await expect(alice.sheet.get_by_role("listitem")).to_have_text(podium)
        await alice.page.touchscreen.tap(200, 200)
        await expect(alice.sheet).to_contain_text("You finish in place 3 of 3, with no prize.")
        await alice.page.reload()
        await expect(alice.sheet.get_by_role("listitem")).to_have_text(podium)
        await assert_nothing_is_serious(alice)
        await alice.press("Close")
        await alice.page.reload()
        await expect(alice.receipt.last).to_have_text("black lost 1,000")
        await expect(alice.sheet).to_be_hidden()


async def test_a_tap_just_after_the_end_stakes_nothing_and_the_tournaments_chip_is_dropped(browser):
    async with open_casino(browser) as casino:
        await casino("admin: /tournament create game:roulette rounds:1")
        await casino("alice: press Join", "bob: press Join", "admin: /tournament start")
        alice = await casino.sit("alice", "roulette")
        await alice.press("Chip of 100")
        await alice.drop("black")
        await alice.shows("black", "you 100")
        await casino("admin: /tournament cancel")
        await expect(alice.sheet).to_contain_text("The roulette tournament is cancelled.")
        await alice.press("Close")
        await alice.has(1_000)

        await alice.drop("red")
        await expect(alice.page.get_by_role("dialog")).to_contain_text("nothing was staked")
        await assert_nothing_is_serious(alice)
        await alice.press("Play from my whole wallet")
        await alice.drop("red")
        await alice.shows("red", "you 10")
        await alice.has(990)
