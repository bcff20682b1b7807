"""The card, at the bot's own pace: `tap` and `advance` do not flush it as script steps do."""

import discord
import pytest

from bot.discord_ui import dispatcher
from bot.discord_ui.table.card import RESULT_SECONDS
from bot.discord_ui.table.card_message import BURIED_BY
from bot.discord_ui.table.slips import TOKEN_SECONDS
from bot.store.records import TableKey
from tests.support.scripted import keys, scripted, text_of


def requests_to(play, route):
    """The methods of the requests since the last call, or the last script step."""
    found = [request.method for request in play.room.env.http_requests if request.path.startswith(route)]
    play.room.env.http_requests.clear()
    return found


def picture_of(message):
    return [attachment.filename for attachment in message.attachments]


@pytest.mark.parametrize(
    ("game", "taps"), [("roulette", ["Red", "Odd", "Spin"]), ("craps", ["Field", "Field", "Roll"])]
)
async def test_ten_solo_rounds_leave_one_message_and_use_no_channel_route(game, taps):
    async with scripted() as play:
        await play(f"ann: /{game} join")
        card, used = play.table(), []
        for label in taps * 10:
            await play(f"ann: press {label}")
            used += requests_to(play, "/channels/")
            await play("wait 3")
            used += requests_to(play, "/channels/")
        assert used == []
        assert [message.id for message in play.messages() + play.messages("ann")] == [card.id]
        assert "Result #10" in text_of(play.table())


async def test_a_result_plays_in_the_card_once_and_stays_until_the_next_bet():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "next 1", "ann: press Spin")
        [spin] = play.table().attachments
        assert spin.filename == "spin.gif"
        await play("bob: press Join", "wait 30")
        assert [attachment.id for attachment in play.table().attachments] == [spin.id]
        assert "won 10" in text_of(play.table())
        await play("ann: press Red")
        assert picture_of(play.table()) == ["roulette.png"]
        assert "won 10" not in text_of(play.table())


async def test_in_company_a_quick_bet_does_not_cut_the_result_short():
    async with scripted() as play:
        await play("ann: /roulette join mode:shared", "bob: press Red", "next 1", "bob: press Spin")
        await play("ann: press Odd")
        assert picture_of(play.table()) == ["spin.gif"]
        assert "10 on odd" in text_of(play.table())
        await play.room.clock.advance(RESULT_SECONDS)
        assert picture_of(play.table()) == ["roulette.png"]


async def test_a_timer_edits_through_a_fresh_token_and_otherwise_through_the_channel():
    async with scripted() as play:
        await play("admin: /casino settings turn_seconds:300", "ann: /roulette bet amount:1 on:red")
        await play("wait 300")
        assert requests_to(play, "/channels/") == []
        for _ in range(TOKEN_SECONDS // 300):
            await play("ann: /roulette bet amount:1 on:red", "wait 300")
        assert requests_to(play, "/channels/") == ["PATCH"]
        assert "Result #3" in text_of(play.table())


async def test_a_token_that_discord_refuses_gives_way_to_the_channel():
    async with scripted() as play:
        await play("ann: /craps join")
        play.room.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
        await play("ann: press Pass")
        assert "10 on pass" in text_of(play.table())


async def test_a_picture_that_the_message_has_lost_is_sent_again():
    async with scripted() as play:
        await play("ann: /craps join")
        play.room.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
        await play("bob: press Join")
        assert ("bob" in text_of(play.table()), picture_of(play.table())) == (True, ["craps.png"])


async def test_typed_bets_are_merged_to_one_edit_a_second_and_the_last_state_shows():
    async with scripted() as play:
        await play("ann: /roulette join", "restart")
        requests_to(play, "/channels/")
        for _ in range(30):
            await play.room.member("ann").slash(play.room.channel, "roulette bet", amount="10", on="red")
            await play.room.clock.advance(0.1)
        assert requests_to(play, "/channels/") == ["PATCH"] * 3
        await play.room.clock.advance(1.1)
        assert "300 on red" in text_of(play.table())


async def test_many_busy_tables_share_twenty_updates_a_second():
    async with scripted() as play:
        channels = []
        for n in range(30):
            await play(f"channel c{n}", "ann: /craps join")
            channels.append(play.room.channel)
        await play("restart", "wait 5")
        for channel in channels:
            await play.room.member("ann").slash(channel, "craps bet", amount="1", on="pass")
        requests_to(play, "/channels/")
        await play.room.clock.advance(0.99)
        assert len(requests_to(play, "/channels/")) == 20
        await play.room.clock.advance(1)
        assert len(requests_to(play, "/channels/")) == 10


async def test_only_a_buried_card_moves_down_and_an_older_copy_works_until_the_spin():
    async with scripted() as play:
        await play("ann: /roulette join")
        old = play.table()
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=2)
        for _ in range(BURIED_BY):
            await play("wait 11")
            assert play.table().id == old.id
            await play.room.member("bob").send(play.room.channel, "chat")
        await play("wait 0")
        assert picture_of(play.messages()[-1]) == ["roulette.png"]
        await play.tap("ann", "Red", old)
        await play("next 2", "ann: press Spin")
        assert "moved on" in (await play.tap("ann", "Red", old)).response.content
        assert await play.chips("ann") == (990, 0)


