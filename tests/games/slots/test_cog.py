"""/slots and its buttons, on simcord."""

import discord
import pytest

from bot.discord_ui.table.painter import Painter
from bot.service.tables.fairness import hash_of
from tests.discord_ui.test_dispatcher import slow_down_the_next_commit
from tests.support.scripted import keys, scripted, text_of
from tests.support.seeds import stored_seeds

A_LOSS, A_WIN = "next reels bar bar plum", "next reels cherry bell cherry"


async def test_spin_again_updates_the_one_message_even_after_a_restart():
    async with scripted() as play:
        await play(A_LOSS, "ann: /slots spin amount:100")
        [first] = play.messages()
        assert keys(first) == ["Spin again", "Spin 50", "Spin 200", "Verify"]
        await play(A_LOSS, "ann: press Spin again", "restart", A_WIN, "ann: press Spin 200")
        [last] = play.messages()
        assert last.id == first.id
        assert "**ann** wins **200 chips** on 200, at 1:1" in text_of(last)
        assert [picture.description for picture in last.attachments] == [
            "The reels stop on cherry, bell, cherry. Two cherries pay 1:1: a win of 200 on a stake of 200."
        ]
        assert play.messages("ann") == []
        assert await play.chips("ann") == (1000, 0)


async def test_a_double_tap_spins_once():
    async with scripted() as play:
        await play(A_LOSS, "ann: /slots spin amount:100", A_LOSS, A_LOSS)
        stored = play.room.env.backend.messages[play.room.channel.id][play.messages()[0].id]
        buttons = stored.components
        await play("ann: press Spin again")
        # The second tap leaves the phone before the first one's edit arrives.
        stored.components = buttons
        await play("ann: press Spin again")
        [refusal] = play.messages("ann")
        assert "did nothing" in refusal.content
        assert await play.chips("ann") == (800, 0)
        await play("ann: press Spin again")
        assert await play.chips("ann") == (700, 0)


async def test_another_members_tap_stakes_nothing_and_gives_them_their_own_machine():
    async with scripted() as play:
        await play(A_LOSS, "ann: /slots spin amount:500")
        before = text_of(*play.messages())
        await play("bob: press Spin again")
        assert await play.chips("bob") == (1000, 0)
        await play(A_WIN, "bob: press Spin 10")
        assert "**bob** wins" in text_of(*play.messages("bob"))
        assert text_of(*play.messages()) == before
        assert await play.chips("ann") == (500, 0)


async def test_a_first_spin_can_be_proved_and_its_seed_is_in_no_message_or_log_before(caplog):
    caplog.set_level("INFO")
    async with scripted() as play:
        shown = await play("ann: /help", "ann: press Play slots")
        [seed] = stored_seeds(play.room.database, "machines")
        assert hash_of(seed) in shown.text
        assert hash_of(seed) in (await play("ann: /slots machine")).text
        assert seed not in f"{play.room.env.backend.transcript}{caplog.text}"
        assert "provably fair" in (await play("ann: /slots spin amount:1")).text
        proof = (await play("bob: press Verify")).text
        assert seed in proof
        assert "That matches" in proof


async def test_a_player_who_is_out_of_chips_is_offered_the_daily():
    async with scripted() as play:
        await play("admin: /casino set player:@ann amount:100", A_LOSS, "ann: /slots spin amount:all")
        assert keys(play.messages()[-1]) == ["Spin again", "Verify", "Claim daily"]
        [refusal] = (await play("ann: press Spin again")).said
        assert (refusal.private, refusal.buttons) == (True, ("Claim daily",))
        await play("ann: press Claim daily", A_WIN, "ann: press Spin again")
        assert await play.chips("ann") == (350, 0)


async def test_a_mention_spins_and_its_machine_updates_in_place():
    async with scripted() as play:
        await play(A_WIN)
        machine = await play.mention("ann", "slots spin 25 chips")
        await play(A_WIN, "ann: press Spin again")
        assert play.room.channel.last_message.id == machine.id
        assert await play.chips("ann") == (1050, 0)


