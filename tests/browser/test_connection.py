"""A felt whose connection is lost."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.casino import open_casino
from tests.browser.chromium import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Wire:
    """Between a page and the bot. A test makes it lose one type of message, and cuts it."""

    def __init__(self):
        self.loses, self.has_lost = None, asyncio.Event()
        self._ends = ()

    def connect(self, page):
        bot = page.connect_to_server()
        page.on_message(lambda text: self._carry(text, bot))
        bot.on_message(lambda text: self._carry(text, page))
        self._ends = page, bot

    async def cut(self, then_loses=None):
        self.loses = then_loses
        for end in self._ends:
            await end.close()

    def _carry(self, text, to):
        if self.loses and json.loads(text).get("type") == self.loses:
            self.has_lost.set()
        else:
            to.send(text)


async def with_a_bet_in_flight(casino, *, losing):
    """Alice has 10 on red. Her chip on 17 has had no answer."""
    alice, wire = await casino.blank(), Wire()
    await alice.page.route_web_socket("**/socket", wire.connect)
    await casino.enter(alice, "alice", "roulette")
    await alice.drop("red")
    await alice.has(990)
    wire.loses = losing
    await alice.drop("straight 17")
    await asyncio.wait_for(wire.has_lost.wait(), 30)
    await alice.shows("straight 17", "you 10 (not yet down)")
    return alice, wire


@pytest.mark.parametrize(("bet", "stake"), [("black", "10"), ("neighbours 17", "50")])
async def test_a_chip_shows_before_its_answer_and_goes_if_it_is_refused(browser, bet, stake):
    async with open_casino(browser) as casino:
        alice, wire = await casino.blank(DESKTOP), Wire()
        await alice.page.route_web_socket("**/socket", wire.connect)
        await casino("carol: /roulette bet amount:10 on:red")
        await casino.enter(alice, "alice", "roulette")
        wire.loses = "drop"
        await alice.drop(bet)
        await expect(alice.page.locator(".pile.own")).to_have_text(stake)
        await asyncio.wait_for(wire.has_lost.wait(), 30)
        await wire.cut()
        await expect(alice.notice).to_contain_text("turn")
        await expect(alice.page.locator(".pile.own")).to_have_count(0)


@pytest.mark.parametrize("lost", ["drop", "table"], ids=["the bet", "its answer"])
async def test_a_bet_in_flight_is_placed_once_whichever_is_lost(browser, lost):
    async with open_casino(browser) as casino:
        alice, wire = await with_a_bet_in_flight(casino, losing=lost)
        await wire.cut()
        await alice.shows("straight 17", "you 10")
        await alice.has(980)
        assert await casino.chips("alice") == (980, 20)


async def test_a_bet_that_misses_its_spin_is_not_placed_and_the_felt_says_so(browser):
    async with open_casino(browser) as casino:
        alice, wire = await with_a_bet_in_flight(casino, losing="drop")
        await casino("next 17", "alice: /roulette spin")
        await wire.cut()
        await expect(alice.notice).to_contain_text("it did nothing")
        await alice.shows("straight 17")
        assert await casino.chips("alice") == (990, 0)


async def test_the_felt_plays_on_after_a_restart_and_a_bet_in_flight_is_placed_once(browser):
    async with open_casino(browser) as casino:
        alice, wire = await with_a_bet_in_flight(casino, losing="table")
        wire.loses = None
        await casino("restart")
        await alice.shows("straight 17", "you 10")
        await casino("next 17")
        await alice.press("Spin")
        await alice.has(1340)
        alice.forgive("WebSocket connection")


async def test_a_felt_that_is_cut_off_says_so_and_takes_no_chip(browser):
    async with open_casino(browser) as casino:
        alice, wire = await casino.blank(), Wire()
        await alice.page.route_web_socket("**/socket", wire.connect)
        await casino.enter(alice, "alice", "roulette")
        await wire.cut(then_loses="welcome")
        await expect(alice.call).to_have_text("Reconnecting…")
        await alice.drop("straight 17")
        await expect(alice.notice).to_contain_text("not connected")

        await asyncio.wait_for(wire.has_lost.wait(), 30)
        await wire.cut()
        await expect(alice.call).to_have_text("Place your bets")
        await alice.drop("red")
        await alice.shows("red", "you 10")
        assert await casino.chips("alice") == (990, 10)
