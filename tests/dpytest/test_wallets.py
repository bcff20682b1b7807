async def test_two_channels_have_separate_tables(guild):
    await guild.say(guild.ann, "roulette bet 100 red", guild.casino)
    await guild.say(guild.bob, "roulette bet 200 red", guild.lounge)

    await guild.spin(guild.ann, 1, guild.casino)
    assert await guild.chips(guild.ann) == (1_100, 0)
    assert await guild.chips(guild.bob) == (800, 200)

    await guild.spin(guild.bob, 2, guild.lounge)
    assert await guild.chips(guild.ann) == (1_100, 0)
    assert await guild.chips(guild.bob) == (800, 0)


async def test_one_wallet_serves_both_games_and_outlasts_a_restart(guild):
    await guild.say(guild.ann, "roulette bet 100 red")
    await guild.spin(guild.ann, 1)
    await guild.say(guild.ann, "craps bet 1100 pass")
    await guild.roll(guild.ann, 2, 2)

    await guild.restart()
    assert "0 chips, and 1,100 more at stake" in await guild.say(guild.ann, "balance")
    await guild.roll(guild.ann, 1, 3)
    assert await guild.chips(guild.ann) == (2_200, 0)
