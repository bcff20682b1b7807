"""Remake the README's screenshots in the practice room: `uv run python -m scripts.screenshots`."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from bot.practice.chat import open_chat
from bot.practice.console import parse_script
from bot.practice.past import play_the_past
from bot.practice.player import play_step
from bot.practice.room import Room

FOLDER = Path(__file__).parent.parent / "docs" / "images"

ROULETTE = """
    alice: /roulette join mode:shared
    alice: /roulette bet amount:10 on:17, black, split 8-11
    bob: /roulette bet amount:25 on:red, corner 26-30
    carol: /roulette bet amount:50 on:dozen 2
    next 17
    bob: /roulette spin
    carol: /roulette spin
"""
CRAPS = """
    alice: /craps bet amount:10 on:pass
    bob: /craps bet amount:20 on:don't pass
    next 4 5
    alice: /craps roll
    alice: /craps bet amount:20 on:odds, come
    carol: /craps bet amount:12 on:place 6, place 8, hard 8
    bob: /craps bet amount:10 on:field
    wait 5
"""


@asynccontextmanager
async def room_after(script: str) -> AsyncIterator[Room]:
    async with Room.open(has_felt=True) as room:
        room.member("onlooker")
        for _, _, step in parse_script(script):
            assert not (await play_step(room, step)).refused, step
        yield room


async def photograph_card(browser: Browser, game: str, script: str) -> None:
    """The table's card on a phone, as someone who has placed no bet sees it."""
    page = await browser.new_page(viewport={"width": 390, "height": 1400}, device_scale_factor=2)
    async with room_after(script) as room, open_chat(room, welcome=False) as preview:
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        # Long enough for the ball to come to rest.
        await page.wait_for_timeout(4_000)
        await page.locator("#channel-message-list > *").last.screenshot(path=FOLDER / f"{game}.png")
        await page.close()


async def photograph_felt(browser: Browser, game: str, script: str, width: int, height: int) -> None:
    """The felt as alice sees it. At roulette she spins, and is being paid."""
    page = await browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=1.5)
    async with room_after(script) as room, open_chat(room, welcome=False):
        await page.goto(room.lobby.address(room.member("alice"), game))
        await page.wait_for_selector(".board")
        if game == "roulette":
            await page.get_by_role("button", name="Spin", exact=True).click()
            await page.wait_for_selector(".paying")
        await page.wait_for_timeout(400)
        await page.screenshot(path=FOLDER / f"{game}-felt.jpg", quality=88)
        await page.close()


async def photograph_dashboard(browser: Browser) -> None:
    """The overview of a month of play."""
    page = await browser.new_page(viewport={"width": 1350, "height": 844}, device_scale_factor=1.5)
    async with Room.open(has_felt=True) as room:
        await play_the_past(room, 30)
        await page.goto(room.lobby.dashboard_address)
        await page.wait_for_selector(".plot canvas")
        await page.wait_for_timeout(400)
        await page.screenshot(path=FOLDER / "dashboard.jpg", quality=88)
        await page.close()


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        await photograph_felt(browser, "roulette", ROULETTE, 1350, 844)
        await photograph_felt(browser, "craps", CRAPS, 390, 844)
        await photograph_card(browser, "roulette", f"{ROULETTE}\nwait 30")
        await photograph_card(browser, "craps", CRAPS)
        await photograph_dashboard(browser)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