async def test_a_slow_spin_still_updates_in_place(monkeypatch):
    async with scripted() as play:
        await play(A_LOSS, "ann: /slots spin amount:10", A_WIN)
        slow_down_the_next_commit(play, monkeypatch)
        await play("ann: press Spin again")
        assert "wins" in text_of(*play.messages())


@pytest.mark.parametrize("trouble", ["may not attach", "upload refused", "not drawn"])
async def test_a_result_is_told_without_its_picture(trouble, monkeypatch):
    async def too_slow(*_):
        raise TimeoutError

    async with scripted() as play:
        guild = play.room.server.guild
        if trouble == "may not attach":
            no_files = {guild.me: discord.PermissionOverwrite(attach_files=False)}
            play.room.channel = guild.create_text_channel("plain", overwrites=no_files)
        await play(A_LOSS, "ann: /slots spin amount:10", A_WIN)
        if trouble == "upload refused":
            play.room.env.inject_error("POST", "/interactions/*", status=400, code=400001)
        if trouble == "not drawn":
            monkeypatch.setattr(Painter, "_draw", too_slow)
        await play("ann: press Spin again")
        [machine] = play.messages()
        assert "Cherry, bell, cherry" in text_of(machine)
        assert machine.attachments == []


async def test_a_result_whose_interaction_has_lapsed_is_posted_in_the_channel():
    async with scripted() as play:
        await play(A_WIN)
        play.room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
        await play.room.member("ann").slash(play.room.channel, "slots spin", amount="10")
        await play.room.clock.advance(1)
        assert "not delivered" in play.room.witness.take()[1][0]
        assert "wins" in text_of(*play.messages())


async def test_a_changed_payout_reaches_the_rules_the_odds_the_simulator_and_the_next_spin():
    async with scripted() as play:
        assert "**3.00%** (3/100)" in (await play("ann: /slots odds")).text
        assert "**8.00%**" in (await play("admin: /casino payout game:slots bet:three sevens pays:100")).text
        assert "**100:1** three sevens, 1 spin in 8,000" in (await play("ann: /slots rules")).text
        assert "exact **8.00%**" in (await play("ann: /slots simulate rounds:1000")).text
        await play("next reels seven seven seven", "ann: /slots spin amount:2")
        assert "You won on slots (result #1): **+200**" in (await play("ann: /history")).text


async def test_an_empty_leaderboard_sends_nobody_to_join_a_machine():
    async with scripted() as play:
        text = (await play("ann: /leaderboard")).text
        assert "/roulette join" in text
        assert "/slots join" not in text


async def test_autocomplete_offers_what_was_typed_and_then_what_can_be_staked():
    async with scripted() as play:
        offered = await play.room.member("ann").autocomplete(play.room.channel, "slots spin", "amount", "2")
        assert [choice["value"] for choice in offered] == ["2", "25", "250"]
        offered = await play.room.member("ann").autocomplete(play.room.channel, "slots spin", "amount", "50")
        assert [choice["value"] for choice in offered] == ["50", "500"]


async def test_the_proof_of_a_first_spin_says_that_no_hash_was_shown():
    async with scripted() as play:
        text = (await play("ann: /slots spin amount:1", "ann: press Verify")).text
        assert "unproven: it was the machine's first spin, so no hash was shown before it" in text


@pytest.mark.parametrize(
    ("said", "stake"),
    [("10 on slots", 10), ("5 on slot", 5), ("put ten on the Slots", 10), ("slots: half", 500)],
)
async def test_table_talk_that_names_slots_spins_even_from_a_seat_at_another_game(said, stake):
    async with scripted() as play:
        await play("ann: /craps join", "next reels bar bell plum", f"ann: /bet what:{said}")
        assert await play.chips("ann") == (1000 - stake, 0)


@pytest.mark.parametrize("said", ["slots", "10 on slots, 5 on red", "10 on slots; 20 on slots"])
async def test_table_talk_that_says_more_or_less_than_one_spin_stakes_nothing(said):
    async with scripted() as play:
        assert (await play(f"ann: /bet what:{said}")).refused
        assert await play.chips("ann") == (1000, 0)
