"""The chat view in a real Chromium."""

import asyncio
import re

import discord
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
            last = page.locator('img[alt*="lands on 1,"]')
            await expect(last).to_be_visible()
            drawn = await hold_clicks(page)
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


async def middle_of(page, label):
    box = await page.get_by_role("button", name=label, exact=True).last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def timeline(page):
    return page.locator("#channel-message-list")


async def hold_clicks(page):
    """Keep the page's clicks from the server until the event that is returned is set."""
    released = asyncio.Event()

    async def hold(route):
        if is_a_click(route.request):
            await released.wait()
        await route.continue_()

    await page.route("**/api/action", hold)
    return released


async def test_a_click_counts_though_the_card_changes_between_press_and_release(page):
    async with scripted() as play:
        await play("ann: /roulette join")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            await page.mouse.move(*await middle_of(page, "Red"))
            await page.mouse.down()
            polls = asyncio.Queue()
            page.on("response", polls.put_nowait)
            await play("ann: press Black")
            async with asyncio.timeout(30):
                while b"10 on black" not in await (await polls.get()).body():
                    pass
            await page.evaluate("() => new Promise((done) => setTimeout(requestAnimationFrame, 100, done))")
            await page.mouse.up()
            await expect(timeline(page)).to_contain_text("10 on red")


async def test_clicks_made_while_one_is_in_hand_all_count(page):
    async with scripted() as play:
        await play("ann: /roulette join")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            released = await hold_clicks(page)
            for label in ("Red", "Red", "Odd"):
                await page.mouse.click(*await middle_of(page, label))
            released.set()
            await expect(timeline(page)).to_contain_text("10 on odd")
        assert await play.chips("ann") == (970, 30)


async def test_a_double_click_on_roll_throws_once_and_says_that_the_second_was_late(page):
    async with scripted() as play:
        await play("next 2 2", "next 3 4", "ann: /craps bet amount:10 on:pass")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            released = await hold_clicks(page)
            await page.mouse.dblclick(*await middle_of(page, "Roll"))
            released.set()
            await expect(page.locator("#action-status")).to_be_visible()
        assert await play.chips("ann") == (990, 10)


async def test_a_click_finds_its_button_on_a_card_that_has_been_posted_again(page):
    async with scripted() as play:
        await play("ann: /roulette join")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            released, clicked = await hold_clicks(page), play.table()
            await page.mouse.click(*await middle_of(page, "Red"))
            await play("ann: /roulette table")
            assert play.table().id != clicked.id
            released.set()
            await expect(timeline(page)).to_contain_text("10 on red")


@pytest.mark.parametrize("size", [PHONE, {"width": 320, "height": 568}, {"width": 1280, "height": 720}])
async def test_each_new_result_is_in_sight(page, size):
    async with scripted() as play:
        await play("next 1", "next 20")
        play.room.member("ann")
        async with open_chat(play.room) as chat:
            await page.set_viewport_size(size)
            await visit(page, chat.url)
            for label in ("Play roulette", "Red", "Spin"):
                await press(page, label)
            await page.wait_for_function("() => window.simcordPreview.ready")
            await expect(page.get_by_text("1 red", exact=True)).to_be_in_viewport(ratio=0.9)
            if size["height"] > 700:
                await expect(page.locator('img[alt*="lands on 1,"]')).to_be_in_viewport(ratio=0.95)
                await expect(page.get_by_role("button", name="Leave")).to_be_in_viewport(ratio=0.95)
            await press(page, "Play slots")
            await expect(page.get_by_role("button", name="Spin 10")).to_be_in_viewport(ratio=0.95)


async def test_a_reader_who_has_scrolled_back_is_left_there(page):
    async with scripted() as play:
        play.room.member("ann")
        async with open_chat(play.room) as chat:
            await visit(page, chat.url)
            await press(page, "Play roulette")
            await page.wait_for_function("() => window.simcordPreview.ready")
            await page.locator("#channel-timeline").evaluate("view => view.scrollTo(0, 0)")
            await play("bob: /craps bet amount:10 on:pass")
            await expect(timeline(page)).to_contain_text("10 on pass")
            await page.wait_for_function("() => window.simcordPreview.ready")
            await expect(page.locator("#channel-timeline")).to_have_js_property("scrollTop", 0)


async def test_an_embed_names_roles_and_channels(page):
    async with scripted() as play:
        play.room.member("ann")
        role, channel = play.room.role_named("VIP"), play.room.channel_named("log")
        embed = discord.Embed(description=f"For <@&{role.id}>").add_field(
            name="Log", value=f"<#{channel.id}>"
        )
        await play.room.bot.get_partial_messageable(play.room.channel.id).send(embed=embed)
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            await expect(page.locator(".embed-card .mention")).to_have_text(["@VIP", "#log"])


async def test_two_pages_play_in_two_channels_at_once(page):
    async with scripted() as play, await page.context.new_page() as other:
        await play("channel lounge", "ann: /craps join", "channel casino", "ann: /roulette join")
        async with open_chat(play.room, welcome=False) as chat:
            await visit(page, chat.url)
            await visit(other, chat_address(chat, "ann", "lounge"))
            await press(page, "Red")
            await press(other, "Pass")
            await expect(timeline(page)).to_contain_text("10 on red")
            await expect(timeline(other)).to_contain_text("10 on pass")
            await expect(timeline(page)).not_to_contain_text("10 on pass")
