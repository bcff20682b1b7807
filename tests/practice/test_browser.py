"""The practice room in a real Chromium, by clicks alone."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.practice.browser import open_page
from tests.support.scripted import scripted

PHONE = {"width": 390, "height": 844}


@pytest.fixture
async def page():
    async with async_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not await asyncio.to_thread(Path(path).exists):
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium was found: put one on PATH, or run `uv run playwright install chromium`.")
        browser = await playwright.chromium.launch(executable_path=path)
        yield await browser.new_page(viewport=PHONE)
        await browser.close()


async def test_a_round_of_each_game(page):
    async def click(label, then):
        """Press the newest such button, and wait for its answer."""
        await page.wait_for_function("() => window.simcordPreview?.ready")
        await page.get_by_role("button", name=label, exact=True).last.click()
        await expect(page.locator("#channel-message-list")).to_contain_text(then, timeout=30_000)

    async def shows(alt):
        picture = page.locator(f'img[alt*="{alt}"]').last
        await picture.scroll_into_view_if_needed()
        await expect(picture).to_have_js_property("naturalWidth", 930, timeout=30_000)
        card = await page.locator("#channel-message-list > *", has=picture).last.bounding_box()
        assert card["height"] < PHONE["height"] - 100

    async with scripted() as play:
        await play("next 1", "next 3", "next 2 2", "next 1 3")
        play.room.member("ann")
        async with open_page(play.room) as preview:
            await page.goto(preview.url)
            await click("Play roulette", "Welcome")
            await click("Red", "10 on red")
            await shows("red: 10")
            await click("Spin", "won 10")
            await shows("The ball lands on 1")
            await click("Join", "plays on")
            await shows("The ball lands on 1")
            await click("Red", "10 on red")
            await play.room.clock.advance(59)
            # The page's own clock brings on the timer's spin, which no click waits for.
            await shows("The ball lands on 3")
            await click("Leave", "game is over")

            await click("Play craps", "is the shooter")
            await click("Pass", "10 on pass")
            await click("Roll", "the point is 4")
            await click("Max odds", "30 on pass odds")
            await click("Roll", "Point made")
            await shows("The dice show 1 and 3")
        assert await play.chips("ann") == (1090, 0)


async def test_the_card_fits_a_phone_with_four_long_names_a_result_and_a_departure(page):
    names = [f"{letter}aximiliana Wolfeschlegelstein" for letter in "MNOP"]
    async with scripted() as play:
        play.room.member("onlooker")
        await play(*(f"{name}: /craps bet amount:12 on:pass, field, place 8" for name in names))
        await play("next 2 2", f"{names[0]}: /craps roll", "wait 10", "next 3 4", f"{names[0]}: /craps roll")
        await play(f"{names[3]}: press Leave")
        async with open_page(play.room, welcome=False) as preview:
            await page.goto(preview.url)
            picture = page.locator('img[alt*="The dice show"]')
            await picture.scroll_into_view_if_needed()
            await expect(picture).to_have_js_property("naturalWidth", 930, timeout=30_000)
            card = await page.locator("#channel-message-list > *", has=picture).bounding_box()
    assert 600 < card["height"] <= PHONE["height"]
