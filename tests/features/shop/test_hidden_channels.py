"""The shop, on a server that hides channels from the bot, or that requires two-factor authentication."""

import discord
from simcord.backend.models import Overwrite

from tests.features.shop.test_cog import DAY, GIVING, has_vip
from tests.support.scripted import keys, scripted

ADD = "/shop add role:@vip price:600"
VIEW, MODERATE = discord.Permissions(view_channel=True).value, discord.Permissions(manage_messages=True).value


async def set_overwrite(play, role_id, allow=0, deny=0):
    """Leave #staff with one overwrite. Discord sends a hidden channel with only @everyone's denial."""
    overwrites = [Overwrite(target_id=role_id, type=0, allow=allow, deny=deny)]
    play.room.env.backend.edit_channel(play.room.channel_named("staff").id, {}, overwrites=overwrites)
    await play.room.settle()


async def hide(play):
    await set_overwrite(play, play.room.server.guild.id, deny=VIEW)


def roles_named_vip(play):
    roles = play.room.env.backend.guilds[play.room.server.guild.id].roles.values()
    return sorted((role for role in roles if role.name == "vip"), key=lambda role: role.id)


async def test_an_existing_role_is_sold_only_once_it_is_confirmed_and_new_terms_keep_that():
    async with scripted() as play:
        await hide(play)
        asked = await play(f"admin: {ADD} days:2 reason:perks")
        assert (asked.refused, "I cannot see 1 channel here" in asked.text) == (True, True)
        assert "not in the shop" in (await play("ann: /shop buy role:@vip")).text
        said = (await play("restart", "admin: press Confirm and list it")).text
        assert "600, for 2 days. They confirmed that it moderates no hidden channel. Reason: perks" in said
        await play("admin: /shop add role:@vip price:700", "ann: /shop buy role:@vip")
        assert (await play.chips("ann"), has_vip(play)) == ((300, 0), True)


async def test_a_fresh_role_has_the_name_and_colour_and_is_made_once_and_replaces_the_listing():
    async with scripted() as play:
        room, guild = play.room, play.room.server.guild
        room.env.backend.edit_role(
            guild.id, room.role_named("vip").id, {"color": 0xABCDEF, "permissions": VIEW}
        )
        await play(f"admin: {ADD}")
        await hide(play)
        await play(f"admin: {ADD}")
        question = room.env.backend.messages[room.channel.id][play.messages("admin")[-1].id]
        buttons = question.components
        await play("admin: press Make a fresh role")
        # A second tap may come from a screen that still shows the buttons.
        question.components = buttons
        assert "answered already" in (await play("admin: press Make a fresh role")).text
        old, fresh = roles_named_vip(play)
        assert (fresh.color, fresh.permissions) == (0xABCDEF, 0)
        await play("ann: /shop list")
        assert str(old.id) not in play.messages("ann")[-1].embeds[0].description
        await play.pick("ann", play.messages("ann")[-1], "Choose a role to buy", str(fresh.id))
        await play("ann: press Buy for 600")
        assert room.env.backend.guilds[guild.id].members[room.member("ann").id].role_ids == [fresh.id]


async def test_a_manager_is_offered_only_the_fresh_role():
    async with scripted() as play:
        room, guild = play.room, play.room.server.guild
        staff = guild.create_role("staff", permissions=discord.Permissions(manage_roles=True))
        room.server.members["max"] = guild.add_member(room.env.create_user("max"), roles=[staff])
        await play("admin: /casino manager role:@staff")
        await hide(play)
        await play(f"max: {ADD}")
        assert keys(play.messages("max")[-1]) == ["Make a fresh role"]
        assert "made the role" in (await play("max: press Make a fresh role")).text


async def test_a_listing_is_off_sale_while_a_channel_is_hidden_that_was_not_when_it_was_made():
    async with scripted() as play:
        await play(f"admin: {ADD}")
        await hide(play)
        assert "listing it again with `/shop add`" in (await play("ann: /shop list")).text
        assert "is off sale" in (await play("ann: /shop buy role:@vip")).text
        await set_overwrite(play, play.room.server.guild.id)
        await play("ann: /shop buy role:@vip")
        assert (await play.chips("ann"), has_vip(play)) == ((400, 0), True)


async def test_hiding_a_channel_that_a_confirmed_role_moderates_does_not_put_it_back_on_sale():
    async with scripted() as play:
        await hide(play)
        await play(f"admin: {ADD}")
        await play("admin: press Confirm and list it")
        await set_overwrite(play, play.room.role_named("vip").id, allow=MODERATE)
        assert "Manage Messages" in (await play("ann: /shop buy role:@vip")).text
        await hide(play)
        assert "is off sale" in (await play("ann: /shop buy role:@vip")).text


async def test_a_role_that_discord_will_not_make_gets_its_cause():
    async with scripted() as play:
        await hide(play)
        for status, code, advice in ((403, 60003, "two-factor"), (400, 30005, "fewer than 250 roles")):
            play.room.env.inject_error("POST", "/guilds/*/roles", status=status, code=code)
            await play(f"admin: {ADD}")
            assert advice in (await play("admin: press Make a fresh role")).text
        assert "Nothing is on sale" in (await play("ann: /shop list")).text


async def test_a_server_that_requires_two_factor_is_told_so_and_not_to_check_permissions():
    async with scripted() as play:
        await play(f"admin: {ADD} days:1")
        play.room.env.inject_error("PUT", GIVING, status=403, code=60003)
        refused = (await play("ann: /shop buy role:@vip")).text
        assert "you keep your 600 chips. This server requires two-factor" in refused
        await play("ann: /shop buy role:@vip")
        assert "two-factor" not in (await play("admin: /shop list")).text
        play.room.env.inject_error("DELETE", GIVING, status=403, code=60003)
        overdue = (await play(f"wait {DAY + 1}", "admin: /shop list")).text
        assert "whose days are up. This server requires two-factor" in overdue
        assert "Manage Roles" not in refused + overdue
