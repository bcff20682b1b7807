from tests.support.scripted import keys, scripted, text_of

EVERY_CARD = {"More", "Join", "Chip size", "Leave"}


def own_keys(play):
    return [label for label in keys(play.table()) if label not in EVERY_CARD]


async def test_only_what_is_legal_now_can_be_pressed_at_craps():
    async with scripted() as play:
        await play("ann: /craps join")
        assert own_keys(play) == ["Pass", "Don't pass", "Field", "Roll", "Numbers"]
        await play("ann: press Pass", "ann: press Field", "bob: press Join")
        assert own_keys(play) == ["Pass", "Don't pass", "Field", "Undo", "Roll", "Numbers", "Ready"]
        await play("next 2 2", "ann: press Roll")
        assert own_keys(play) == ["Come", "Field", "Max odds", "Roll", "Numbers", "Ready", "Rebet"]
        assert (await play("ann: press More", "ann: press Take down")).refused
        await play(
            "ann: press Come", "bob: press Ready", "next 3 3", "ann: press Roll", "ann: press Max odds"
        )
        assert await play.chips("ann") == (910, 100)
        assert "Max odds" not in keys(play.table())


async def test_a_rule_set_offers_only_its_own_bets():
    async with scripted() as play:
        await play("ann: /roulette join rules:classic")
        assert own_keys(play) == ["Even", "Odd", "Low", "High", "0–12", "13–24", "25–36"]
        await play("channel two", "ann: /craps join rules:crapless")
        assert own_keys(play) == ["Pass", "Field", "Roll", "Numbers"]


async def test_the_chip_size_is_each_players_own_is_remembered_and_rises_to_the_minimum():
    async with scripted() as play:
        await play("ann: /craps join", "ann: press Chip size")
        await play.pick("ann", play.messages("ann")[-1], "Chip size", "50")
        await play("restart", "ann: press Pass", "bob: press Pass", "admin: /casino settings min_bet:25")
        await play("channel two", "ann: /roulette join mode:shared", "ann: press Red", "bob: press Red")
        assert (await play.chips("ann"), await play.chips("bob")) == ((900, 100), (965, 35))


async def test_a_players_pages_and_typed_bets_share_one_private_slip():
    async with scripted() as play:
        await play("ann: /roulette join", "ann: press 13–24")
        [slip] = play.messages("ann")
        await play("ann: press 17", "ann: press Split 17-20", "ann: press Red")
        [same] = play.messages("ann")
        assert same.id == slip.id
        assert "Balance: **980**. You have 10 on split 17-20, 10 on red" in same.content
        await play("ann: /roulette bet amount:1 on:17")
        assert len(play.messages("ann")) == 1


async def test_a_page_that_is_open_takes_bets_after_a_result_and_after_a_restart():
    async with scripted() as play:
        await play("ann: /roulette join", "ann: press 0–12", "ann: press 0", "ann: press Straight 0")
        await play("next 0", "wait 60", "ann: press First four", "restart", "ann: press Trio 0-1-2")
        assert await play.chips("ann") == (1330, 20)


async def test_a_spin_from_a_page_closes_it():
    async with scripted() as play:
        await play("ann: /roulette join", "ann: press 0–12", "ann: press 5", "ann: press Street 4-6")
        await play("next 4", "ann: press Spin")
        [slip] = play.messages("ann")
        assert (keys(slip), "won 110" in slip.content) == ([], True)


async def test_a_box_numbers_page_presses_calls_and_takes_down():
    async with scripted() as play:
        await play("next 2 2", "ann: /craps roll", "ann: press Numbers", "ann: press 6", "ann: press Place")
        assert await play.chips("ann") == (988, 12)
        await play("ann: press Press by 12", "ann: press Off", "next 3 3", "ann: press Roll")
        assert await play.chips("ann") == (976, 24)
        assert keys(*play.messages("ann")) == []
        await play("ann: press Numbers", "ann: press 6", "ann: press On", "next 3 3", "ann: press Roll")
        await play("ann: press Numbers", "ann: press 6", "ann: press Down")
        assert await play.chips("ann") == (1028, 0)


async def test_with_several_bets_on_a_number_a_menu_says_which_to_change():
    async with scripted() as play:
        await play("ann: /craps bet amount:6 on:place 8, hard 8", "ann: press Numbers", "ann: press 8")
        await play("ann: pick Hard 8: down")
        assert "You have 6 on place 8." in play.messages("ann")[-1].content


async def test_in_a_crowd_a_tap_is_confirmed_in_private():
    async with scripted() as play:
        await play(*(f"{name}: /craps join" for name in "abcd"), "ann: press Field", "ann: press Field")
        [slip] = play.messages("ann")
        assert "You have 20 on field" in slip.content
        assert "💡" in slip.content


async def test_the_menu_doubles_a_players_bets():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red, 17", "ann: pick Double my bets")
        assert await play.chips("ann") == (960, 40)


async def test_a_pick_that_changes_nothing_still_resets_the_menu():
    async with scripted() as play:
        await play("ann: /craps join")
        assert "Welcome" in (await play("ann: pick Hops…")).text


async def test_a_second_click_on_one_roll_button_throws_nothing():
    async with scripted() as play:
        await play("ann: /craps join")
        await play.tap("ann", "Roll")
        second = await play.tap("ann", "Roll")
        assert (second.ephemeral, "moved on" in second.response.content) == (True, True)


async def test_the_form_takes_picked_and_typed_bets_even_after_a_restart():
    async with scripted() as play:
        await play("ann: /roulette join")
        ann, first, second = (
            play.room.member("ann"),
            await play.pick("ann", play.table(), "More bets", "other:"),
            await play.pick("ann", play.table(), "More bets", "other:"),
        )
        await play("restart")
        await ann.submit_modal(first, {"on1": ["straight 0", "straight 17"], "on": "17/20"})
        await ann.submit_modal(second, {"amount": "9", "on": "voisins"})
        assert await play.chips("ann") == (961, 39)


async def test_a_suggestion_is_a_button_that_mends_just_what_was_wrong():
    async with scripted() as play:
        await play("next 2 2", "ann: /craps roll")
        for step, label, staked in [
            ("ann: /craps bet amount:10 on:field, pass", "Bet 10 each on field, come (20 in all)", 20),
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
        assert ("Spin" in text, "come-out" in text, len(text) < 1400) == (True, True, True)
        assert "/help game:blackjack" in text
        assert "Come nearer to 21" in (await play("ann: /help game:blackjack")).text
        await play("ann: /help", "ann: press Play craps")
        assert "Welcome" in text_of(play.table())


async def test_refusals_of_taps_do_not_pile_up():
    async with scripted() as play:
        await play("ann: /roulette join")
        for _ in range(3):
            await play.tap("cat", "Leave")
        assert len(play.messages("cat")) == 1


async def test_the_chip_size_stops_at_the_table_maximum():
    async with scripted() as play:
        await play("admin: /casino settings max_bet:5", "ann: /craps join", "ann: press Pass")
        assert await play.chips("ann") == (995, 5)
