import pytest

from tests.support.scripted import keys, scripted


async def test_a_mention_and_the_bet_command_take_the_same_talk():
    async with scripted() as play:
        await play("ann: say give me ten on black", "ann: /bet what:odd 5", "ann: say bet 1 on 3")
        await play("ann: say roulette 4 on 9", "ann: /roulette double")
        assert await play.chips("ann") == (960, 40)


async def test_each_game_gets_a_button():
    async with scripted() as play:
        assert (await play("ann: /bet what:six on the nine")).refused
        assert keys(play.messages("ann")[-1]) == ["Roulette: 6 on straight 9", "Craps: 6 on place 9"]
        await play("ann: press Craps: 6 on place 9")
        assert await play.chips("ann") == (994, 6)
        assert await play.turn("craps") == "ann"


async def test_a_suggestion_mends_the_whole_line_and_is_only_for_its_speaker():
    async with scripted() as play:
        assert keys(await play.mention("ann", "5 on pas and 2 on yo")) == [
            "Craps: 5 on pass; 2 on yo (7 in all)"
        ]
        assert (await play("bob: press Craps: 5 on pass; 2 on yo (7 in all)")).refused
        await play("ann: press Craps: 5 on pass; 2 on yo (7 in all)")
        assert await play.chips("ann") == (993, 7)


async def test_a_tables_refusal_has_its_suggestion_too():
    async with scripted() as play:
        await play("next 2 2", "ann: say roll", "ann: /bet what:10 on the line")
        await play("ann: press Bet 10 on come")
        assert await play.chips("ann") == (990, 10)


async def test_a_suggestion_does_not_outlive_its_round():
    async with scripted() as play:
        await play("ann: say 5 on red", "ann: /bet what:5 on 3rd")
        await play("next 1", "ann: say spin")
        assert (await play("ann: press Bet 5 on dozen 3")).refused
        assert await play.chips("ann") == (1005, 0)


async def test_the_chips_name_may_follow_an_amount_after_a_mention():
    async with scripted() as play:
        await play("admin: /casino settings chip_name:gold coins", "bob: /balance")
        await play("ann: say roulette bet 50 gold coins red", "ann: say give bob 1 gold coin")
        await play("admin: /casino give player:@bob amount:9 gold coins")
        assert (await play.chips("ann"), await play.chips("bob")) == ((949, 50), (1010, 0))


async def test_a_number_in_words_is_one_amount_after_a_mention():
    async with scripted() as play:
        await play("ann: say roulette bet twenty five red")
        assert await play.chips("ann") == (975, 25)


async def test_another_games_button_names_it_and_its_amount_after_the_near_miss():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", "next 3 3", "ann: /craps roll")
        assert "Did you mean `odds`? You are playing craps" in (await play("ann: /bet what:max odd")).text
        assert keys(play.messages("ann")[-1]) == ["Craps: 50 on pass odds", "Roulette: 990 on odd"]
        await play("admin: /casino give player:@ann amount:500", "ann: press Roulette: 990 on odd")
        assert await play.chips("ann") == (500, 1000)


async def test_an_entrant_who_has_gone_bust_stakes_no_wallet_at_another_game():
    async with scripted() as play:
        await play("admin: /tournament create game:craps rounds:5")
        await play(
            *(f"{name}: /tournament join" for name in ("ann", "bob", "cat")), "admin: /tournament start"
        )
        await play("ann: say all on the field", "bob: say ready", "cat: say ready")
        await play("next 3 4", "ann: say roll")
        assert (await play("ann: say max odd")).refused
        assert await play.chips("ann") == (1000, 0)


@pytest.mark.parametrize("meanwhile", [[], ["ann: /roulette join"]])
async def test_an_entrant_is_heard_at_the_tournaments_game_while_their_wallet_is_guarded(meanwhile):
    async with scripted() as play:
        await play("admin: /tournament create game:craps rounds:5")
        await play("ann: /tournament join", "bob: /tournament join", "admin: /tournament start", *meanwhile)
        await play("ann: say all on the field", "bob: say 5 on the field; ready", "next 3 4", "ann: say roll")
        for line in ("max odd", "20 odd", "12 on 6"):
            assert (await play(f"ann: say {line}")).refused
        assert await play.chips("ann") == (1000, 0)
        await play("wait 300", "ann: say 20 odd")
        assert await play.chips("ann") == (980, 20)


async def test_a_player_who_has_idled_at_a_table_that_goes_on_is_still_heard_there():
    async with scripted() as play:
        await play("ann: /craps join", "wait 200", "bob: /craps join", "wait 150")
        assert "You are playing craps" in (await play("ann: say 20 odd")).text
        assert await play.chips("ann") == (1000, 0)


async def test_a_slip_after_the_table_has_ended_stakes_no_whole_wallet_at_another_game():
    async with scripted() as play:
        await play("ann: say 10 on pass", "next 3 3", "ann: say roll", "next 3 4", "wait 600")
        assert "could be for craps or roulette" in (await play("ann: say max odd")).text
        await play("ann: say half on red")
        assert await play.chips("ann") == (495, 495)


async def test_the_rules_card_gives_both_prices_of_a_finale_in_chips():
    async with scripted() as play:
        assert (
            "`finale 7`, $3 or $4"
            in (await play("admin: /casino settings chip_name:$", "ann: /roulette rules")).text
        )