async def test_there_is_one_card_through_results_restarts_and_deletion_and_it_stays_at_the_end():
    async with scripted() as play:
        await play("ann: /craps join", "ann: press Roll", "restart", "ann: press Field", "bob: /craps table")
        assert len(play.messages()) == 1
        play.room.env.backend.delete_message(play.room.channel.id, play.table().id)
        await play("ann: /craps undo")
        assert "1 active" in text_of(play.table())
        await play("ann: press Leave", "restart", "ann: press Join")
        ended, begun = play.messages()
        assert "The game is over" in text_of(ended)
        assert "Welcome" in text_of(begun)


async def test_a_released_table_message_becomes_the_card():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red")
        room = play.room
        old = await room.bot.get_partial_messageable(room.channel.id).send(
            embed=discord.Embed(title="Roulette")
        )
        room.env.backend.delete_message(room.channel.id, play.table().id)
        room.bot.cards.close()
        await room.bot.casino.notebook.swap_message(
            TableKey(room.server.guild.id, room.channel.id, "roulette"), old.id
        )
        await play("restart", "next 1", "ann: press Spin")
        assert (play.table().id, play.table().embeds) == (old.id, [])
        assert await play.chips("ann") == (1010, 0)


async def test_a_failed_edit_is_tried_again_but_a_forbidden_one_is_not():
    async with scripted() as play:
        await play("ann: /craps join", "restart")
        for status, tries in [(500, 2), (403, 1)]:
            play.room.env.inject_error("PATCH", "/channels/*", status=status)
            await play.room.member("ann").slash(play.room.channel, "craps bet", amount="1", on="pass")
            requests_to(play, "/channels/")
            await play.room.clock.advance(30)
            assert (len(requests_to(play, "/channels/")), len(play.room.witness.take()[1])) == (tries, 1)


async def test_the_player_whose_turn_begins_is_pinged_in_company_until_they_act():
    async with scripted() as play:

        def pinged():
            return [user.name for message in play.messages() for user in message.mentions]

        await play("ann: /roulette bet amount:1 on:red", "wait 60", "bob: press Join")
        assert pinged() == []
        await play("ann: press Red", "ann: press Spin")
        assert pinged() == ["bob"]
        await play("wait 60")
        assert pinged() == ["ann"]
        await play("ann: press Red")
        assert len(play.messages()) == 1
        await play("ann: press Spin", "restart")
        assert len(play.messages()) == 1


