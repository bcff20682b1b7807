import pytest


async def test_three_players_take_turns_with_their_bankrolls(guild):
    for member, bankroll in [(guild.ann, 200), (guild.bob, 300), (guild.cy, 400)]:
        assert f"takes a seat with {bankroll} chips" in await guild.say(member, f"roulette join {bankroll}")

    await guild.say(guild.ann, "roulette bet 50 high")
    assert "won 50" in await guild.spin(guild.ann, 20)
    assert await guild.turn("roulette") == guild.bob

    await guild.say(guild.bob, "roulette bet 100 odd")
    assert "lost 100" in await guild.spin(guild.bob, 20)
    assert await guild.turn("roulette") == guild.cy

    await guild.say(guild.cy, "roulette bet 10 20")
    assert "won 350" in await guild.spin(guild.cy, 20)
    assert await guild.turn("roulette") == guild.ann

    assert await guild.chips(guild.ann) == (1_050, 0)
    assert await guild.chips(guild.bob) == (900, 0)
    assert await guild.chips(guild.cy) == (1_350, 0)


async def test_the_summary_of_players_has_each_bankroll_and_who_has_left(guild):
    for member, bankroll in [(guild.ann, 200), (guild.bob, 300), (guild.cy, 400)]:
        await guild.say(member, f"roulette join {bankroll}")
    await guild.say(guild.ann, "roulette bet 50 high")
    await guild.say(guild.bob, "roulette leave")

    await guild.say(guild.cy, "roulette table")
    heading, ann, bob, cy = (await guild.press(guild.cy, "Players")).splitlines()
    assert heading == "Players: 2 active"
    assert "150 chips" in ann
    assert "50 on high" in ann
    assert "Inactive" in bob
    assert "400 chips" in cy


async def test_a_bet_out_of_turn_stakes_nothing(guild):
    await guild.say(guild.ann, "roulette join")
    assert "so that bet is not down" in await guild.say(guild.bob, "roulette bet 10 red")
    assert await guild.chips(guild.bob) == (1_000, 0)


@pytest.mark.parametrize(
    ("bet", "wins_on", "winnings", "loses_on"),
    [
        ("number 17", 17, 350, 18),
        ("split 17-18", 18, 170, 19),
        ("dozen 2", 13, 20, 12),
        ("high", 19, 10, 18),
        ("low", 18, 10, 0),
        ("even", 2, 10, 0),
        ("odd", 35, 10, 36),
    ],
)
async def test_each_of_the_seven_classic_bets_wins_and_loses(guild, bet, wins_on, winnings, loses_on):
    await guild.say(guild.ann, "roulette join rules:classic")

    await guild.say(guild.ann, f"roulette bet 10 {bet}")
    assert f"won {winnings}" in await guild.spin(guild.ann, wins_on)
    assert await guild.chips(guild.ann) == (1_000 + winnings, 0)

    await guild.say(guild.ann, f"roulette bet 10 {bet}")
    assert "lost 10" in await guild.spin(guild.ann, loses_on)
    assert await guild.chips(guild.ann) == (990 + winnings, 0)


async def test_a_player_who_goes_broke_is_passed_over(guild):
    await guild.say(guild.ann, "roulette bet all red")
    await guild.say(guild.bob, "roulette join")
    assert "is out of chips" in await guild.spin(guild.ann, 2)

    await guild.say(guild.bob, "roulette bet 10 red")
    await guild.spin(guild.bob, 1)
    assert await guild.turn("roulette") == guild.bob
    assert await guild.chips(guild.ann) == (0, 0)


async def test_leaving_returns_a_bet_and_the_game_ends_when_the_last_player_leaves(guild):
    await guild.say(guild.ann, "roulette bet 100 red")
    await guild.say(guild.bob, "roulette join")

    await guild.say(guild.ann, "roulette leave")
    assert await guild.chips(guild.ann) == (1_000, 0)
    assert await guild.turn("roulette") == guild.bob
    assert "The table is empty" in await guild.say(guild.bob, "roulette leave")
