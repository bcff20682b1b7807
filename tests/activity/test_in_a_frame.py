"""The built page, with Discord's own SDK in it, under a stand-in for Discord's window."""

from pathlib import Path

import pytest
from playwright.async_api import expect
from yarl import URL

from loopback.activities import CLIENT_SECRET
from loopback.payloads import BOT_ID
from loopback.server import PATIENCE_SECONDS, until
from loopback.world import Fault
from tests.browser.chromium import open_chromium

ANN = 101
WINDOW = Path(__file__).with_name("window.html")
PATIENCE = {"timeout": PATIENCE_SECONDS * 1_000}
SET_INSETS = """(root, insets) => {
  for (const [side, size] of Object.entries(insets)) {
    root.style.setProperty(`--discord-safe-area-inset-${side}`, `${size}px`);
  }
}"""


@pytest.fixture
async def page():
    async with open_chromium() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        await page.route(lambda url: URL(url).path == "/window", lambda route: route.fulfill(path=WINDOW))
        yield page


async def launch(page, port, instance_id, **place):
    """The frame. Its window has the felt's own origin, which the SDK trusts as it does Discord's."""
    query = {"frame_id": "1", "instance_id": instance_id, "platform": "mobile", **place}
    await page.goto(str(URL.build(scheme="http", host="127.0.0.1", port=port, path="/window", query=query)))
    return page.frame_locator("iframe")


async def test_a_player_signs_in_and_drops_a_chip_that_the_channel_sees(
    server, channel, activities, port, page
):
    asked, codes = [], []

    def authorize(request):
        asked.append((request["client_id"], request["scope"]))
        codes.append(activities.authorize(ANN))
        return codes[-1]

    await page.expose_function("authorize", authorize)
    bot = await server.start(
        CROUPIER_WEB_PORT=str(port), DISCORD_CLIENT_SECRET=CLIENT_SECRET, CROUPIER_LOG_LEVEL="DEBUG"
    )
    # This comes after the first code is spent, so the page must get another.
    server.rest.faults.append(Fault("GET /users/@me", status=503))
    felt = await launch(page, port, activities.join(ANN, channel), guild_id=channel.guild_id)
    await expect(felt.locator("main")).to_contain_text("Place your bets", **PATIENCE)
    await felt.get_by_role("button", name="split 17-20", exact=True).click()
    await expect(felt.locator("#balance")).to_contain_text("990", **PATIENCE)
    await until(lambda: any(f"player{ANN}" in text and "17-20" in text for text in channel.texts()))
    assert asked == [(str(BOT_ID), ["identify"])] * 2
    assert [secret for secret in (CLIENT_SECRET, *codes, *activities.bearers) if secret in bot.log] == []


async def test_a_frame_with_no_origin_loads_signs_in_and_plays(site, channel, activities, port, page):
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    await page.expose_function("authorize", lambda _: activities.authorize(ANN))
    async with site.clock.running():
        felt = await launch(page, port, activities.join(ANN, channel), guild_id=channel.guild_id, sandboxed=1)
        await felt.get_by_role("button", name="split 17-20", exact=True).click(**PATIENCE)
        await expect(felt.locator("#balance")).to_contain_text("990", **PATIENCE)
    assert await felt.locator("html").evaluate("() => origin") == "null"
    assert failed == []


async def test_the_felt_and_its_menu_keep_within_discords_safe_area(site, channel, activities, port, page):
    await page.emulate_media(reduced_motion="reduce")
    await page.expose_function("authorize", lambda _: activities.authorize(ANN))
    async with site.clock.running():
        felt = await launch(page, port, activities.join(ANN, channel), guild_id=channel.guild_id)
        await felt.get_by_role("button", name="Menu").click(**PATIENCE)
    for width, height, top, side, bottom in ((390, 844, 100, 0, 34), (667, 375, 70, 80, 21)):
        await page.set_viewport_size({"width": width, "height": height})
        insets = {"top": top, "left": side, "right": side, "bottom": bottom}
        await felt.locator("html").evaluate(SET_INSETS, insets)
        await felt.locator(".sheet").evaluate("sheet => sheet.scrollTo(0, sheet.scrollHeight)")
        assert (await felt.locator(".sheet").bounding_box())["y"] >= top
        for part in (".felt > header", ".controls", ".sheet-body > :last-child"):
            box = await felt.locator(part).bounding_box()
            assert side <= box["x"] <= width - side - box["width"], part
            assert top <= box["y"] <= height - bottom - box["height"], part


async def test_a_player_who_cannot_sign_in_is_told_why(site, channel, activities, port, page):
    async def says(words, **place):
        felt = await launch(page, port, activities.join(ANN, channel), **place)
        await expect(felt.locator("main")).to_contain_text(words, **PATIENCE)

    codes = iter([None, "made-up"])
    await page.expose_function("authorize", lambda _: next(codes))
    await says("belong to a server")
    await says("permission to ask Discord who you are", guild_id=channel.guild_id)
    await says("Discord did not confirm who you are", guild_id=channel.guild_id)
