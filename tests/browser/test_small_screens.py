"""Every board can be read and tapped on a small phone, and on one that is held sideways."""

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino
from tests.browser.chromium import SIDEWAYS_PHONE, SMALL_PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

LEAST_TEXT, LEAST_TARGET = 10, 24

_SMALL_TEXT = """(least) => [...document.querySelectorAll(".felt *:not(.stage *)")].filter((element) => {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.()?.a ?? 1);
    return hasText && element.checkVisibility() && !element.closest(".card") && size < least;
}).map((element) => element.textContent)"""
_SIZES = """(buttons) => buttons.map((button) => {
    const { width, height } = button.getBoundingClientRect();
    return [button.dataset.bet ?? button.ariaLabel ?? button.textContent, width, height];
})"""
_IS_CUT_OFF = "(text) => text.scrollHeight > text.clientHeight + 2 || text.scrollWidth > text.clientWidth"


async def assert_it_is_usable(felt, *, thinnest=LEAST_TARGET):
    """A target may be as thin as `thinnest`, if it has three quarters of a whole one's area."""
    await felt.assert_it_fits()
    assert await felt.page.evaluate(_SMALL_TEXT, LEAST_TEXT) == []
    sizes = await felt.page.locator("button:visible:not(.bypass)").evaluate_all(_SIZES)
    too_small = [
        (name, width, height)
        for name, width, height in sizes
        if round(min(width, height)) < thinnest or width * height < 0.75 * LEAST_TARGET**2
    ]
    assert too_small == []


async def check_each_board(felt, count, **least):
    for _board in range(count):
        await assert_it_is_usable(felt, **least)
        await felt.tap(felt.page.locator(".turn"))


@pytest.mark.parametrize(
    ("phone", "boards", "roulette_line"),
    [(SMALL_PHONE, 3, 21), (SIDEWAYS_PHONE, 2, 22)],
    ids=["small", "sideways"],
)
async def test_text_and_targets_are_large_enough_in_every_game(browser, phone, boards, roulette_line):
    async def open_felt(game):
        await casino.enter(alice, "alice", game)
        # Only the practice room has this bar.
        await alice.page.locator(".practice").evaluate("(bar) => { bar.style.display = 'none'; }")

    async with open_casino(browser) as casino:
        alice = await casino.blank(phone)
        await casino("alice: /roulette bet amount:150 on:17")
        await open_felt("roulette")
        await check_each_board(alice, boards, thinnest=roulette_line)

        await open_felt("craps")
        await casino("alice: /craps join", "bob: /craps join", "bob: /craps ready")
        await casino("next 5 5", "alice: /craps bet amount:10 on:pass, field", "alice: /craps roll")
        await expect(alice.page.locator(".headline")).to_be_visible()
        assert not await alice.page.locator(".headline").evaluate(_IS_CUT_OFF)
        assert not await alice.call.evaluate(_IS_CUT_OFF)
        await casino(
            "bob: /craps ready", "next 5 4", "alice: /craps bet amount:10 on:come", "alice: /craps roll"
        )
        await alice.shows("come odds 9")
        await check_each_board(alice, 3)
        await casino("alice: /craps bet amount:32 on:across")
        for _board in range(2):
            await alice.tap(alice.page.locator(".turn"))
        marker = await alice.page.locator(".marker").bounding_box()
        label = await alice.page.locator(".cloth").get_by_text("ACROSS").bounding_box()
        assert marker["y"] + marker["height"] <= label["y"]

        await casino(
            "next cards 8 10 6 8 9 10", "alice: /blackjack bet amount:10", "bob: /blackjack bet amount:5"
        )
        await casino("alice: /blackjack deal", "bob: /blackjack deal")
        await open_felt("blackjack")
        await assert_it_is_usable(alice)
        await alice.press("Hint")
        await expect(alice.sheet.get_by_role("timer")).to_be_in_viewport()


async def test_a_small_phone_has_roulette_in_halves_whose_every_spot_is_a_whole_target(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "roulette", SMALL_PHONE)
        await alice.page.locator(".practice").evaluate("(bar) => { bar.style.display = 'none'; }")
        for number in (18, 19):
            await assert_it_is_usable(alice)
            await alice.drop(f"straight {number}", "split 18-21", "red")
            await alice.tap(alice.page.locator(".turn"))
        await alice.has(940)
