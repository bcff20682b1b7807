import re

import discord
import pytest

from tests.support.scripted import keys, scripted

DAY = 86_400
GIVING = "/guilds/*/members/*/roles/*"


def has_vip(play, name="ann"):
    member = play.room.env.backend.guilds[play.room.server.guild.id].members[play.room.member(name).id]
    return play.room.role_named("vip").id in member.role_ids


async def edit_role(play, role_id, **permissions):
    allowed = discord.Permissions(**permissions).value
    play.room.env.backend.edit_role(play.room.server.guild.id, role_id, {"permissions": allowed})
    await play.room.settle()


async def test_a_role_is_bought_by_taps_and_its_days_end_across_a_restart():
    async with scripted() as play:
        await play("admin: /shop add role:@vip price:600 days:2", "ann: /shop list")
        role = str(play.room.role_named("vip").id)
        await play.pick("ann", play.messages("ann")[-1], "Choose a role to buy", role)
        assert (await play.chips("ann"), has_vip(play)) == ((1000, 0), False)
        [buy] = [key for key in keys(play.messages("ann")[-1]) if key.startswith("Buy for 600")]
        await play(f"ann: press {buy}", "restart", f"wait {2 * DAY - 60}")
        assert (await play.chips("ann"), has_vip(play)) == ((400, 0), True)
        await play("wait 120")
        assert not has_vip(play)


async def test_a_role_that_discord_refuses_costs_nothing_and_history_shows_both_moves():
    async with scripted() as play:
        await play("admin: /shop add role:@vip price:600")
        play.room.env.inject_error("PUT", GIVING, status=403, code=50013)
        assert "you keep your 600 chips" in (await play("ann: /shop buy role:@vip")).text
        assert (await play.chips("ann"), has_vip(play)) == ((1000, 0), False)
        history = (await play("ann: /history")).text
        assert ("**-600**" in history, "came back: **+600**" in history) == (True, True)


@pytest.mark.parametrize("power", ["kick_members", "manage_messages", "administrator"])
async def test_a_role_that_has_gained_a_power_since_it_was_listed_is_not_sold(power):
    async with scripted() as play:
        await play("admin: /shop add role:@vip price:600")
        await edit_role(play, play.room.role_named("vip").id, **{power: True})
        assert "cannot be sold" in (await play("ann: /shop buy role:@vip")).text
        assert (await play.chips("ann"), has_vip(play)) == ((1000, 0), False)


async def test_a_bot_without_manage_roles_says_so_and_offers_an_invite_that_has_it():
    async with scripted() as play:
        roles = play.room.env.backend.guilds[play.room.server.guild.id].roles.values()
        [own] = [role for role in roles if role.managed]
        await edit_role(play, own.id, view_channel=True, send_messages=True, embed_links=True)
        text = (await play("admin: /shop add role:@vip price:600")).text
        assert "I lack the Manage Roles permission" in text
        assert discord.Permissions(int(re.search(r"permissions=(\d+)", text)[1])).manage_roles


async def test_an_admin_cannot_list_their_own_highest_role():
    async with scripted() as play:
        assert (await play("admin: /shop add role:@Admins price:1")).refused


async def test_an_admin_is_told_of_the_terms_that_they_replace_and_of_buyers_whom_they_make_admins():
    async with scripted() as play:
        assert (
            "Give a number from 1 to 3,650" in (await play("admin: /shop add role:@vip price:1 days:7d")).text
        )
        await play("admin: /shop add role:@vip price:600 days:30")
        assert (
            "700, for good. It was 600, for 30 days."
            in (await play("admin: /shop add role:@vip price:700")).text
        )
        assert "⚠️" not in (await play("admin: /casino manager role:@staff")).text
        assert "whoever bought it is an admin" in (await play("admin: /casino manager role:@vip")).text
