"""Settings and listings that name a role or a channel that has been deleted."""

import pytest

from bot.features.admin.commands import SetLimits
from bot.service.requests import HOST, Channel, Request
from tests.support.scripted import scripted


async def settings(play):
    await play.room.settle()
    return await play.room.bot.casino.settings_of(play.room.server.guild.id)


async def limit(play, channel_id):
    place = Channel(play.room.server.guild.id, channel_id)
    await play.room.bot.casino.submit(Request(str(channel_id), HOST, place, SetLimits("5")))


@pytest.mark.parametrize("while_down", [False, True])
async def test_deleted_roles_and_channels_leave_the_settings_and_the_rest_stay(while_down, monkeypatch):
    async with scripted() as play:
        room, backend = play.room, play.room.env.backend
        await play(
            *(f"admin: /casino bonus role:@{role} amount:50" for role in ("old", "vip")),
            *(f"admin: /casino channel channel:#{channel}" for channel in ("old", "casino")),
            "admin: /casino manager role:@staff",
            "admin: /casino log channel:#old",
            "admin: /shop add role:@old price:5",
        )
        for name in ("old", "casino"):
            await limit(play, room.channel_named(name).id)
        await room.settle()
        with monkeypatch.context() as patch:
            if while_down:
                patch.setattr(backend, "emit", lambda *_, **__: None)
            for name in ("old", "staff"):
                backend.delete_role(room.server.guild.id, room.role_named(name).id)
            backend.delete_channel(room.server.channels.pop("old").id)
        if while_down:
            await play("restart")
        left = await settings(play)
        assert left.role_bonuses == {room.role_named("vip").id: 50}
        assert left.channels == tuple(left.channel_limits) == (room.channel.id,)
        assert (left.manager_role, left.log_channel) == (None, None)
        assert "Nothing is on sale" in (await play("ann: /shop list")).text


async def test_deleting_the_only_allowed_channel_opens_no_other_until_one_is_allowed():
    async with scripted() as play:
        await play("admin: /casino channel channel:#games")
        play.room.env.backend.delete_channel(play.room.server.channels.pop("games").id)
        await play.room.settle()
        assert (await play("ann: /roulette join")).refused
        await play("admin: /casino channel channel:#casino")
        assert (await settings(play)).channels == (play.room.channel.id,)


async def test_a_thread_that_is_not_cached_keeps_its_limits_unless_discord_says_that_it_is_gone():
    async with scripted() as play:
        play.room.env.inject_error("GET", "/channels/71", status=403, code=50001, times=None)
        for thread_id in (71, 72):
            await limit(play, thread_id)
        assert list((await settings(play)).channel_limits) == [71]
