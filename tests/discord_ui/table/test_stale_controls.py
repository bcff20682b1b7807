"""A control acts only on the table and step that it was made for."""

import pytest

from tests.released.adapter import empty_world
from tests.support.scripted import scripted


def button(custom_id):
    return {"type": 2, "style": 2, "label": "Old", "custom_id": f"croupier:{custom_id}"}


async def test_an_old_leave_button_leaves_todays_game_alone_and_offers_a_fresh_one():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "next 1", "ann: /roulette spin")
        old = play.table()
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=2)
        await play("ann: /roulette table", "ann: /roulette leave", "ann: /roulette bet amount:20 on:red")
        answer = await play.tap("ann", "Leave", old)
        assert answer.ephemeral
        assert await play.chips("ann") == (990, 20)
        await play.tap("ann", "Leave", answer.response)
        assert await play.chips("ann") == (1010, 0)


@pytest.mark.parametrize(
    "meanwhile",
    [
        ["next 1 2", "ann: /craps roll"],
        ["ann: /craps leave", "ann: /craps join"],
    ],
)
async def test_an_old_suggestion_bets_nothing(meanwhile):
    async with scripted() as play:
        await play("ann: /craps join", "ann: /craps bet amount:10 on:feild")
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=9)
        [old] = play.messages("ann")
        await play(*meanwhile)
        assert (await play.tap("ann", "Bet 10 on field", old)).acknowledged
        assert await play.chips("ann") == (1000, 0)
        await play("ann: press Bet 10 on field")
        assert await play.chips("ann") == (990, 10)


async def test_a_suggestion_opens_a_table_only_while_it_is_new():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:feild")
        await play("wait 901")
        assert (await play("ann: press Bet 10 on field")).refused
        await play("ann: press Bet 10 on field")
        assert await play.chips("ann") == (990, 10)


@pytest.mark.parametrize(
    "unknown",
    ["roulette:nonsense", "roulette:leave", "try:roulette bet::5|odd", "try-at:0:0:roulette bet::max|red"],
)
async def test_an_unknown_button_moves_nothing_and_leads_back_to_the_table(unknown):
    async with empty_world() as world:
        await world.play("alice: /roulette bet amount:20 on:red")
        answer = await world.use("alice", button(unknown))
        assert (answer.refused, answer.text.split(".")[0]) == (True, "That button no longer works")
        assert not (await world.play("alice: press Show the table")).refused
        assert await world.chips("alice") == (980, 20)


@pytest.mark.parametrize(
    ("game", "on", "lose"),
    [("roulette", "red", ["next 2", "ann: press Spin"]), ("craps", "field", ["next 3 4", "ann: press Roll"])],
)
async def test_a_double_tap_on_rebet_stakes_once(game, on, lose):
    async with scripted() as play:
        await play(f"ann: /{game} bet amount:10 on:{on}", *lose)
        table = play.table()
        for _ in range(2):
            await play.tap("ann", "Rebet", table)
        assert await play.chips("ann") == (980, 10)


async def test_a_slip_drops_the_bets_that_a_timer_has_settled():
    async with scripted() as play:
        await play(
            "ann: /roulette join mode:shared", "bob: /roulette bet amount:10 on:red", "next 2", "wait 30"
        )
        [slip] = play.messages("bob")
        assert slip.content.splitlines()[0] == "Balance: **990**."


async def test_only_a_button_that_says_so_drops_a_spent_buy_in():
    async with scripted() as play:
        await play("ann: /roulette join buy_in:100", "ann: /roulette bet amount:100 on:17", "next 1")
        assert (await play("ann: /roulette spin", "ann: press Join")).refused
        await play("ann: press Join with my whole wallet", "ann: /roulette bet amount:half on:red")
        assert await play.chips("ann") == (450, 450)
