"""Blackjack, played in a browser."""

import pytest
from playwright.async_api import expect

from bot.games.blackjack.rules import dealer
from tests.browser.axe import assert_nothing_is_serious
from tests.browser.casino import open_casino
from tests.browser.chromium import DESKTOP
from tests.browser.pacing import phase_after, stop_the_clock, telltales, wait_for_phase

pytestmark = pytest.mark.asyncio(loop_scope="session")

SMALL_PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(autouse=True)
def _long_waits(monkeypatch):
    """So that no timer plays for a test on a slow machine."""
    monkeypatch.setattr(dealer, "DEAL_SECONDS", 300)
    monkeypatch.setattr(dealer, "MOVE_SECONDS", 300)


async def sees(felt, hand):
    await expect(felt.page.get_by_role("img", name=hand, exact=True)).to_be_visible()


async def test_three_players_finish_a_round_with_a_split_and_insurance(browser):
    async with open_casino(browser) as casino:
        alice, bob = await casino.sit("alice", "blackjack"), await casino.sit("bob", "blackjack", SMALL_PHONE)
        carol = await casino.sit("carol", "roulette", DESKTOP)
        await carol.press("Blackjack")
        await casino("next cards 8 10 5 A 8 9 6 8 3 10 10 K")
        for felt in (alice, bob, carol):
            await felt.drop("blackjack", "blackjack")
            await felt.shows("blackjack", "you 20")
        for felt in (alice, bob, carol):
            await felt.press("Deal")

        await sees(bob, "The dealer’s hand: ace of clubs, a card face down. 11.")
        await expect(alice.call).to_have_text("Insure for 10?")
        await alice.press("Insure")
        await bob.press("Decline")
        await carol.press("Decline")
        await alice.press("Split")
        await alice.press("Double")
        await alice.page.reload()
        await sees(alice, "Your hand 2 of 2: 8 of spades, 10 of hearts. 18. Stake 20. In play.")
        await sees(bob, "alice’s hand: 8 of spades, 3 of spades, 10 of diamonds. 21. Stake 40, doubled.")
        await bob.assert_it_fits()
        await assert_nothing_is_serious(bob)
        await alice.press("Stand")
        await bob.press("Stand")
        await expect(carol.button("Hit")).to_be_enabled()
        await carol.page.keyboard.press("h")

        await sees(bob, "Your hand: 10 of hearts, 9 of hearts. 19. Stake 20. Tie.")
        await alice.has(1_000 + 40 - 20 - 10)
        await bob.has(1_000)
        await expect(bob.page.get_by_text("You break even")).not_to_have_class("lost")
        await expect(carol.page.locator(".receipt .won")).to_contain_text("You +20")
        await carol.has(1_020)
        await assert_nothing_is_serious(carol)

        await alice.press("Rebet 20")
        await expect(alice.page.locator(".hand")).to_have_count(0)
        await expect(bob.page.get_by_role("img", name="bets 20")).to_be_visible()
        await sees(bob, "The dealer’s hand: ace of clubs, 8 of clubs. soft 19.")


async def test_a_double_tap_acts_once(browser):
    async def tap_twice(name, until):
        """The second tap comes once the first has been answered, on whatever lies there by then."""
        await wait_for(alice.button(name).is_enabled, step=200)
        box = await alice.button(name).bounding_box()
        # Low on its left, where Rebet comes up under Stand.
        point = box["x"] + 5, box["y"] + box["height"] - 20
        await alice.page.touchscreen.tap(*point)
        await wait_for(until.is_visible, step=0)
        await alice.page.touchscreen.tap(*point)

    async def wait_for(condition, step):
        for _ in range(2_000):
            await phase_after(alice, step)
            if await condition():
                return
        pytest.fail("The felt never got there.")

    async with open_casino(browser) as casino:
        alice = await casino.blank()
        await alice.page.clock.install()
        await casino.enter(alice, "alice", "blackjack")
        await casino("next cards 2 10 3 7 4", "alice: /blackjack deal amount:10")
        await expect(alice.button("Hit")).to_be_enabled()
        await stop_the_clock(alice)
        await tap_twice("Hit", until=alice.page.locator(".own-hands .card").nth(2))
        await tap_twice("Stand", until=alice.button("Rebet 10"))
        await alice.page.clock.resume()
        # A proof is answered after any request that those taps made.
        await alice.press("Verify")
        await expect(alice.page.get_by_role("dialog")).to_contain_text("The seed was")
        await expect(alice.page.locator(".own-hands .card")).to_have_count(3)
        assert await casino.chips("alice") == (990, 0)


async def test_the_dealer_draws_card_by_card_before_anything_tells_the_result(browser):
    async with open_casino(browser) as casino:
        alice = await casino.blank(DESKTOP, animated=True)
        await alice.page.clock.install()
        await casino.enter(alice, "alice", "blackjack")
        await casino("next cards 10 6 9 5 4 K", "alice: /blackjack deal amount:all")
        await expect(alice.button("Stand")).to_be_enabled()
        await stop_the_clock(alice)
        before, counts = await telltales(alice), []
        await alice.press("Stand")
        await wait_for_phase(alice, "playing")
        while await phase_after(alice, 200) == "playing":
            assert await telltales(alice) == before
            counts.append(await alice.page.locator(".house .long").text_content())
        assert list(dict.fromkeys(counts)) == ["6", "11", "15", "25, bust"]
        assert await alice.page.locator(".verdict").all_text_contents() == ["Won 1K"]
        await alice.page.clock.resume()
        await alice.has(2_000)


async def test_a_hand_that_ends_the_table_stays_on_show(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "blackjack")
        await casino("next cards 10 K 9 A", "alice: /blackjack bet amount:all")
        await alice.press("Deal")
        await expect(alice.page.locator(".seats li")).to_have_count(0)
        await sees(alice, "Your hand: 10 of spades, 9 of diamonds. 19. Stake 1,000. Lost 1,000.")


async def test_the_browser_works_out_every_card_of_a_round_again(browser):
    async with open_casino(browser) as casino:
        alice = await casino.sit("alice", "blackjack")
        await alice.drop("blackjack")
        await alice.press("Deal")
        await expect(alice.page.locator(".own-hands .hand")).to_be_visible()
        # The cards are the seed's, so any of these may be refused.
        for move in ("decline", "hit", "stand"):
            await casino(f"alice: /blackjack {move}")
        await expect(alice.page.locator(".own-hands .verdict")).to_be_visible()
        await alice.press("Verify")
        holds = alice.page.get_by_role("dialog").locator(".holds")
        await expect(holds).to_contain_text(["it matches", "hash before", "of its own"])


async def test_a_hint_rates_each_move_and_closes_when_the_hand_is_over(browser):
    async with open_casino(browser) as casino:
        await casino("next cards 8 6 8 10 10", "alice: /blackjack deal amount:10")
        alice = await casino.sit("alice", "blackjack")
        await alice.press("Hint")
        await expect(alice.sheet).to_contain_text("Split: +4.09 (+0.4093 a chip) ← best")
        await casino("alice: /blackjack stand")
        await expect(alice.sheet).to_be_hidden()
        await expect(alice.receipt.last).to_contain_text("(16) won 10")
