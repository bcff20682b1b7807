"""Playing roulette on the felt."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino
from tests.browser.chromium import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_two_on_the_felt_and_one_in_the_chat_play_a_round(browser, device):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", device)
        bob = await casino.sit("bob", "roulette", device)
        await expect(alice.button("Chip of 10")).to_have_attribute("aria-pressed", "true")
        await expect(alice.button("Spin")).to_be_disabled()

        await alice.drop("split 17-20", "split 17-20", "red")
        await bob.shows("red", "alice 10")
        await bob.press("Chip of 25")
        await bob.drop("split 17-20", "corner 1-5")
        await alice.shows("corner 1-5", "bob 25")
        await alice.shows("split 17-20", "you 20, bob 25")
        await bob.shows("split 17-20", "you 25, alice 20")
        assert "split 17-20" in await casino.card()

        await casino("carol: /roulette bet amount:5 on:17")
        for felt in (alice, bob):
            await felt.shows("straight 17", "carol 5")
        colours = await alice.page.locator(".pile:not(.ghost) .chip").evaluate_all(
            "chips => chips.map((chip) => chip.style.getPropertyValue('--colour'))"
        )
        assert (len(colours), len(set(colours))) == (5, 3)
        await alice.has(970)
        await alice.assert_it_fits()

        await casino("next 17", "carol: /roulette spin")
        await alice.press("Spin")
        await expect(alice.call).to_have_text("Waiting for the others")
        await bob.press("Spin")
        await alice.has(1000 + 20 * 17 - 10)
        await bob.has(1000 + 25 * 17 - 25)
        assert await casino.chips("carol") == (1000 + 5 * 35, 0)
        assert await casino.chips("alice") == (1330, 0)
        await expect(alice.receipt.first).to_contain_text("You +330")
        await expect(bob.page.locator(".recent li")).to_have_text(["17"])
        await bob.shows("split 17-20")
        await bob.assert_it_fits()


async def test_undo_double_clear_and_rebet(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        await alice.drop("red", "dozen 2", "straight 0")
        await alice.has(970)
        await alice.press("Undo")
        await alice.shows("straight 0")
        await alice.has(980)
        await alice.press("Double 20")
        await alice.shows("dozen 2", "you 20")
        await alice.has(960)

        await casino("next 2")
        await alice.press("Spin")
        await alice.shows("red")
        await alice.press("Rebet 40")
        await alice.shows("red", "you 20")
        await alice.has(920)
        await alice.press("Clear")
        await alice.shows("dozen 2")
        await alice.has(960)


async def test_a_finger_sees_what_a_bet_covers_and_pays_before_it_lifts(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        screen = await alice.page.context.new_cdp_session(alice.page)

        async def touch(how, bet):
            box = await alice.spot(bet).bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            await screen.send("Input.dispatchTouchEvent", {"type": how, "touchPoints": [point]})

        await touch("touchStart", "straight 17")
        await expect(alice.preview).to_contain_text("35:1")
        await touch("touchMove", "corner 1-5")
        await expect(alice.preview).to_have_text(re.compile("corner 1-5.* 8:1"))
        await expect(alice.page.locator(".print.covered")).to_have_text(["1", "2", "4", "5"])
        assert await casino.chips("alice") == (1000, 0)

        await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await alice.shows("corner 1-5", "you 10")
        assert await casino.chips("alice") == (990, 10)

        number, split = [await alice.spot(bet).bounding_box() for bet in ("straight 17", "split 17-20")]
        assert split["width"] * split["height"] == pytest.approx(number["width"] * number["height"], rel=0.05)

        await alice.tap(alice.page.locator(".turn"))
        await expect(alice.page.locator(".print.legend")).to_contain_text("stakes 5 chips")
        await alice.drop("tiers", "neighbours 17")
        await alice.has(880)
        await alice.shows("tiers", "you 60")
        await alice.shows("neighbours 17", "you 50")
        await expect(alice.page.locator(".pile.marker")).to_have_count(2)
        await alice.assert_it_fits()


async def test_a_mouse_sees_what_a_call_bet_covers_and_costs(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", DESKTOP)
        await alice.spot("neighbours 17").hover()
        await expect(alice.preview).to_contain_text("50 in all")
        covered = await alice.page.locator(".print.covered").all_inner_texts()
        assert set(covered) == {"2", "25", "17", "34", "6"}


async def test_a_round_is_played_by_keyboard_alone(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", DESKTOP)

        async def press_until(key, target):
            for _ in range(20):
                await alice.page.keyboard.press(key)
                if await target.evaluate("target => target === document.activeElement"):
                    return
            pytest.fail(f"{key} does not lead to {target}.")

        await press_until("Tab", alice.spot("straight 2"))
        await press_until("ArrowRight", alice.spot("split 2-5"))
        await expect(alice.spot("split 2-5")).to_have_accessible_description(re.compile("17:1"))
        await alice.page.keyboard.press("Enter")
        await alice.page.keyboard.press("Space")
        await alice.shows("split 2-5", "you 20")

        await casino("next 5")
        await press_until("Escape", alice.button("Spin"))
        await alice.page.keyboard.press("Enter")
        await expect(alice.page.get_by_role("status").last).to_contain_text("You have 1,340 chips")


async def test_at_a_table_of_turns_the_felt_says_whose_turn_it_is(browser):
    async with open_casino(browser) as casino:
        await casino("carol: /roulette bet amount:5 on:red")
        alice = await casino.sit("alice", "roulette")
        await expect(alice.call).to_have_text("carol’s turn")
        await alice.drop("black")
        await expect(alice.notice).to_contain_text("turn")
        await alice.shows("black")
        await casino("carol: /roulette spin")
        await expect(alice.call).to_have_text("Your turn")


async def test_a_tap_straight_after_a_quick_slide_is_not_lost(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        screen = await alice.page.context.new_cdp_session(alice.page)
        boxes = [await alice.spot(bet).bounding_box() for bet in ("straight 17", "straight 2")]
        start, end = ([{"x": box["x"] + 5, "y": box["y"] + 5}] for box in boxes)
        for how, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
            await screen.send("Input.dispatchTouchEvent", {"type": how, "touchPoints": points})
        await alice.tap(alice.page.locator(".turn"))
        await expect(alice.spot("tiers")).to_be_visible()


async def test_no_chip_moves_with_the_balance_and_the_chosen_one_outlasts_a_reload(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette")
        await alice.press("Chip of 25")
        place = await alice.button("Chip of 25").bounding_box()
        for balance in (500_000, 30):
            await casino(f"admin: /casino set player:@alice amount:{balance}")
            await alice.has(balance)
            assert await alice.button("Chip of 25").bounding_box() == place
        await expect(alice.button("Chip of 100")).to_be_disabled()
        await alice.page.reload()
        await alice.holds(25)
