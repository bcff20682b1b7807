"""`croupier play`, as a newcomer meets it."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.browser.chromium import PHONE
from tests.browser.felt import Felt

pytestmark = pytest.mark.asyncio(loop_scope="session")


def hear_ctrl_c():
    """A shell's background job ignores it, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@asynccontextmanager
async def croupier_play(*options):
    """Yields the address that it gives the user's browser. Ctrl+C must then end it without a word."""
    environment = os.environ | {"DISPLAY": ":0", "BROWSER": "echo %s"}
    command = [sys.executable, "-m", "bot", "play", *options]
    process = await asyncio.create_subprocess_exec(
        *command, stdout=PIPE, stderr=PIPE, env=environment, preexec_fn=hear_ctrl_c
    )
    try:
        async with asyncio.timeout(60):
            printed, _, opened = [(await process.stdout.readline()).decode().strip() for _ in range(3)]
        assert printed == f"The practice room is open at {opened}"
        yield opened
        process.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(process.communicate(), 30) == (b"", b"")
        assert process.returncode == 0
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs `echo` and SIGINT.")
async def test_it_opens_on_the_felt_with_the_other_players_and_the_chat_a_tap_away(browser):
    async with (
        await browser.new_context(**PHONE, reduced_motion="reduce") as context,
        croupier_play("--player", "ann=500", "--player", "bob") as address,
    ):
        felt = Felt(await context.new_page(), by_touch=True)
        await felt.page.goto(address)
        await felt.drop("red")
        await felt.has(490)
        await felt.assert_it_fits()

        await felt.page.get_by_role("link", name="bob").tap()
        await felt.shows("red", "ann 10")
        async with context.expect_page() as opening:
            await felt.page.get_by_role("link", name="Chat view").tap()
        chat = await opening.value
        await expect(chat.locator("#viewer-picker option:checked")).to_have_text("bob")

        await felt.drop("split 17-20")
        await expect(chat.locator("#channel-message-list")).to_contain_text("split 17-20")
        await chat.wait_for_function("() => window.simcordPreview?.ready")
        await chat.get_by_role("button", name="Black", exact=True).tap()
        await felt.shows("black", "you 10")
