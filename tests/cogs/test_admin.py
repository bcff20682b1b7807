from tests.support.scripted import scripted


async def test_a_server_that_shows_casino_to_everyone_still_has_it_refused():
    async with scripted() as play:
        ann, guild = play.room.member("ann"), play.room.server.guild
        casino = next(c for c in await play.room.bot.tree.fetch_commands() if c.name == "casino")
        guild.set_command_permissions(casino, {ann: True})
        await play("ann: /craps bet amount:10 on:pass")
        for command in ("set player:@ann amount:5k", "reset player:@ann", "reset", "close"):
            result = await play(f"ann: /casino {command}")
            assert (result.refused, "Manage Server" in result.text) == (True, True)
        assert await play.chips("ann") == (990, 10)


async def test_resetting_everyone_waits_for_an_admins_press_and_works_once():
    async with scripted() as play:
        await play("ann: /daily")
        await play.mention("admin", "casino reset")
        assert (await play("ann: press Reset everyone")).refused
        assert await play.chips("ann") == (1250, 0)
        await play("restart", "admin: press Reset everyone", "admin: /casino set player:@ann amount:7")
        assert (await play("admin: press Reset everyone")).refused
        assert await play.chips("ann") == (7, 0)


async def test_a_table_is_told_when_its_bets_are_voided_from_another_channel():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", "channel office")
        assert "voided **ann**'s bets" in (await play("admin: /casino reset player:@ann")).text
