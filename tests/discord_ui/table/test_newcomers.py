"""Newcomers who do only what their tips say play whole games, and are never refused."""

import random
import re

import pytest

from tests.support.scripted import keys, scripted, text_of

NAMES = ("ann", "bob")


def tip_of(play, name):
    """The tip that a player can read now: on their slip, or else on the card."""
    own = [line for slip in play.messages(name) for line in slip.content.splitlines()]
    named = [line for line in text_of(play.table()).splitlines() if f"💡 **{name}**: " in line]
    return next((line.split(f"**{name}**: ")[-1] for line in [*own, *named] if "💡" in line), "")


def taps_in(tip):
    """The buttons to press for the first thing that a tip suggests."""
    if path := re.search(r"\*\*Numbers\*\*, (\d+), \*\*(\w+)\*\*", tip):
        return ["Numbers", *path.groups()]
    if "**0–12**" in tip:
        return ["0–12", "7", "Straight 7"]
    return re.findall(r"\*\*(.+?)\*\*", tip)[:1]


def results(play):
    return max(map(int, re.findall(r"Result #(\d+)", text_of(play.table()))), default=0)


async def follow_tips(play, game, queue, until):
    """Return what was pressed. Nobody waits for a timer, so the tips alone must move the game on."""
    chance, pressed, seen = random.Random(1), [], 0
    await play(*(f"{name}: /{game} join" for name in NAMES), *(queue(chance) for _ in range(until * 3)))
    while (seen := max(seen, results(play))) < until:
        choices = [(name, taps) for name in NAMES if (taps := taps_in(tip_of(play, name)))]
        assert choices, f"Nobody is told what to do after {pressed}"
        name, taps = chance.choice(choices)
        answer = await play(*(f"{name}: press {label}" for label in taps))
        assert not answer.refused, (taps, answer.text)
        pressed += taps
        assert len(pressed) < 20 * until, pressed
    return pressed


async def test_two_newcomers_play_whole_hands_of_craps():
    throws = iter([(3, 3), (4, 5), (2, 2), (3, 3), (5, 6), (4, 4), (3, 4), (2, 3), (1, 2), (6, 1)] * 9)
    async with scripted() as play:
        pressed = await follow_tips(play, "craps", lambda _: "next {} {}".format(*next(throws)), until=12)
    assert {"Pass", "Roll", "Ready", "Max odds", "Come", "Place"} <= set(pressed)


async def test_two_newcomers_play_rounds_of_blackjack():
    def cards(chance):
        return "next cards " + " ".join(chance.choices(["A", "A", "4", "6", "9", "K"], k=8))

    async with scripted() as play:
        pressed = await follow_tips(play, "blackjack", cards, until=4)
    assert {"Bet", "Deal", "Hit"} <= set(pressed)


async def test_two_newcomers_take_turns_at_roulette():
    async with scripted() as play:
        pressed = await follow_tips(play, "roulette", lambda chance: f"next {chance.randrange(37)}", until=6)
    assert {"Red", "Spin", "Straight 7", "Rebet"} <= set(pressed)


async def test_the_opener_keeps_their_tip_when_a_second_player_joins():
    async with scripted() as play:
        await play("ann: /craps join", "bob: /craps join")
        assert "Tap **Pass**" in tip_of(play, "ann")
        await play("ann: press Pass")
        assert "💡" not in text_of(play.table())


@pytest.mark.parametrize("frees_the_dice", ["bob: press Ready", "bob: /craps leave", "wait 10"])
async def test_the_shooter_is_told_to_roll_only_once_the_dice_are_free(frees_the_dice):
    async with scripted() as play:
        await play("ann: /craps join", "bob: /craps join", "ann: press Pass", "next 3 3", "ann: press Roll")
        assert "**Roll**" not in tip_of(play, "ann")
        assert "The dice wait for **bob**" in text_of(play.table())
        await play(frees_the_dice)
        assert "**Roll**" in tip_of(play, "ann") + text_of(play.table())
        assert "The dice wait" not in text_of(play.table())


@pytest.mark.parametrize("game", ["roulette", "craps", "blackjack"])
async def test_no_bet_is_suggested_to_a_player_who_has_less_than_their_chip_size(game):
    async with scripted() as play:
        await play(f"ann: /{game} join buy_in:9")
        assert taps_in(text_of(play.table()).partition("💡")[2]) == ["Chip size"]


async def test_the_craps_card_has_only_the_buttons_of_the_moment():
    seat = ["Join", "Chip size", "Leave", "More"]
    async with scripted() as play:
        await play("ann: /craps join")
        assert keys(play.table()) == ["Pass", "Don't pass", "Field", "Roll", "Numbers", *seat]
        await play("ann: press Pass", "next 3 3", "ann: press Roll", "bob: /craps join", "bob: press Field")
        assert keys(play.table()) == ["Come", "Field", "Max odds", "Undo", "Roll", "Numbers", "Ready", *seat]
        assert "hash" not in text_of(play.table())
        await play("bob: press More", "bob: press Take down")
        assert await play.chips("bob") == (1000, 0)


async def test_a_tip_on_the_card_is_named_once_anyone_else_has_sat_there():
    async with scripted() as play:
        await play("ann: /roulette bet amount:all on:17", "bob: /roulette join", "next 1", "ann: press Spin")
        assert "💡 **bob**: " in text_of(play.table())


@pytest.mark.parametrize("refused", ["/slots spin amount:5000", "/bet what:gibberish"])
async def test_a_tip_moves_to_the_card_when_another_refusal_takes_its_slip(refused):
    async with scripted() as play:
        assert (await play("ann: /craps join", "bob: /craps join", f"bob: {refused}")).refused
        assert "Tap **Pass**" in tip_of(play, "bob")
