"""A refusal takes the place of its player's slip, and goes when the table moves on."""

import pytest

from tests.support.scripted import keys, scripted, text_of


def private(play, name):
    return [text_of(message) for message in play.messages(name)]


@pytest.mark.parametrize(
    "refused", ["/roulette bet amount:5 on:red", "press Red", "/roulette spin", "/bet what:gibberish"]
)
async def test_a_refusal_replaces_the_slip_and_goes_with_the_turn(refused):
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "bob: /roulette join")
        await play(f"bob: {refused}")
        said = (await play(f"bob: {refused}")).said[0].text.splitlines()[0]
        assert len(private(play, "bob")) == 1
        after = await play("next 1", "ann: /roulette spin")
        assert said not in after.text
        assert [text.splitlines()[0] for text in private(play, "bob")] == ["Balance: **1,000**."]


async def test_a_refusal_of_someone_with_no_seat_goes_with_the_next_result():
    async with scripted() as play:
        assert (await play("ann: /craps join", "bob: /craps roll")).refused
        await play("ann: /craps bet amount:5 on:field")
        assert len(private(play, "bob")) == 1
        await play("next 1 1", "ann: /craps roll")
        assert private(play, "bob") == []


@pytest.mark.parametrize("frees_the_dice", ["bob: /craps ready", "wait 10"])
async def test_the_dice_wait_is_not_told_once_it_is_over(frees_the_dice):
    async with scripted() as play:
        await play("ann: /craps join", "bob: /craps join", "next 3 3", "ann: /craps roll", "ann: /craps roll")
        assert "The dice wait" in private(play, "ann")[0]
        await play(frees_the_dice)
        assert "The dice wait" not in "".join(private(play, "ann"))


async def test_a_refusal_at_one_game_outlasts_a_result_at_another():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red", "bob: /craps join", "bob: /bet what:5 on feild")
        await play("next 1", "ann: /roulette spin")
        assert not (await play("bob: press Bet 5 on field")).refused


async def test_a_refusal_at_slots_goes_with_the_next_spin():
    async with scripted() as play:
        await play("ann: /slots spin amount:5000")
        await play("ann: /bet what:6000 on slots")
        assert len(private(play, "ann")) == 1
        await play("ann: /slots spin amount:5")
        assert private(play, "ann") == []


@pytest.mark.parametrize(
    ("asked", "label"),
    [
        ("admin: /casino reset", "Reset everyone"),
        ("admin: say casino reset", "Reset everyone"),
        ("admin: /casino season", "Start new season"),
        ("admin: say exclude 2d", "Shut me out"),
        ("admin: say privacy", "Erase my data"),
        ("admin: say casino api", "Make a key"),
    ],
)
async def test_a_confirmation_that_has_been_used_loses_its_button(asked, label):
    async with scripted() as play:
        assert not (await play("admin: /daily", asked, f"admin: press {label}")).refused
        shown = [*play.messages(), *play.messages("admin")]
        assert not any(label in keys(message) or "lapses" in message.content for message in shown)


async def test_a_question_stays_open_when_the_wrong_person_presses():
    async with scripted() as play:
        assert (await play("admin: say casino reset", "bob: press Reset everyone")).refused
        assert not (await play("admin: press Reset everyone")).refused


@pytest.mark.parametrize("claim", ["press Claim daily", "/daily"])
async def test_a_refusal_for_want_of_chips_goes_with_the_daily(claim):
    async with scripted() as play:
        await play("admin: /casino set player:@ann amount:0", "ann: /roulette bet amount:5 on:red")
        await play(f"ann: {claim}")
        assert await play.chips("ann") == (250, 0)
        assert "You have 0" not in "".join(private(play, "ann"))


async def test_no_table_is_not_told_once_there_is_one():
    async with scripted() as play:
        assert (await play("ann: /blackjack hit")).refused
        await play("bob: /blackjack join")
        assert private(play, "ann") == []
