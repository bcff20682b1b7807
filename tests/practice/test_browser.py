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
        chat = await follow(felt.page, "Chat view")
        await expect(chat.locator("#viewer-picker option:checked")).to_have_text("bob")

        await felt.drop("split 17-20")
        await expect(chat.locator("#channel-message-list")).to_contain_text("split 17-20")
        await chat.wait_for_function("() => window.simcordPreview?.ready")
        await chat.get_by_role("button", name="Black", exact=True).tap()
        await felt.shows("black", "you 10")


async def run(chat, command, **options):
    """Type a slash command. A value that starts with @ or # is picked from its option's list."""
    composer, offered = chat.locator("#channel-composer"), chat.get_by_role("listbox").get_by_role("option")
    await chat.wait_for_function("() => window.simcordPreview?.ready")
    await chat.locator("#channel-composer-input").fill(command)
    await offered.filter(has_text=command[1:]).first.tap()
    for name, value in options.items():
        field = composer.get_by_label(name)
        await field.or_(offered.filter(has_text=name)).first.tap()  # An optional one has no field yet.
        await field.first.fill(value.lstrip("@#"))
        if value[0] in "@#":
            await offered.filter(has_text=value[1:]).first.tap()
    await chat.wait_for_function("() => window.simcordPreview.ready")
    await chat.get_by_role("button", name="Send").tap()


async def follow(page, link):
    """Tap a link, and return the tab that it opens."""
    async with page.context.expect_page() as opening:
        await page.get_by_role("link", name=link).tap()
    return await opening.value


@pytest.mark.skipif(sys.platform == "win32", reason="It needs `echo` and SIGINT.")
async def test_on_a_chosen_port_it_has_a_role_to_sell_and_a_second_channel(browser, unused_tcp_port):
    async with (
        await browser.new_context(**PHONE, reduced_motion="reduce") as context,
        croupier_play("--port", str(unused_tcp_port)) as address,
    ):
        assert address.startswith(f"http://127.0.0.1:{unused_tcp_port}/")
        page = await context.new_page()
        await page.goto(address)
        chat = await follow(page, "Chat view")
        messages = chat.locator("#channel-message-list")
        await chat.get_by_label("Viewing as").select_option(label="admin")
        await run(chat, "/casino log", channel="#lounge")
        await expect(messages).to_contain_text("#lounge")
        await run(chat, "/shop add", role="@VIP", price="100")
        await expect(messages).to_contain_text("put @VIP on sale")
        await chat.get_by_label("Viewing as").select_option(label="bob")
        await run(chat, "/shop buy", role="@VIP")
        await expect(messages).to_contain_text("bob spent 100 chips on @VIP")

        await chat.get_by_label("Channel", exact=True).select_option("lounge")
        await expect(chat.locator("#channel-name")).to_have_text("lounge")
        await expect(chat.locator("#viewer-picker option:checked")).to_have_text("bob")
        await expect(messages).to_contain_text("put @VIP on sale")

        await run(chat, "/roulette felt")
        felt = Felt(await follow(chat, "Go to the felt"), by_touch=True)
        await felt.drop("red")
        await felt.has(890)
        await felt.page.get_by_role("link", name="carol").tap()
        await felt.shows("red", "bob 10")
        chat = await follow(felt.page, "Chat view")
        await expect(chat.locator("#channel-name")).to_have_text("lounge")
        await expect(chat.locator("#channel-message-list")).to_contain_text("10 on red")
