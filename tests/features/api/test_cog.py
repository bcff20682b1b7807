"""/casino api, and what Discord shows of another bot's transfers."""

import re
from functools import partial

import discord

from tests.support.api import Caller, refusal_in, submit_transfer
from tests.support.books import query
from tests.support.scripted import scripted, text_of
from tests.web.server.client import Browser

KEY = re.compile(r"croupier_\w+")


def newest_key(play):
    return KEY.search(text_of(play.messages("admin")[-1]))[0]


def public_text(play):
    return str(
        [text_of(message) for message in (*play.messages(), *play.room.channel_named("log").history())]
    )


async def test_a_key_is_shown_privately_with_its_address_and_works_until_it_is_revoked():
    async with scripted(has_felt=True) as play, Browser(play.room.bot.web.url, play.room.clock) as browser:
        room = play.room
        said = await play("admin: /casino log channel:#log", "admin: /casino api")
        assert f"{room.bot.web.url}/api/v1/guilds/{room.server.guild.id}/" in said.text
        assert "made an API key" in public_text(play)
        assert not KEY.search(public_text(play))
        caller, ann = Caller(browser, newest_key(play), room.server.guild.id), room.member("ann").id
        assert (await caller.transfer(50, user=ann))[0] == 200
        assert (await caller.send(f"/users/{ann}"))[1]["name"] == "ann"
        assert "revoked the API key" in (await play("admin: /casino api action:revoke")).text
        assert refusal_in(await caller.transfer(50, user=ann)) == (401, "bad_api_key")
        assert await play.chips("ann") == (1050, 0)


async def test_a_mention_is_answered_with_a_button_that_makes_one_key():
    async with scripted() as play:
        await play("admin: say casino api")
        assert query(play.room.database, "SELECT hash FROM api_keys") == []
        await play("admin: press Make a key")
        assert newest_key(play) not in public_text(play)
        assert (await play("admin: press Make a key")).refused


async def test_a_mistyped_revoke_makes_no_key():
    async with scripted() as play:
        assert "`revoke`" in (await play.mention("admin", "casino api action:revok")).content
        assert query(play.room.database, "SELECT hash FROM api_keys") == []


async def test_a_manager_is_refused_in_each_form_and_does_not_spend_an_admins_button():
    async with scripted() as play:
        await play("admin: /casino manager role:@staff", "admin: /casino api")
        guild = play.room.server.guild
        play.room.server.members["max"] = guild.add_member(
            play.room.env.create_user("max"), roles=[guild.roles["staff"]]
        )
        await play.mention("admin", "casino api")
        for step in ("/casino api", "/casino api action:revoke", "press Make a key"):
            assert "Only someone with Manage Server" in (await play(f"max: {step}")).text
        assert "Only someone with Manage Server" in (await play.mention("max", "casino api")).content
        assert "replaced the API key" in (await play("admin: press Make a key")).text


async def test_without_a_web_port_the_answer_says_what_the_host_must_set():
    async with scripted() as play:
        assert "`CROUPIER_WEB_PORT`" in (await play("admin: /casino api")).text


async def test_a_transfer_is_in_the_log_the_audit_and_the_history_and_its_reason_stays_text():
    async with scripted() as play:
        room = play.room
        await play("admin: /casino log channel:#log", "admin: /casino api")
        place = {"guild": room.server.guild.id, "user": room.member("ann").id}
        reason = "=1+1 @everyone\n# **won**"
        await submit_transfer(room.bot.casino, newest_key(play), 50, "a", reason=reason, **place)
        audit = (await play("wait 1", "admin: /casino audit")).text
        assert "The books balance" in audit
        for text in (audit, room.channel_named("log").last_message.content):
            assert (
                "`#3` The API gave **ann** **50 chips**. Reason: =1+1 \\@\N{ZERO WIDTH SPACE}everyone" in text
            )
            assert "\\*\\*won\\*\\*" in text
        assert "(action #3): **+50**" in (await play("ann: /history")).text
        await play("admin: /casino export what:ledger")
        ledger = (await play.messages("admin")[-1].attachments[0].read()).decode()
        assert ledger.splitlines()[-1].endswith(",50,grant,api,3,")
        assert "=1+1" not in ledger
        await play("admin: /casino undo action:3")
        assert await play.chips("ann") == (1000, 0)


async def test_a_wallet_is_opened_only_under_the_name_that_discord_confirms(monkeypatch):
    async def silent(*_, **__):
        raise TimeoutError

    async with scripted() as play:
        await play("admin: /casino api")
        casino, guild, ann = play.room.bot.casino, play.room.server.guild.id, play.room.member("ann").id
        pay = partial(submit_transfer, casino, newest_key(play), user=ann, guild=guild)
        with monkeypatch.context() as patch:
            patch.setattr(discord.Guild, "query_members", silent)
            assert (await pay(50, "a")).code == "member_unconfirmed"
        assert (await pay(-5000, "b")).code == "not_enough_chips"
        await pay(50, "a")
        assert query(play.room.database, "SELECT name FROM members") == [("ann",)]
        assert "Another bot paid you (action #2): **+50**" in (await play("ann: /history")).text


async def test_a_restart_just_after_a_transfer_is_no_error_and_the_log_gets_it():
    async with scripted() as play:
        await play("admin: /casino log channel:#log", "admin: /casino api")
        casino, guild, ann = play.room.bot.casino, play.room.server.guild.id, play.room.member("ann").id
        await submit_transfer(casino, newest_key(play), 50, "a", user=ann, guild=guild)
        await play("restart")
        assert "The API gave" in public_text(play)
