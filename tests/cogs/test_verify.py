import pytest

from tests.support.scripted import scripted

BLACKJACK = ["next cards 10 A 6 9", "ann: /blackjack bet amount:10"]
RIDING = ["ann: /craps bet amount:10 on:pass", "next 3 3", "ann: /craps roll", "next 3 4"]


async def test_the_result_and_the_bets_come_before_the_proof():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "next 1", "ann: /roulette spin")
        text = (await play("ann: /verify")).text
    assert text.index("The roulette result") < text.index("10 on red won 10") < text.index("The seed was")


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (["ann: /roulette bet amount:10 on:red", "ann: /roulette spin"], []),
        (["ann: /roulette bet amount:10 on:red", "wait 60"], ["spun the wheel"]),
        (["ann: /roulette bet amount:1 on:red", "wait 60", "ann: /bet what:1 on red, spin"], []),
        ([*BLACKJACK, "wait 20", "restart", "wait 60"], ["called the deal", "declined insurance", "stood"]),
        ([*BLACKJACK, "ann: /blackjack deal", "ann: /blackjack decline", "wait 30"], ["stood"]),
        ([*RIDING, "ann: /craps leave"], ["played out the bets that rode on"]),
    ],
)
async def test_each_move_that_a_timer_made_is_named(lines, moves):
    async with scripted() as play:
        text = (await play(*lines, "ann: /verify")).text
    told = [line for line in text.splitlines() if "⏱️" in line]
    assert len(told) == len(moves)
    assert all(f"{move} for **ann**" in line for move, line in zip(moves, told, strict=True))
