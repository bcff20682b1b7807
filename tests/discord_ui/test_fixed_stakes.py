"""A control stakes what it showed, whatever has happened to the wallet or the bets since."""

import pytest

from tests.discord_ui.table.test_stale_controls import button
from tests.released.adapter import empty_world
from tests.support.scripted import keys, scripted

POOR, RICH = "admin: /casino set player:@ann amount:51", "admin: /casino give player:@ann amount:5000"
ON_THE_8 = ["ann: /craps bet amount:12 on:8"]


@pytest.mark.parametrize(
    ("before", "typed", "label", "stake"),
    [
        ([], "/roulette bet amount:100 on:red", "Bet 51 on red", 51),
        ([], "/roulette bet amount:half on:blakc", "Bet 25 on black", 25),
        ([], "/roulette bet amount:100 on:red, odd", "Bet 25 on red; 26 on odd (51 in all)", 51),
        ([], "/bet what:10 on odd and 100 on red", "Bet 10 on odd; 41 on red (51 in all)", 51),
        ([], "say all in on blakc", "Roulette: 51 on black", 51),
        ([], "/blackjack bet amount:alll", "Bet 51", 51),
        (ON_THE_8, "/craps press on:plcae 8", "Try 12 on place 8", 12),
        (ON_THE_8, "/craps press on:8 amount:100", "Try 39", 39),
    ],
)
async def test_a_suggestion_stakes_the_amount_on_its_label(before, typed, label, stake):
    async with scripted() as play:
        assert (await play(POOR, *before, f"ann: {typed}")).refused
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=9)
        await play(RICH, *before)
        _, staked = await play.chips("ann")
        await play(f"ann: press {label}")
        assert (await play.chips("ann"))[1] == staked + stake


async def test_a_suggested_spin_or_buy_in_is_for_the_amount_on_its_label():
    async with scripted() as play:
        await play(POOR, "ann: /slots spin amount:100")
        await play(RICH, "next reels plum bar bell", "ann: press Try 51")
        assert await play.chips("ann") == (5000, 0)
        await play("ann: /craps join buy_in:hlaf")
        await play(RICH, "ann: press Try 2,500", "ann: /craps bet amount:all on:field")
        assert await play.chips("ann") == (7500, 2500)


async def test_a_suggested_call_is_spelled_out_as_its_bets():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red, 17", "ann: say duoble")
        await play(
            "ann: /roulette bet amount:200 on:odd", "ann: press Bet 10 each on red, straight 17 (20 in all)"
        )
        assert await play.chips("ann") == (760, 240)


async def test_a_suggestion_whose_stake_cannot_be_worked_out_has_no_button():
    async with scripted() as play:
        await play("ann: /craps join")
        assert "Did you mean `odds`" in (await play("ann: /craps bet amount:max on:odsd")).text
        assert keys(play.messages("ann")[-1]) == []


@pytest.mark.parametrize("route", ["craps bet::half|field", "bet::roulette: all on odd", "slots spin::half"])
async def test_a_button_whose_stake_is_no_number_stakes_nothing(route):
    async with empty_world() as world:
        assert (await world.use("alice", button(f"try-at:0:0:{route}"))).refused
        assert await world.chips("alice") == (1000, 0)


@pytest.mark.parametrize("label", ["Place", "Press by 12"])
async def test_a_page_stakes_the_chip_size_and_presses_by_the_stake_that_it_showed(label):
    async with scripted() as play:
        await play(*ON_THE_8, "ann: press Numbers", "ann: press 8")
        page = play.messages("ann")[-1]
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=9)
        await play("ann: /craps bet amount:300 on:8", "ann: press Chip size", "ann: pick Chip size: 500")
        await play.tap("ann", label, page)
        assert await play.chips("ann") == (676, 324)
