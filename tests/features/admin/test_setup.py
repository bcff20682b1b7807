import discord

from tests.support.scripted import keys, scripted, text_of


def page(play):
    """The admin's one set-up message."""
    [message] = [m for m in play.messages("admin") if m.embeds and {"Back", "Skip"} & set(keys(m))]
    return message


async def settings(play):
    return await play.room.bot.casino.settings_of(play.room.server.guild.id)


async def pick(play, placeholder, channel):
    place = play.room.channel_named(channel)
    await play.room.settle()
    return await play.pick("admin", page(play), placeholder, place)


async def fill(play, label, values):
    return await play.room.member("admin").submit_modal(await play.tap("admin", label, page(play)), values)


async def test_a_new_admin_is_done_in_five_taps_with_a_restart_between_them():
    async with scripted() as play:
        assert "/casino setup" in (await play("admin: /help")).text
        await play("ann: /help")
        assert "Set the casino up" not in keys(play.messages("ann")[-1])
        await play(
            "admin: press Set the casino up", "admin: press This channel", "admin: press High", "restart"
        )
        await play("admin: press coins")
        await pick(play, "The log channel", "log")
        await play("admin: press Skip")
        chosen, room = await settings(play), play.room
        assert (chosen.channels, chosen.log_channel) == ((room.channel.id,), room.channel_named("log").id)
        assert (chosen.starting_chips, chosen.min_bet, chosen.chip_name) == (100_000, 100, "coins")
        assert "100,000 coins" in text_of(page(play))
        assert play.messages() == []
        assert "#4" in room.channel_named("log").last_message.content


async def test_skipping_every_step_changes_nothing_and_back_returns_to_one():
    async with scripted() as play:
        before = await settings(play)
        await play("admin: /casino setup", *["admin: press Skip"] * 5)
        assert page(play).embeds[0].title == "The casino is open"
        await play("admin: press Back", "admin: press Back")
        assert page(play).embeds[0].footer.text.startswith("Step 4 of 5")
        assert await settings(play) == before


async def test_a_form_changes_only_what_is_filled_in_and_a_bad_value_keeps_the_step():
    async with scripted() as play:
        await play("admin: /casino setup", "admin: press Skip")
        refused = await fill(play, "My own…", {"min_bet": "50", "max_bet": "5"})
        assert "50" in refused.response.content
        await fill(play, "My own…", {"max_bet": "2.5k"})
        await fill(play, "My own…", {"chip_name": "kisses", "chip_singular": "kiss"})
        chosen = await settings(play)
        assert (chosen.min_bet, chosen.max_bet, chosen.starting_chips) == (1, 2_500, 1_000)
        assert (chosen.chip_name, chosen.chip_singular) == ("kisses", "kiss")


async def test_an_uploaded_file_is_previewed_and_then_imported():
    async with scripted() as play:
        await play("admin: /casino setup", *["admin: press Skip"] * 4)
        file = f"user_id,balance\n{play.room.member('ann').id},4321\n".encode()
        await fill(play, "Import a file…", {"files": [("old.csv", file)]})
        assert await play.chips("ann") == (1_000, 0)
        await play("admin: press Import")
        assert await play.chips("ann") == (4_321, 0)


async def test_a_channel_where_the_bot_may_not_post_is_pointed_out():
    async with scripted() as play:
        guild = play.room.server.guild
        quiet = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
        play.room.server.channels["quiet"] = guild.create_text_channel("quiet", overwrites=quiet)
        await play("admin: /casino setup")
        await pick(play, "Another channel", "quiet")
        assert "until I have Send Messages and Embed Links there" in page(play).content
        await play("admin: press Skip", "admin: press Skip")
        await pick(play, "The log channel", "quiet")
        assert (await settings(play)).log_channel is None
        assert page(play).embeds[0].footer.text.startswith("Step 4 of 5")
