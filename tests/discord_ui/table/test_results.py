import asyncio
import re

from bot.core.actions import PlaceBets
from bot.games.roulette.rules.rule_sets import Mode
from bot.games.roulette.rules.table import Join
from bot.service.commands import Play
from bot.service.requests import Actor, Channel, Member, Request
from tests.support.scripted import keys, scripted, text_of


async def test_a_results_picture_has_alt_text_that_names_what_is_lit():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:17", "next 17", "ann: press Spin")
        alt = play.table().attachments[0].description
        assert alt.startswith("The ball lands on 17, black.")
        assert "straight 17, dozen 2, column 2, black, odd, low" in alt


async def test_a_lone_newcomer_is_coached_on_the_card_and_in_company_each_on_their_own_slip():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", "next 2 2", "ann: press Roll")
        assert "**Max odds** backs it" in text_of(play.table())
        await play("bob: press Join", "ann: press Field")
        assert "💡" not in text_of(play.table())
        assert "**Max odds** backs it" in text_of(*play.messages("ann"))
        before = text_of(*play.messages("bob"))
        await play("wait 10", "next 3 4", "ann: press Roll")
        assert "Tap **Pass**" not in before
        assert "Tap **Pass**" in text_of(*play.messages("bob"))


async def test_only_a_rare_big_win_gets_a_message_of_its_own():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:17", "next 17", "ann: press Spin")
        assert len(play.messages()) == 1
        await play("ann: /roulette bet amount:200 on:17", "next 17", "ann: press Spin")
        assert play.messages()[-1].content == "🎉 **ann** hits **straight 17** for **7,000 chips**!"


async def test_the_end_of_a_game_names_whoever_won_most_and_not_whoever_is_richest():
    async with scripted() as play:
        await play("admin: /casino set player:@bob amount:5k", "ann: /roulette join mode:shared")
        await play("ann: press Red", "bob: press Black", "next 1", "wait 30", "ann: press Leave")
        text = (await play("bob: press Leave")).text
        assert "🏆 **ann** wins, up **10 chips**." in text
        assert "`2` **bob** · -10 · 4,990 chips" in text
        assert "0 active" not in text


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

        assert "lost **" in (await play("next 36", "wait 30")).text
        assert "won 1,554" in (await play(f"{names[36]}: press My result")).text
        assert "no bet of yours" in (await play("ann: press My result")).text
        await play("ann: press All results")
        assert sorted(await pages(play, "ann")) == [f"{n:03}" for n in range(100)]
        assert "073** wins, up **3,108 chips" in (await play("admin: /casino close")).text
        await play("restart", "ann: press Standings")
        assert sorted(await pages(play, "ann")) == [f"{n:03}" for n in range(100)]


async def pages(play, name):
    """Turn the member's newest private message to its last page, and list the players on the way."""
    seen = []
    while True:
        page = play.messages(name)[-1]
        seen += re.findall(r"…(\d{3})\*\*", text_of(page))
        if "Next" not in keys(page):
            return seen
        await play.tap(name, "Next", page)


async def test_a_nickname_stays_text_everywhere():
    async with scripted() as play:
        name = "[x](a.b) <@1>"
        play.room.member("ann")
        play.room.env.backend.guilds[play.room.server.guild.id].members[
            play.room.member("ann").id
        ].nick = name
        texts = [
            (await play(step)).text
            for step in ("ann: /craps bet amount:1 on:field", "ann: press Roll", "bob: /craps roll")
        ]
        for text in texts:
            assert ("a\\.b" in text, any(live in text for live in ("[x]", "a.b", "<@1>"))) == (
                True,
                False,
            )


async def test_a_turn_that_times_out_changes_its_players_tip():
    async with scripted() as play:
        await play("ann: /roulette join", "bob: press Join", "ann: press Red", "ann: press Spin")
        assert "Tap a bet" in text_of(*play.messages("bob"))
        await play("wait 60")
        assert "Tap a bet" not in text_of(*play.messages("bob"))


async def test_a_crowd_that_goes_inactive_together_gets_one_line():
    async with scripted() as play:
        text = (await play(*(f"{name}: /craps join shoot:false" for name in "abcdef"), "wait 300")).text
        assert "6 players go Inactive." in text
        assert "has not played" not in text


async def test_a_buy_in_is_what_both_a_result_and_a_row_show():
    async with scripted() as play:
        await play("ann: /roulette join buy_in:200", "ann: press Red", "next 1", "ann: press Spin")
        assert "**won 10** · 210 chips of a buy-in" in text_of(play.table())
        await play("ann: press Red")
        assert "· 200 chips of a buy-in · 10 on red" in text_of(play.table())
        assert "1,0" not in text_of(play.table()).replace("1,000,000", "")


async def test_the_card_of_two_players_always_has_a_line_for_each():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass, place 6, hard 8", "bob: /craps join")
        for throw in ("2 2", "3 3", "4 4", "2 2", "5 6", "4 5", "3 4"):
            await play(
                "bob: /craps bet amount:5 on:field, yo", "wait 10", f"next {throw}", "ann: /craps roll"
            )
            for _ in range(2):
                lines = text_of(play.table()).splitlines()
                assert [line[0] for line in lines if line[0] in "🔵🟡"] in (["🔵", "🟡"], ["🟡", "🔵"])
                await play("bob: /craps bet amount:1 on:any seven")
