"""Playing craps on the felt."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_two_on_the_felt_and_one_in_the_chat_play_a_hand(browser, device):
    async def throw(dice):
        await casino(f"next {dice}", "carol: /craps ready")
        await bob.press("Ready")
        await expect(alice.page.get_by_role("timer")).not_to_contain_text("Betting time")
        await alice.press("Roll")
        for felt in (alice, bob):
            await expect(felt.page.locator(".dice")).to_have_attribute(
                "aria-label", f"The dice show {dice.replace(' ', ' and ')}"
            )

    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "craps", device)
        bob = await casino.sit("bob", "craps", device)
        puck = bob.page.locator(".puck")

        await alice.drop("pass")
        await bob.shows("pass", "alice 10")
        await bob.drop("don't pass")
        await alice.shows("don't pass", "bob 10")
        await casino("carol: /craps bet amount:20 on:pass")
        await alice.shows("pass", "you 10, carol 20")
        assert "don't pass" in await casino.card()
        await expect(bob.call).to_have_text("Coming out · alice has the dice")
        await expect(puck).to_have_text("OFF")

        await throw("2 2")
        await expect(alice.call).to_have_text("Point is 4 · Waiting for others")
        await expect(puck).to_have_text("ON")
        await alice.press("Max odds 30")
        await alice.shows("pass odds", "you 30")
        await alice.drop("come")
        await alice.has(950)
        await bob.press("Chip of 25")
        await bob.drop("place 9")
        await bob.has(965)

        await throw("4 5")
        await bob.shows("come 9", "alice 10, closed")
        await bob.shows("come")
        await bob.has(965 + 35)
        await alice.drop("come odds 9")
        await alice.shows("come odds 9", "you 10")
        await bob.change("place 9", "Press by 25")
        await alice.shows("place 9", "bob 50")
        await bob.change("place 9", "Off")
        await alice.shows("place 9", "bob 50 (called off)")
        await alice.assert_it_fits()

        await throw("3 6")
        await alice.has(940 + 20 + 25)
        await bob.has(975)
        await bob.change("place 9", "Take down")
        await bob.has(1025)

        await throw("3 4")
        await expect(puck).to_have_text("OFF")
        await expect(bob.call).to_have_text("Coming out · Waiting for others")
        await expect(bob.page.locator(".recent li")).to_have_text(["7", "9", "9", "4"])
        await alice.shows("pass")
        await alice.has(985)
        await bob.has(1045)
        assert await casino.chips("alice") == (985, 0)
        assert await casino.chips("carol") == (980, 0)
        await bob.tap(bob.page.locator(".turn"))
        await expect(bob.spot("fire")).to_be_visible()
        await bob.assert_it_fits()


async def test_a_closed_spot_says_why_and_takes_no_chip(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "craps")
        await alice.shows("come", "closed")
        await alice.drop("come")
        await expect(alice.notice).to_contain_text("point")
        await alice.spot("pass odds").focus()
        await expect(alice.spot("pass odds")).to_have_accessible_description(re.compile("you have none"))
        await alice.drop("field")
        await alice.shows("field", "you 10")
        assert await casino.chips("alice") == (990, 10)


async def test_the_menu_of_a_stack_that_has_lost_does_not_come_back_with_the_next_chip(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "craps")
        await alice.drop("field")
        await alice.open_stack("field")
        await casino("next 4 4", "alice: /craps roll")
        await alice.shows("field")
        await alice.drop("field")
        await alice.has(980)
        await expect(alice.page.get_by_role("dialog")).to_be_hidden()


async def test_the_place_bets_payouts_can_be_read(browser, device):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "craps", device)
        caption = await alice.page.locator(".print.box .caption").first.bounding_box()
        assert caption["height"] >= 9


async def test_the_refusal_of_a_roll_goes_once_the_dice_no_longer_wait(browser):
    def hold_back_rolls(page_side):
        server = page_side.connect_to_server()
        page_side.on_message(
            lambda text: held.put_nowait((server, text)) if '"roll"' in text else server.send(text)
        )

    held = asyncio.Queue()
    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.route_web_socket("**/socket", hold_back_rolls)
        await casino("next 2 2", "alice: /craps bet amount:10 on:pass", "alice: /craps roll")
        await casino.enter(alice, "alice", "craps")
        await alice.press("Roll")
        server, roll = await held.get()
        await casino("bob: /craps join")
        server.send(roll)
        await expect(alice.notice).to_contain_text("The dice wait")
        await expect(alice.call).to_have_text("Point is 4 · Waiting for bob")
        await expect(alice.button("Roll")).to_be_disabled()
        await casino("bob: /craps ready")
        await expect(alice.button("Roll")).to_be_enabled()
        assert await alice.notice.text_content() == ""
