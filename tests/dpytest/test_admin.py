async def test_a_member_cannot_reset_set_or_close(guild):
    await guild.say(guild.ann, "craps bet 400 pass")
    for command in (f"reset {guild.ann.mention}", "reset", f"set {guild.ann.mention} 5k", "close"):
        assert "Manage Server" in await guild.say(guild.ann, f"casino {command}")
    assert await guild.chips(guild.ann) == (600, 400)


async def test_an_admin_resets_one_player(guild):
    await guild.say(guild.ann, "craps bet 400 pass")
    await guild.say(guild.bob, "daily")

    assert "wallet to 1,000 chips" in await guild.say(guild.admin, f"casino reset {guild.ann.mention}")
    assert await guild.chips(guild.ann) == (1_000, 0)
    assert await guild.chips(guild.bob) == (1_250, 0)


async def test_an_admin_resets_everyone_once_they_confirm_it(guild):
    await guild.say(guild.ann, "craps bet 400 pass")
    await guild.say(guild.bob, "daily")

    assert "Nothing changes unless you press a button" in await guild.say(guild.admin, "casino reset")
    assert await guild.chips(guild.bob) == (1_250, 0)

    await guild.press(guild.admin, "Reset everyone")
    assert await guild.chips(guild.ann) == (1_000, 0)
    assert await guild.chips(guild.bob) == (1_000, 0)
