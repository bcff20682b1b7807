"""Remake the README's screenshots in the practice room: `uv run python -m scripts.screenshots`."""

import asyncio
import shutil
from pathlib import Path

from playwright.async_api import Page, async_playwright

from bot.practice.chat import open_chat
from bot.practice.console import parse_script
from bot.practice.player import play_step
from bot.practice.room import Room

FOLDER = Path(__file__).parent.parent / "docs" / "images"

SCRIPTS = {
    "roulette": """
        alice: /roulette join mode:shared
        alice: /roulette bet amount:10 on:17, black
        bob: /roulette bet amount:25 on:red, corner 26-30
        carol: /roulette bet amount:50 on:dozen 2
        next 17
        wait 30
    """,
    "craps": """
        alice: /craps bet amount:10 on:pass
        bob: /craps bet amount:20 on:don't pass
        next 4 5
        alice: /craps roll
        alice: /craps bet amount:20 on:odds, come
        carol: /craps bet amount:12 on:place 6, place 8, hard 8
        bob: /craps bet amount:10 on:field
        wait 5
    """,
}


async def photograph(page: Page, game: str, script: str) -> None:
    """The table's card on a phone, as someone who has placed no bet sees them."""
    async with Room.open() as room:
        room.member("onlooker")
        for _, _, step in parse_script(script):
            assert not (await play_step(room, step)).refused, step
        async with open_chat(room, welcome=False) as preview:
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            # Long enough for the ball to come to rest.
            await page.wait_for_timeout(4_000)
            await page.locator("#channel-message-list > *").last.screenshot(path=FOLDER / f"{game}.png")


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game, script in SCRIPTS.items():
            page = await browser.new_page(viewport={"width": 390, "height": 1400}, device_scale_factor=2)
            await photograph(page, game, script)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
