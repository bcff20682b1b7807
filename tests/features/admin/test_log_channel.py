"""Each admin action is posted once."""

import asyncio

import pytest

from bot.discord_ui.blocked_channels import BlockedChannels
from bot.features.admin.commands import ChangeSettings
from bot.features.admin.log_channel import LogChannel
from bot.installed import phrasebook
from bot.service.requests import HOST, Channel, Request
from bot.store.engines.driver import StoreError
from tests.support.books import query
from tests.support.scripted import scripted


def posted(play):
    return [message.content.split("`")[1] for message in play.room.channel_named("log").history()]


async def act(play, min_bet="2"):
    place = Channel(play.room.server.guild.id, 0)
    request = Request(min_bet, HOST, place, ChangeSettings({"min_bet": min_bet}))
    return (await play.room.bot.casino.submit(request)).value.acted


async def test_an_entry_that_was_posted_but_not_recorded_is_not_posted_again(monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    async with scripted() as play:
        await play("admin: /casino log channel:#log")
        monkeypatch.setattr(play.room.bot.casino.admin_log, "mark_logged", fail)
        await play("admin: /casino settings min_bet:5", "restart", "wait 1")
        assert posted(play) == ["#1", "#2"]
        assert query(play.room.database, "SELECT number FROM admin_actions WHERE logged = 0") == []


@pytest.mark.parametrize("sent_while_stopping", [False, True])
async def test_an_action_just_before_a_stop_is_posted_once_though_the_log_cannot_be_read(sent_while_stopping):
    async with scripted() as play:
        await play("admin: /casino log channel:#log")
        play.room.env.inject_error("GET", "/channels/*/messages", status=403, code=50001, times=None)
        await act(play)
        if sent_while_stopping:
            await play.room.bot.casino.stop()
            await play.room.clock.advance(0)
            await play.room.bot.casino.close()
        await play("restart", "wait 1")
        assert posted(play) == ["#1", "#2"]


async def test_an_action_that_crosses_the_catching_up_is_posted_once():
    async with scripted() as play:
        room = play.room
        await play("admin: /casino log channel:#log")
        room.env.inject_error("GET", "/channels/*/messages", status=403, code=50001, times=None)
        await act(play)
        log_channel = LogChannel(
            room.bot, room.bot.casino, BlockedChannels(room.clock), room.clock, phrasebook()
        )
        await asyncio.gather(log_channel.catch_up(), log_channel.catch_up())
        assert posted(play) == ["#1", "#2"]
