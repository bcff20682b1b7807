import asyncio
import re

from bot.core.actions import PlaceBets
from bot.games.roulette.rules import Mode
from bot.games.roulette.table import Join
from bot.service.commands import Play
from bot.service.requests import Actor, Channel, Member, Request
from tests.support.scripted import keys, scripted, text_of


async def test_a_result_is_one_picture_with_alt_text_that_names_what_is_lit():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:17", "next 17", "ann: press Spin")
        await play("ann: /craps bet amount:10 on:pass", "next 5 6", "ann: press Roll")
        alts = {a.filename: a.description for message in play.messages() for a in message.attachments}
        assert alts["spin.gif"] == (
            "The ball lands on 17, black. Lit: straight 17, dozen 2, column 2, black, odd, low. Seat 1: +350."
        )
        assert alts["throw.png"] == "The dice show 5 and 6. Lit: pass, field, yo. Seat 1: +10."


async def test_a_first_time_craps_player_is_told_what_a_throw_means_until_they_have_learnt():
    async with scripted() as play:
        assert "Pass now wins if 4 comes before a 7" in (await play("next 2 2", "ann: /craps roll")).text
        for _ in range(11):
            await play("next 1 1", "ann: /craps roll")
        assert "💡" not in (await play("restart", "next 1 1", "ann: /craps roll")).text
        assert (
            "💡 7 came before 4"
            in (await play("bob: press Join", "wait 10", "next 3 4", "ann: press Roll")).text
        )


async def test_a_hundred_players_with_five_bets_each_fit_and_each_can_find_their_result():
    async with scripted() as play:
        room, names = play.room, [f"{'*' * 29}{n:03}" for n in range(100)]
        members = [Member(room.member(name).id, name) for name in names]

        def act(step, member, command):
            channel = Channel(room.server.guild.id, room.channel.id)
            return room.bot.casino.submit(
                Request(f"{step}{member.user_id}", Actor(member), channel, Play("roulette", command))
            )

        await act("join", members[0], Join(mode=Mode.SHARED))
        bets = [
            PlaceBets(str(n + 1), f"{n % 37}, six line 1-6, corner 32-36, column 1, red") for n in range(100)
        ]
        await asyncio.gather(*(act("bet", member, bet) for member, bet in zip(members, bets, strict=True)))
        await play("ann: /roulette table", "ann: press Players")
        assert "100 active" in text_of(play.table())
        assert await pages(play, "ann") == [f"{n:03}" for n in range(100)]

        assert "Press **My result**" in (await play("next 36", "wait 30")).text
        await play("restart")
        assert "won 1,554" in (await play(f"{names[36]}: press My result")).text
        assert "no bet of yours" in (await play("ann: press My result")).text
        await play("ann: press All results")
        assert sorted(await pages(play, "ann")) == [f"{n:03}" for n in range(100)]
        assert "game is over" in (await play("admin: /casino close")).text


async def pages(play, name):
    """Turn the member's newest private message to its last page, and list the players on the way."""
    seen = []
    while True:
        page = play.messages(name)[-1]
        seen += re.findall(r"\\\*(\d{3})\*\*", text_of(page))
        if "Next" not in keys(page):
            return seen
        await play.tap(name, "Next", page)


async def test_a_nickname_stays_text_everywhere():
    async with scripted() as play:
        name = "[x](http://a.b) @everyone <@1>"
        play.room.member("ann")
        play.room.env.backend.guilds[play.room.server.guild.id].members[
            play.room.member("ann").id
        ].nick = name
        texts = [
            (await play(step)).text
            for step in ("ann: /craps bet amount:1 on:field", "ann: press Roll", "bob: /craps roll")
        ]
        for text in texts:
            assert ("a\\.b" in text, any(live in text for live in ("[x]", "http:", "@everyone", "<@1>"))) == (
                True,
                False,
            )