async def test_where_the_bot_may_not_attach_it_plays_on_in_text():
    async with scripted() as play:
        guild = play.room.server.guild
        no_files = {guild.me: discord.PermissionOverwrite(attach_files=False)}
        play.room.channel = guild.create_text_channel("plain", overwrites=no_files)
        result = await play("ann: /roulette join", "ann: press Red", "next 1", "ann: press Spin")
        assert ("1 red" in result.text, "won 10" in result.text) == (True, True)
        assert picture_of(play.table()) == []


async def test_a_bet_is_answered_before_anything_is_drawn(monkeypatch):
    async with scripted() as play:
        await play("ann: /roulette join")
        with monkeypatch.context() as patch:
            patch.setattr("bot.service.workers.worker.Worker.submit", None)
            assert (await play.tap("ann", "Red")).acknowledged
            typed = await play.room.member("ann").slash(
                play.room.channel, "roulette bet", amount="5", on="17"
            )
            assert "5** on **straight 17" in typed.response.content
            assert keys(typed.response) == []


async def test_a_result_that_a_restart_cut_off_still_shows():
    async with scripted() as play:
        await play("ann: /craps join", "next 2 2")
        await play.tap("ann", "Roll")
        await play("restart")
        assert "The point is **4**" in text_of(play.table())


async def test_a_tap_on_the_card_gives_the_next_hash():
    async with scripted() as play:
        await play("ann: /craps join", "ann: press Roll")
        whole = (await play("bob: press More")).text.split("`")[1]
        assert len(whole) == 64
        await play("ann: press Roll")
        assert whole in (await play("bob: press Check the last result")).text


async def test_no_message_is_left_replying_to_a_card_that_has_moved():
    async with scripted() as play:
        await play("ann: /roulette join", "ann: press 0–12", "bob: /roulette table")
        assert play.messages("ann") == []


async def test_a_press_on_a_private_message_is_never_answered_with_the_card():
    async with scripted() as play:
        await play("ann: /craps table", "ann: press Join")
        assert play.table().interaction_metadata is None


async def test_results_that_come_faster_than_the_card_are_all_told_and_the_last_stays_at_the_end():
    async with scripted() as play:
        await play("ann: /craps join", "next 2 2", "next 2 3")
        for command in ("craps roll", "craps roll"):
            await play.room.member("ann").slash(play.room.channel, command)
        await play("wait 0")
        assert ("2 + 2" in text_of(play.table()), "2 + 3" in text_of(play.table())) == (True, True)
        await play("ann: press Leave")
        [ended] = play.messages()
        assert ("2 + 3" in text_of(ended), picture_of(ended)) == (True, ["throw.gif"])


async def test_a_card_that_its_token_cannot_delete_is_deleted_through_the_channel():
    async with scripted() as play:
        await play("ann: /craps join")
        play.room.env.inject_error("DELETE", "/webhooks/*", status=401, code=50027)
        await play("ann: /craps table")
        assert len(play.messages()) == 1


async def test_the_newest_bets_stay_in_the_news_however_many_sit_down_after_them():
    async with scripted() as play:
        await play("ann: /roulette join mode:shared", "bob: /roulette bet amount:5 on:red")
        channel = play.room.channel
        await play.room.member("ann").slash(channel, "roulette bet", amount="77", on="17")
        for name in ("cat", "dan", "eve", "fay"):
            await play.room.member(name).slash(channel, "roulette join")
        await play("wait 2")
        assert "bets **77** on **straight 17**" in text_of(play.table())


async def test_slips_that_a_rush_leaves_behind_are_deleted_once_it_is_over(monkeypatch):
    async with scripted() as play:
        await play("ann: /roulette join", "ann: /roulette bet amount:5 on:red")
        with monkeypatch.context() as rush:
            rush.setattr(dispatcher, "BUSY_AT", 0)
            await play("ann: /roulette bet amount:5 on:odd")
        assert len(play.messages("ann")) == 2
        await play("wait 2")
        assert len(play.messages("ann")) == 1
