"""The chat view in a real Chromium."""

import asyncio
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.practice.chat import chat_address, open_chat
from bot.service.commands import Say
from bot.service.requests import Actor, Channel, Member, Request
from tests.support.scripted import keys, scripted, text_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"width": 390, "height": 844}


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser):
    async with await browser.new_context(viewport=PHONE) as context:
        yield await context.new_page()


async def press(page, label):
    """Click the newest such button, once."""
    await page.wait_for_function("() => window.simcordPreview?.ready")
    async with page.expect_response(lambda response: is_a_click(response.request)) as answer:
        await page.get_by_role("button", name=label, exact=True).last.click()
    assert not (await (await answer.value).json())["rejected"]


def is_a_click(request):
    return request.url.endswith("/api/action") and request.post_data_json["kind"] == "click"


async def test_a_round_of_each_game(page):
    async def click(label, then):
        await press(page, label)
        await expect(page.locator("#channel-message-list")).to_contain_text(then)

    async def shows(alt):
        picture = page.locator(f'img[alt*="{alt}"]').last
        await picture.scroll_into_view_if_needed()
        await expect(picture).to_have_js_property("naturalWidth", 930)
        card = await page.locator("#channel-message-list > *", has=picture).last.bounding_box()
        assert card["height"] < PHONE["height"] - 100

    async with scripted() as play:
        await play("next 1", "next 3", "next 2 2", "next 1 3")
        play.room.member("ann")
        async with open_chat(play.room) as preview:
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
        async with open_chat(play.room, welcome=False) as preview:
            await page.goto(preview.url)
            picture = page.locator('img[alt*="The dice show"]')
            await picture.scroll_into_view_if_needed()
            await expect(picture).to_have_js_property("naturalWidth", 930)
            card = await page.locator("#channel-message-list > *", has=picture).bounding_box()
    assert 600 < card["height"] <= PHONE["height"]


async def visit(page, address):
    await page.goto(address)
    await page.wait_for_function("() => window.simcordPreview?.ready")


async def test_an_address_opens_the_chat_as_a_member_with_nothing_of_the_debugger(page):
    async with scripted() as play:
        play.room.member("ann")
        play.room.member("Bob")
        async with open_chat(play.room) as chat:
            await page.set_viewport_size({"width": 1200, "height": 800})
            await visit(page, chat_address(chat, "BOB"))
            await expect(page.locator("#viewer-picker option:checked")).to_have_text("Bob")
            await expect(page.locator("#viewer-picker")).to_be_visible()
            assert not re.search("SimCord|Inspector|Capture|Search|[Pp]review", await page.inner_text("body"))
            with pytest.raises(KeyError):
                chat_address(chat, "carol")
        # Trouble is the one thing that the page's status line still tells.
        await expect(page.locator("#action-status")).to_be_visible()


async def test_a_countdown_ticks_by_the_rooms_clock(page):
    async def assert_it_is_right():
        shown = int(re.fullmatch(r"in (\d+) seconds", await countdown.inner_text())[1])
        assert shown == pytest.approx(spins_at - play.room.clock.now(), abs=2)
        return shown

    async with scripted() as play:
        play.room.member("ann")
        async with open_chat(play.room) as chat:
            await visit(page, chat.url)
            await play.room.clock.advance(600)
            await press(page, "Play roulette")
            await press(page, "Red")
            countdown = page.locator("time.discord-timestamp")
            await countdown.wait_for()
            spins_at = int(re.search(r"<t:(\d+):R>", text_of(play.table()))[1])
            first = await assert_it_is_right()
            await play.room.clock.advance(20)
            await expect(countdown).to_have_text(re.compile(f"in ({first - 22}|{first - 23}) seconds"))
            await assert_it_is_right()


async def test_the_last_wheel_is_out_of_sight_from_the_moment_of_a_spin(page, monkeypatch):
    # However slowly the page loads, ann's result is still on the card.
    monkeypatch.setattr("bot.discord_ui.table.card.RESULT_SECONDS", 50)
    async with scripted() as play:
        await play("next 1", "next 20", "ann: /roulette bet amount:10 on:red", "bob: /roulette join")
        await play("ann: press Spin", "bob: press Red")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat_address(chat, "bob"))
            last, drawn = page.locator('img[alt*="lands on 1,"]'), asyncio.Event()
            await expect(last).to_be_visible()

            async def hold(route):
                await drawn.wait()
                await route.continue_()

            await page.route("**/api/action", hold)
            await page.get_by_role("button", name="Spin", exact=True).last.click()
            await expect(last).to_be_hidden()
            drawn.set()
            await expect(page.locator('img[alt*="lands on 20,"]')).to_be_visible()


async def test_a_click_counts_though_the_chat_refreshes_while_it_is_on_its_way(page):
    async with scripted() as play:
        await play("ann: /roulette join")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)

            async def refresh_first(route):
                if is_a_click(route.request):
                    await chat.refresh()
                await route.continue_()

            await page.route("**/api/action", refresh_first)
            await press(page, "Red")
        assert await play.chips("ann") == (990, 10)


async def test_a_bet_made_straight_at_the_casino_shows_with_no_click(page):
    async with scripted() as play:
        room = play.room
        await play("ann: /roulette join")
        async with open_chat(room, welcome=False) as chat:
            await visit(page, chat.url)
            ann, channel = (
                Member(room.member("ann").id, "ann"),
                Channel(room.server.guild.id, room.channel.id),
            )
            await room.bot.casino.submit(Request("felt-1", Actor(ann), channel, Say("25 on black")))
            await expect(page.locator("#channel-message-list")).to_contain_text("25 on black")


async def test_a_chat_that_is_opened_late_starts_at_the_table(page):
    async with scripted() as play:
        play.room.member("ann")
        async with open_chat(play.room) as chat:
            await play("ann: /roulette join")
            await visit(page, chat.url)
            await expect(page.get_by_role("button", name="Red", exact=True)).to_be_in_viewport()


async def test_the_chat_opens_with_a_welcome_that_offers_each_game():
    async with scripted() as play:
        play.room.member("ann")
        async with open_chat(play.room):
            assert keys(play.messages()[0]) == ["Play roulette", "Play craps", "Play blackjack", "Play slots"]
