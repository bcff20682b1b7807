import pytest

from bot.core.actions import Join, Leave, PlaceBets
from bot.features.admin.commands import ChangeSettings
from bot.features.economy.commands import Give
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.table import Join as JoinCraps
from bot.service.commands import Play, Say
from bot.service.requests import Member
from bot.store.records import TableKey


async def game_of(host, text, **who):
    return (await host.submit(Say(text), **who)).value.key.game


def sayings(refusal):
    return [saying.text for saying in refusal.facts["sayings"]]


async def set_the_point(host, buy_in=None):
    await host.submit(Play("craps", Join(buy_in)))
    await host.submit(Say("10 on pass"))
    await throw(host, 3, 3)


async def throw(host, *dice):
    host.results.queue(TableKey(1, 1, "craps"), Throw(*dice))
    await host.submit(Say("roll"))


async def test_words_of_one_game_go_to_it_from_a_player_who_is_at_no_table(host):
    await host.submit(Play("roulette", Join()), user=2)
    assert await game_of(host, "5 on the field") == "craps"


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("max odd", ["craps: 50 on pass odds", "roulette: 990 on odd"]),
        ("20 odd", ["craps: 20 on odds", "roulette: 20 on odd"]),
        ("10 on 8/9 and red", ["roulette: 10 on split 8-9, red"]),
        ("half on bj", ["blackjack: 495 on blackjack"]),
    ],
)
async def test_words_of_another_game_stake_nothing_and_are_offered_after_the_near_miss(host, text, offered):
    await set_the_point(host, buy_in="100")
    assert sayings(await host.submit(Say(text))) == offered
    assert await host.chips() == (990, 10)


@pytest.mark.parametrize(
    ("text", "game"), [("50 on blackjack", "blackjack"), ("roulette: 20 on odd", "roulette")]
)
async def test_naming_another_game_needs_no_button(host, text, game):
    await host.submit(Play("craps", Join()))
    assert await game_of(host, text) == game


async def test_a_bet_with_a_games_name_in_it_does_not_name_that_game(host):
    await host.submit(Play("roulette", Join()))
    assert (await host.submit(Say("5 on any craps"))).code == "talk_other_game"


async def test_a_player_at_two_tables_is_heard_at_both_and_asked_about_a_slip_between_them(host):
    await set_the_point(host)
    await host.submit(Play("roulette", Join()))
    assert await game_of(host, "5 on black") == "roulette"
    assert await game_of(host, "5 on the field") == "craps"
    assert sayings(await host.submit(Say("20 odd"))) == ["craps: 20 on odds", "roulette: 20 on odd"]
    assert (await host.submit(Say("20 on bj"))).code == "talk_other_game"


@pytest.mark.parametrize("has_company", [False, True])
async def test_a_spent_buy_in_does_not_open_the_wallet_at_another_game(host, has_company):
    await host.submit(Play("craps", Join("10")))
    if has_company:
        await host.submit(Play("craps", JoinCraps(shoot=False)), user=2)
    await host.submit(Say("10 on the field"))
    await throw(host, 3, 4)
    assert (await host.submit(Say("max odd"))).code == "talk_other_game_or_slip"
    assert await host.chips() == (990, 0)


async def test_a_buy_in_that_was_left_holds_nobody_to_its_game(host):
    await host.submit(Play("craps", Join("10")))
    await host.submit(Play("craps", Leave()))
    assert await game_of(host, "5 on red") == "roulette"


async def test_words_of_two_games_go_to_the_active_seat_or_else_the_open_table(host):
    await host.submit(Play("craps", Join()), user=2)
    assert await game_of(host, "6 on 8", user=3) == "craps"
    await host.submit(Play("roulette", Join()))
    assert await game_of(host, "6 on 8") == "roulette"
    assert (await host.submit(Say("6 on 8"), user=4)).code == "which_game"


async def test_a_seat_that_was_left_does_not_count(host):
    for game, user in [("craps", 1), ("craps", 2), ("roulette", 1)]:
        await host.submit(Play(game, Join()), user=user)
    await host.submit(Play("craps", Leave()))
    assert await game_of(host, "6 on 8") == "roulette"


async def test_odds_with_nothing_to_back_do_not_become_a_bet_on_odd(host):
    await host.submit(Play("craps", Join()))
    assert (await host.submit(Say("5 on odds"))).code == "craps.nothing_to_back"


@pytest.mark.parametrize("text", ["craps: 6 on 8", "Craps 6 on 8", "6 on 8 at craps", "craps check 6"])
async def test_a_line_may_name_its_game(host, text):
    await host.submit(Play("roulette", Join()))
    assert await game_of(host, text) == "craps"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("6 on 8", "which_game"),
        ("5 on red and 5k on black", "too_few_chips"),
        ("5 on red and 5 on pass", "talk_mixes_games"),
        ("same bet", "talk_needs_table"),
        ("how are you", "not_table_talk"),
        ("5 on " * 1_000, "talk_too_long"),
    ],
)
async def test_a_refused_line_opens_no_table_and_moves_no_chips(host, text, code):
    assert (await host.submit(Say(text))).code == code
    assert await host.chips() == (1000, 0)
    for game in host.casino.games:
        assert (await host.casino.table(TableKey(1, 1, game))).table_id is None


@pytest.mark.parametrize(
    ("game", "code", "sayings"),
    [("craps", "talk_unknown_bet", []), ("roulette", "bet_misspelt", ["roulette: 20 on black"])],
)
async def test_a_near_miss_is_matched_only_to_the_players_own_game(host, game, code, sayings):
    await host.submit(Play(game, Join()))
    refusal = await host.submit(Say("20 on the back"))
    assert refusal.code == code
    assert [saying.text for saying in refusal.facts.get("sayings", ())] == sayings


async def test_a_name_cut_short_is_completed_at_any_game(host):
    await host.submit(Play("roulette", Join()))
    [saying] = (await host.submit(Say("25 on pas"))).facts["sayings"]
    assert (saying.text, saying.names_game) == ("craps: 25 on pass", True)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("don't press the 8", "don't press the 8"),
        ("Don't take down the 8", "Don't take down the 8"),
        ("10 between 17 and 30", "10 between 17 and 30"),
        ("5 on the field; wiggle the 8", "wiggle the 8"),
    ],
)
async def test_a_refusal_quotes_the_clause_as_it_was_typed(host, text, quoted):
    await host.submit(Play("craps", Join()))
    refusal = await host.submit(Say(text))
    assert refusal.code == "not_table_talk"
    assert refusal.facts == {"typed": quoted}


async def test_the_chips_name_may_follow_any_amount(host):
    await host.submit(ChangeSettings({"chip_name": "kisses"}), user=9)
    await host.submit(Play("roulette", Join(buy_in="500 Kisses")))
    await host.submit(Play("roulette", PlaceBets("1 kiss", "red")))
    await host.submit(Say("twenty kisses on odd, black 30 kisses"))
    await host.submit(Give(Member(2, "bob"), "100kisses"))
    assert await host.chips() == (849, 51)


async def test_a_chip_named_after_a_bet_leaves_the_bet_alone(host):
    await host.submit(ChangeSettings({"chip_name": "aces"}), user=9)
    assert await game_of(host, "5 aces on red") == "roulette"
    assert await game_of(host, "5 aces", user=2) == "craps"
