"""Asking Discord whether a member may still use the channel of their felt."""

import asyncio
from contextlib import asynccontextmanager

import discord
from simcord.backend.models import Overwrite

from bot.core.refusal import Refusal
from bot.discord_ui.felt.gate import DiscordGate
from bot.discord_ui.table.request_budget import RequestBudget
from tests.support.scripted import scripted

PRIVATE_THREAD, FOR_A_MEMBER = discord.ChannelType.private_thread.value, 1
MEMBERS = "/guilds/*/members/*"


@asynccontextmanager
async def room_and_gate():
    """The gate is a function that gives the name of whoever is let in, or else the refusal's code."""
    async with scripted() as play:
        room = play.room
        gate = DiscordGate(room.bot, RequestBudget(room.clock, 40), room.clock)

        async def admit(member, channel=None, guild_id=None):
            await room.env.settle()
            place = guild_id or room.server.guild.id, (channel or room.channel).id
            asking = asyncio.create_task(gate.admit(*place, member.id))
            while not asking.done():
                await room.clock.advance(0.01)
                await asyncio.sleep(0)
            try:
                return asking.result().actor.member.name
            except Refusal as refusal:
                return refusal.code

        yield room, admit


async def test_a_member_who_is_shut_out_of_the_channel_is_timed_out_or_has_left_is_turned_away():
    async with room_and_gate() as (room, admit):
        backend, guild = room.env.backend, room.server.guild
        ann, bob, cat, dan = members = [room.member(name) for name in ("ann", "bob", "cat", "dan")]
        assert [await admit(member) for member in members] == ["ann", "bob", "cat", "dan"]
        view = discord.Permissions(view_channel=True).value
        backend.set_overwrite(room.channel.id, Overwrite(ann.id, FOR_A_MEMBER, deny=view))
        backend.edit_member(guild.id, bob.id, {"timed_out_until": "2999-01-01T00:00:00+00:00"})
        guild.remove_member(cat)
        await room.clock.advance(60)
        assert [await admit(member) for member in (ann, bob, cat)] == ["felt_no_access"] * 3
        assert await admit(dan) == "dan"


async def test_a_private_thread_takes_only_its_members_and_a_place_that_is_gone_nobody():
    async with room_and_gate() as (room, admit):
        backend, ann, bob = room.env.backend, room.member("ann"), room.member("bob")
        thread = backend.create_thread(room.channel.id, "ours", ann.id, type=PRIVATE_THREAD)
        for user_id in (ann.id, room.bot.user.id):
            backend.add_thread_member(thread.id, user_id)
        assert [await admit(ann, thread), await admit(bob, thread)] == ["ann", "felt_no_access"]
        backend.delete_channel(thread.id)
        assert await admit(ann, thread) == "felt_no_access"
        assert await admit(ann, guild_id=1) == "felt_no_access"


async def test_a_member_is_trusted_for_a_minute_and_a_fault_at_discord_ends_no_session():
    async with room_and_gate() as (room, admit):
        ann = room.member("ann")
        assert await admit(ann) == "ann"
        room.env.inject_error("GET", MEMBERS, status=503)
        assert await admit(ann) == "ann"
        await room.clock.advance(60)
        assert [await admit(ann), await admit(ann)] == ["discord_unreachable", "ann"]
