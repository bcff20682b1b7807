import pytest

from tests.support.scripted import keys, scripted, text_of

OTHERS = ["Join", "Chip size", "Other bet", "Leave"]


async def test_only_what_is_legal_now_can_be_pressed_at_craps():
    async with scripted() as play:
        await play("ann: /craps join")
        assert keys(play.table()) == ["Pass", "Don't pass", "Field", "Roll", *OTHERS]
        await play("ann: press Pass", "ann: press Field", "bob: press Join")
        assert keys(play.table()) == [
            "Pass",
            "Don't pass",
            "Field",
            "Undo",
            "Take down",
            "Ready",
            "Roll",
            *OTHERS,
        ]
        await play("next 2 2", "ann: press Roll")
        assert keys(play.table()) == ["Come", "Field", "Max odds", "Rebet", "Ready", "Roll", *OTHERS]
        assert (await play("ann: press Take down")).refused
        await play(
            "ann: press Come", "bob: press Ready", "next 3 3", "ann: press Roll", "ann: press Max odds"
        )
        assert await play.chips("ann") == (910, 100)
        assert "Max odds" not in keys(play.table())


async def test_a_rule_set_offers_only_its_own_bets():
    async with scripted() as play:
        await play("ann: /roulette join rules:classic")
        assert keys(play.table()) == ["Even", "Odd", "Low", "High", *OTHERS]
        await play("channel two", "ann: /craps join rules:crapless")
        assert keys(play.table()) == ["Pass", "Field", "Roll", *OTHERS]


async def test_the_chip_size_is_each_players_own_is_remembered_and_rises_to_the_minimum():
    async with scripted() as play:
        await play("ann: /craps join", "ann: press Chip size")
        await play.pick("ann", play.messages("ann")[-1], "Chip size", "50")
        await play("restart", "ann: press Pass", "bob: press Pass", "admin: /casino settings min_bet:25")
        await play("channel two", "ann: /roulette join mode:shared", "ann: press Red", "bob: press Red")
        assert (await play.chips("ann"), await play.chips("bob")) == ((900, 100), (965, 35))


async def test_taps_edit_one_private_slip_in_place():
    async with scripted() as play:
        await play("ann: /roulette join")
        await play.tap("ann", "Red")
        [slip] = play.messages("ann")
        await play.tap("ann", "Odd")
        await play.tap("ann", "Red", slip)
        await play.tap("ann", "High")
        [same] = play.messages("ann")
        assert (same.id, len(play.messages())) == (slip.id, 1)
        assert "Balance: **960**. Seat 1 has 20 on red, 10 on odd, 10 on high" in same.content
        await play("ann: /roulette bet amount:1 on:17")
        assert len(play.messages("ann")) == 1


async def test_a_slip_that_cannot_be_edited_is_sent_afresh():
    async with scripted() as play:
        await play("ann: /craps join")
        await play.tap("ann", "Pass")
        play.room.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008)
        assert "20 on pass" in (await play.tap("ann", "Pass")).followups[0].content


async def test_a_second_click_on_one_roll_button_throws_nothing():
    async with scripted() as play:
        await play("ann: /craps join")
        await play.tap("ann", "Roll")
        second = await play.tap("ann", "Roll")
        assert (second.ephemeral, "moved on" in second.response.content) == (True, True)


@pytest.mark.parametrize(
    "opening",
    [
        ["ann: /roulette join"],
        ["ann: /roulette join rules:american"],
        ["ann: /craps join"],
        ["ann: /craps join rules:crapless", "next 2 2", "ann: press Roll"],
    ],
)
async def test_every_bet_on_the_menu_is_taken(opening):
    async with scripted() as play:
        await play(*opening)
        [menu] = play.table().components[2].children
        for option in menu.options:
            await play.pick("ann", play.table(), "More bets", option.value)
            assert f"on **{option.value}**" in play.messages("ann")[-1].content
        assert not play.room.witness.refused


async def test_the_form_takes_picked_and_typed_bets_even_after_a_restart():
    async with scripted() as play:
        await play("ann: /roulette join")
        ann, first, second = (
            play.room.member("ann"),
            await play.tap("ann", "Other bet"),
            await play.tap("ann", "Other bet"),
        )
        await play("restart")
        await ann.submit_modal(first, {"on1": ["straight 0", "straight 17"], "on": "17/20"})
        await ann.submit_modal(second, {"amount": "9", "on": "voisins"})
        assert await play.chips("ann") == (961, 39)


async def test_a_suggestion_is_a_button_that_mends_just_what_was_wrong():
    async with scripted() as play:
        await play("next 2 2", "ann: /craps roll")
        for step, label, staked in [
            ("ann: /craps bet amount:10 on:field, pass", "Bet 10 on field, come", 20),
            ("ann: /craps bet amount:30 on:inside", "Bet 44 on inside", 64),
            ("ann: /craps take-down on:feild", "Try field", 54),
            ("ann: /roulette bet amount:5 on:0-3", "Bet 5 on first four", 59),
        ]:
            assert (await play(step)).refused
            await play("restart", f"ann: press {label}")
            assert await play.chips("ann") == (1000 - staked, staked)


async def test_a_public_suggestion_is_refused_to_bystanders():
    async with scripted() as play:
        await play.mention("admin", "casino payout roulette stright 99")
        assert "for whoever typed" in (await play("ann: press Try straight")).text
        assert "99:1" in (await play("admin: press Try straight")).text


async def test_help_teaches_each_game_and_opens_its_table():
    async with scripted() as play:
        text = (await play("ann: /help")).text
        assert ("Spin" in text, "come-out" in text, len(text) < 1000) == (True, True, True)
        await play("ann: press Play craps")
        assert "Welcome" in text_of(play.table())


async def test_refusals_of_taps_do_not_pile_up():
    async with scripted() as play:
        await play("ann: /roulette join")
        for _ in range(3):
            await play.tap("cat", "Leave")
        assert len(play.messages("cat")) == 1


async def test_a_tap_on_a_table_that_has_moved_is_confirmed_beneath_it():
    async with scripted() as play:
        await play("ann: /roulette join", "ann: press Red", "bob: /roulette table")
        await play.tap("ann", "Odd", play.messages("ann")[-1])
        await play.tap("ann", "High")
        [slip] = play.messages("ann")
        assert slip.id > play.table().id


async def test_the_chip_size_stops_at_the_table_maximum():
    async with scripted() as play:
        await play("admin: /casino settings max_bet:5", "ann: /craps join", "ann: press Pass")
        assert await play.chips("ann") == (995, 5)
