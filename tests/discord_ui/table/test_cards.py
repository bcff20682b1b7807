"""The live message, at the bot's own pace: `tap` and `advance` do not flush it as script steps do."""

import discord
from bot.discord_ui.table.live_messages import BURIED_BY

from tests.support.scripted import scripted, text_of


def channel_requests(play):
    requests = [
        request.method for request in play.room.env.http_requests if request.path.startswith("/channels/")
    ]
    play.room.env.http_requests.clear()
    return requests


async def test_edits_are_merged_to_one_a_second_and_the_last_state_shows():
    async with scripted() as play:
        await play("ann: /roulette join")
        channel_requests(play)
        for _ in range(30):
            await play.tap("ann", "Red")
            await play.room.clock.advance(0.1)
        assert channel_requests(play) == ["PATCH"] * 3
        await play.tap("ann", "Odd")
        await play.room.clock.advance(1.1)
        assert "300 on red, 10 on odd" in text_of(play.table())
        assert "red: seat 1; odd: seat 1" in play.table().attachments[0].description


async def test_many_busy_tables_share_twenty_updates_a_second():
    async with scripted() as play:
        channels = []
        for n in range(30):
            await play(f"channel c{n}", "ann: /craps join")
            channels.append(play.room.channel)
        await play("wait 5")
        for channel in channels:
            await play.room.member("ann").slash(channel, "craps bet", amount="1", on="pass")
        channel_requests(play)
        await play.room.clock.advance(0.99)
        assert len(channel_requests(play)) == 20
        await play.room.clock.advance(1)
        assert len(channel_requests(play)) == 10


async def test_a_buried_table_moves_down_and_an_older_copy_works_until_the_spin():
    async with scripted() as play:
        await play("ann: /roulette join")
        old = play.table()
        play.room.env.inject_error("DELETE", "/channels/*", status=403, code=50013)
        for _ in range(BURIED_BY):
            await play.room.member("bob").send(play.room.channel, "chat")
        await play("wait 11")
        assert play.messages()[-1].attachments[0].filename == "roulette.png"
        await play.tap("ann", "Red", old)
        await play("next 2", "ann: press Spin")
        assert "moved on" in (await play.tap("ann", "Red", old)).response.content
        assert await play.chips("ann") == (990, 0)


async def test_there_is_one_live_message_through_results_restarts_and_deletion_and_none_at_the_end():
    async with scripted() as play:
        await play("ann: /craps join", "ann: press Roll", "restart", "ann: press Field", "bob: /craps table")
        assert play.table().id == play.messages()[-1].id
        play.room.env.backend.delete_message(play.room.channel.id, play.table().id)
        await play("ann: /craps undo")
        assert "1 active" in text_of(play.table())
        await play("ann: press Leave")
        assert [a.filename for message in play.messages() for a in message.attachments] == ["throw.png"]


async def test_a_failed_edit_is_tried_again_but_a_forbidden_one_is_not():
    async with scripted() as play:
        await play("ann: /craps join")
        for status, tries in [(500, 2), (403, 1)]:
            play.room.env.inject_error("PATCH", "/channels/*", status=status)
            await play.tap("ann", "Pass")
            channel_requests(play)
            await play.room.clock.advance(30)
            assert (len(channel_requests(play)), len(play.room.witness.take()[1])) == (tries, 1)


async def test_only_the_player_whose_turn_begins_is_pinged_and_only_in_company():
    async with scripted() as play:

        def pinged():
            bodies = [
                request.json.get("data", request.json)
                for request in play.room.env.http_requests
                if request.json
            ]
            return [
                int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", [])
            ]

        await play("ann: /roulette bet amount:1 on:red", "wait 60")
        assert pinged() == []
        await play("bob: press Join")
        assert pinged() == []
        await play("ann: press Red", "ann: press Spin")
        assert pinged() == [play.room.member("bob").id]
        await play("wait 60")
        assert pinged() == [play.room.member("ann").id]


async def test_where_the_bot_may_not_attach_it_plays_on_in_text():
    async with scripted() as play:
        guild = play.room.server.guild
        no_files = {guild.me: discord.PermissionOverwrite(attach_files=False)}
        play.room.channel = guild.create_text_channel("plain", overwrites=no_files)
        result = await play("ann: /roulette join", "ann: press Red", "next 1", "ann: press Spin")
        assert ("1 red" in result.text, "won 10" in result.text) == (True, True)
        assert [message.attachments for message in play.messages()] == [[], []]


async def test_a_bet_is_answered_before_anything_is_drawn(monkeypatch):
    async with scripted() as play:
        await play("ann: /roulette join")
        with monkeypatch.context() as patch:
            patch.setattr("bot.service.workers.worker.Worker.submit", None)
            assert "10** on **red" in (await play.tap("ann", "Red")).response.content


async def test_a_change_that_a_restart_cut_off_still_shows():
    async with scripted() as play:
        await play("ann: /craps join", "next 2 2")
        await play.tap("ann", "Roll")
        await play("restart")
        assert "The point is **4**" in text_of(play.table())
        assert "🎲" in (await play.tap("ann", "Roll")).response.embeds[0].title
