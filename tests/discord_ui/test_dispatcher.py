import discord

from bot.store.database import Database
from bot.store.engines.driver import StoreError
from tests.support.scripted import scripted, text_of


def slow_down_the_next_commit(play, monkeypatch):
    save = Database.save

    async def slow_save(*arguments):
        monkeypatch.setattr(Database, "save", save)
        await play.room.clock.advance(2)
        await save(*arguments)

    monkeypatch.setattr(Database, "save", slow_save)


async def test_a_slow_answer_is_deferred_in_private_and_followed_up_in_public(monkeypatch):
    async with scripted() as play:
        slow_down_the_next_commit(play, monkeypatch)
        result = await play.room.member("ann").slash(play.room.channel, "craps roll")
        assert result.ephemeral
        assert "🎲" in text_of(play.table())


async def test_a_result_whose_interaction_has_lapsed_is_told_in_the_channel():
    async with scripted() as play:
        play.room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
        await play.room.member("ann").slash(play.room.channel, "craps roll")
        await play.room.clock.advance(1)
        assert "not delivered" in play.room.witness.take()[1][0]
        assert "🎲" in text_of(play.table())


async def test_a_failure_gets_a_private_answer_and_changes_nothing(monkeypatch):
    async with scripted() as play:
        for error, words in [(StoreError("full"), "nothing was changed"), (KeyError(), "went wrong")]:

            async def fail(*_, error=error):
                raise error

            monkeypatch.setattr(Database, "save", fail)
            result = await play.room.member("ann").slash(play.room.channel, "daily")
            assert (result.ephemeral, words in result.response.content) == (True, True)
            assert "daily failed" in play.room.witness.take()[1][-1].lower()
        assert await play.chips("ann") == (1000, 0)


async def test_a_replayed_interaction_is_taken_once():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass")
        backend = play.room.env.backend
        backend.emit(*next(entry[1:] for entry in backend.transcript if entry[1] == "INTERACTION_CREATE"))
        await play.room.settle()
        assert await play.chips("ann") == (990, 10)


async def test_no_table_opens_where_a_timer_could_not_speak():
    async with scripted() as play:
        guild = play.room.server.guild
        muted = {guild.me: discord.PermissionOverwrite(send_messages=False, embed_links=False)}
        play.room.channel = guild.create_text_channel("quiet", overwrites=muted)
        result = await play("ann: /roulette bet amount:10 on:red")
        assert result.refused
        assert "Send Messages and Embed Links" in result.text


async def test_a_timers_failed_send_loses_no_chips():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "next 1", "restart")
        play.room.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
        await play.room.clock.advance(60)
        assert "not delivered" in play.room.witness.take()[1][0]
        assert await play.chips("ann") == (1010, 0)


async def test_a_slow_private_answer_edits_the_thinking_message(monkeypatch):
    async with scripted() as play:
        slow_down_the_next_commit(play, monkeypatch)
        assert "You get" in (await play("ann: /daily")).text
        assert [r.method for r in play.room.env.http_requests if r.path.startswith("/webhooks")] == ["PATCH"]


async def test_an_answer_whose_upload_is_refused_goes_without_it():
    async with scripted() as play:
        play.room.env.inject_error("POST", "/interactions/*", status=400, code=400001)
        await play("next 2 2", "ann: /craps roll")
        assert ("2 + 2" in text_of(play.table()), play.table().attachments) == (True, [])
        play.room.env.inject_error("POST", "/interactions/*", status=400, code=400001)
        assert "will not take a file" in (await play("admin: /casino export")).text
