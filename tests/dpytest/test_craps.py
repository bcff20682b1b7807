import pytest


@pytest.mark.parametrize(
    ("throws", "call", "pass_line", "dont_pass"),
    [
        ([(3, 4)], "natural", +10, -10),
        ([(5, 6)], "natural", +10, -10),
        ([(1, 1)], "craps", -10, +10),
        ([(1, 2)], "craps", -10, +10),
        ([(6, 6)], "craps", -10, 0),
        ([(2, 4), (4, 4), (1, 5)], "6-8-6, 3 throws", +10, -10),
        ([(2, 4), (4, 4), (3, 4)], "6-8-7, 3 throws", -10, +10),
    ],
    ids=["seven", "eleven", "two", "three", "twelve", "point made", "seven-out"],
)
async def test_each_way_that_a_round_ends(guild, throws, call, pass_line, dont_pass):
    await guild.say(guild.ann, "craps bet 10 pass")
    await guild.say(guild.bob, "craps bet 10 don't pass")

    results = [await guild.roll(guild.ann, *dice) for dice in throws]
    assert call in results[-1].lower()
    assert await guild.chips(guild.ann) == (1_000 + pass_line, 0)
    assert await guild.chips(guild.bob) == (1_000 + dont_pass, 0)


async def test_the_dice_pass_on_a_seven_out_but_not_on_craps(guild):
    await guild.say(guild.ann, "craps join")
    await guild.say(guild.bob, "craps join")

    await guild.roll(guild.ann, 1, 1)
    assert await guild.turn("craps") == guild.ann

    await guild.roll(guild.ann, 2, 2)
    assert "Seven-out" in await guild.roll(guild.ann, 3, 4)
    assert await guild.turn("craps") == guild.bob


async def test_only_the_shooter_throws_and_may_give_up_the_dice(guild):
    await guild.say(guild.ann, "craps bet 10 pass")
    await guild.say(guild.bob, "craps join")
    await guild.say(guild.bob, "craps roll")
    assert await guild.chips(guild.ann) == (990, 10)

    await guild.say(guild.ann, "craps pass-dice")
    await guild.roll(guild.bob, 3, 4)
    assert await guild.chips(guild.ann) == (1_010, 0)
