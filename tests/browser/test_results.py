"""How a result comes to the screen."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.pacing import phase_after, stop_the_clock, telltales, wait_for_phase

pytestmark = pytest.mark.asyncio(loop_scope="session")

_POCKET_UNDER_THE_BALL = """(wheel) => {
    const ball = wheel.querySelector(".ball").getBoundingClientRect();
    const middle = new DOMPoint(ball.x + ball.width / 2, ball.y + ball.height / 2);
    const holdsIt = (path) => path.isPointInFill(middle.matrixTransform(path.getScreenCTM().inverse()));
    const slots = [...wheel.querySelectorAll(".slot")];
    return slots.find((slot) => holdsIt(slot.querySelector("path")))?.textContent;
}"""
_PIPS_IN_FRONT = """(dice) => dice.map((die) => {
    const matrix = (element) => new DOMMatrix(getComputedStyle(element).transform);
    const nearness = (face) => matrix(face.parentElement).multiply(matrix(face)).m43;
    const [front] = [...die.querySelectorAll(".face")].sort((a, b) => nearness(b) - nearness(a));
    return front.querySelectorAll("circle").length;
})"""
_COUNT_TONES = """
window.tones = 0;
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { window.tones += 0.5; };
"""


async def with_a_bet_down(casino, game, bet, device=DESKTOP):
    felt = await casino.blank(device, animated=True)
    await felt.page.clock.install()
    await casino.enter(felt, "alice", game)
    await felt.drop(bet)
    await felt.has(990)
    await stop_the_clock(felt)
    return felt


async def test_the_ball_lands_on_the_result_and_only_then_does_the_balance_move(browser):
    async with open_casino(browser) as casino:
        alice = await with_a_bet_down(casino, "roulette", "straight 17")
        before = await telltales(alice)
        await casino("next 17")
        await alice.press("Spin")
        await wait_for_phase(alice, "playing")
        await casino("alice: /daily")
        while await phase_after(alice, 500) == "playing":
            assert await telltales(alice) == before

        assert await alice.page.locator(".wheel").evaluate(_POCKET_UNDER_THE_BALL) == "17"
        await expect(alice.page.locator(".cheer")).to_have_text("+350")
        assert await alice.receipt.all_text_contents() == ["17 You +350", "straight 17 won 350"]
        await wait_for_phase(alice, None, step=500)
        await alice.page.clock.resume()
        await expect(alice.receipt).to_have_text(["17 You +350", "straight 17 won 350"])
        balance, _ = await casino.chips("alice")
        assert balance > 1350
        await alice.has(balance)


async def test_skipping_shows_the_throw_and_the_balance_at_once_and_keeps_the_focus(browser):
    async with open_casino(browser) as casino:
        alice = await with_a_bet_down(casino, "craps", "field", PHONE)
        before = await telltales(alice)
        await casino("next 3 6")
        await alice.press("Roll")
        await wait_for_phase(alice, "playing")
        assert await casino.chips("alice") == (1010, 0)
        assert await phase_after(alice, 500) == "playing"
        assert await telltales(alice) == before

        await alice.press("Skip")
        assert await phase_after(alice, 0) is None
        await alice.has(1010)
        await expect(alice.page.locator("#moves")).to_be_focused()
        assert await alice.page.locator(".die").evaluate_all(_PIPS_IN_FRONT) == [3, 6]


async def test_a_second_tap_on_skip_misses_the_move_that_lay_under_it(browser):
    skip_and_look = """async (skip) => {
        const { x, y, width, height } = skip.getBoundingClientRect();
        getComputedStyle(document.querySelector(".moves .move")).visibility;
        skip.click();
        await new Promise((done) => {
            new MutationObserver(done).observe(skip.parentElement, { childList: true });
        });
        return document.elementFromPoint(x + width * 0.6, y + height / 2).closest("button")?.textContent;
    }"""
    async with open_casino(browser) as casino:
        alice = await with_a_bet_down(casino, "craps", "pass")
        await casino("next 2 2", "alice: /craps roll")
        await wait_for_phase(alice, "playing")
        await alice.page.clock.resume()
        assert await alice.button("Skip").evaluate(skip_and_look) is None
        await alice.press("Max odds 30")
        await alice.has(960)


async def test_a_tap_on_a_stack_that_is_being_paid_opens_its_menu_and_stakes_nothing(browser):
    async with open_casino(browser) as casino:
        alice = await with_a_bet_down(casino, "craps", "big 6")
        await casino("next 2 4", "alice: /craps roll")
        await wait_for_phase(alice, "playing")
        await wait_for_phase(alice, "paying", step=500)
        await alice.open_stack("big 6")
        await alice.page.clock.resume()
        await expect(alice.page.get_by_role("dialog")).to_have_accessible_name("10 on big 6")
        assert await casino.chips("alice") == (1000, 10)


async def test_with_reduced_motion_the_dice_lie_at_once_on_each_face(browser):
    async with open_casino(browser) as casino:
        alice = await with_a_bet_down(casino, "craps", "pass")
        await alice.page.emulate_media(reduced_motion="reduce")
        for count, dice in enumerate(([1, 4], [2, 6], [5, 3]), 1):
            await casino(f"next {dice[0]} {dice[1]}", "alice: /craps roll")
            for _ in range(200):
                assert await phase_after(alice, 0) is None
                if await alice.page.locator(".recent li").count() == count:
                    break
            assert await alice.page.locator(".die").evaluate_all(_PIPS_IN_FRONT) == dice


async def test_a_countdown_is_right_on_a_device_whose_clock_is_wrong(browser):
    async def assert_it_is_right():
        most = spins_at - casino.room.clock.now()
        await expect(timer).not_to_have_text(await timer.inner_text())
        shown = int(await timer.inner_text())
        # The card's time is in whole seconds, and a slow page shows its own late.
        assert spins_at - casino.room.clock.now() - 1 <= shown <= most + 5

    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.clock.set_system_time("2031-07-01T09:30:00")
        await casino.enter(alice, "alice", "roulette")
        await alice.drop("red")
        timer = alice.page.get_by_role("timer").locator("b")
        await timer.wait_for()
        spins_at = int(re.search(r"<t:(\d+):R>", await casino.card())[1])
        await alice.page.clock.set_system_time("1999-01-01T00:00:00")
        await assert_it_is_right()

        await casino("next 1", "wait 300")
        await alice.has(1010)
        await expect(timer).to_be_hidden()


async def test_sound_is_off_until_it_is_asked_for(browser):
    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.add_init_script(_COUNT_TONES)
        await casino.enter(alice, "alice", "roulette")
        await casino("next 1")
        await alice.drop("red")
        await alice.press("Spin")
        await alice.has(1010)
        assert await alice.page.evaluate("tones") == 0

        await alice.press("Menu")
        await alice.tap(alice.page.get_by_role("switch", name="Sound", checked=False))
        await alice.page.reload()
        await alice.drop("red")
        await alice.has(1000)
        assert await alice.page.evaluate("tones") > 0


async def test_the_browser_works_a_result_out_again_and_notices_one_that_is_not_the_seeds(browser):
    def forge(page_side):
        server = page_side.connect_to_server()
        server.on_message(lambda text: page_side.send(re.sub(*tampering, text) if tampering else text))

    tampering = None
    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.route_web_socket("**/socket", forge)
        await casino.enter(alice, "alice", "roulette")
        sheet = alice.page.get_by_role("dialog")
        await alice.press("Verify")
        await expect(sheet).to_contain_text("no result to check")
        await alice.press("Close")

        await alice.drop("red")
        await alice.press("Spin")
        await expect(alice.page.locator(".headline")).to_be_visible()
        await alice.press("Verify")
        await expect(sheet.locator(".holds")).to_contain_text(["it matches", "hash before", "of its own"])
        await alice.press("Close")

        tampering = r'"seed":"\w+"(.*"draws":\[\[\d+,\d+,)"\d+"', r'"seed":"0"\1"37"'
        await alice.press("Verify")
        await expect(sheet).to_contain_text("a different result")
        await expect(sheet).to_contain_text("cannot vouch")


async def test_on_a_phone_the_recent_results_come_back_after_the_headline(browser):
    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.clock.install()
        await casino.enter(alice, "alice", "roulette")
        await alice.drop("red")
        await alice.press("Spin")
        await expect(alice.page.locator(".headline")).to_be_visible()
        await expect(alice.page.locator(".recent")).to_be_hidden()
        await alice.page.clock.run_for(6_000)
        await expect(alice.page.locator(".recent li")).to_be_visible()
