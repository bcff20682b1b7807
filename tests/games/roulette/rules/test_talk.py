import pytest

from bot.core.actions import Join, Undo
from bot.core.events import Placed
from bot.games.roulette.rules.table import Double
from tests.support.pure import ANN, BOB
from tests.support.refusals import refused
from tests.support.talk import hear, say

MEANINGS = {
    "35 on black": ["black 35", "Thirty-five on BLACK!", "can I get $35 on the black?", "black: 35 bucks"],
    "5 on straight 23": ["5 23", "23 for five", "23 $5", "a nickel on 23 red", "5 on red 23"],
    "2 on straight 4, straight 9, odd": ["2 apiece on 4, 9 & odd", "4,9 and odd for 2"],
    "15 on red; 20 on black": ["15 red, 20 black", "red 15 black 20", "15 on red. Then 20 on black"],
    "1500 on high": ["1,500 on 19 through 36", "1.5 grand on the second half"],
    "all on even": ["let's go all in on evens", "put it all on even"],
    "8 on corner 2-6": ["8 on corner 2,3,5,6", "8 on the 2-6 corner"],
    "6 on dozen 1, dozen 3": ["6 on the first and last dozens"],
    "10 on neighbours 5": ["2 each on 5 and its neighbors", "10 on the neighbours of five"],
    "same bet; double; spin": ["same again, double it and spin the wheel"],
    "clear": ["take my bets down", "pull my bets"],
    "10 on neighbours 17": [
        "10 on 17 and two neighbours",
        "10 on 17 and 2 neighbours",
        "17 with 2 neighbors on each side for 10",
    ],
    "10 on straight 17; 5 on neighbours 2": ["10 on 17 and 5 on 2 neighbours"],
    "10 on straight 17; 5 on neighbours 20": ["10 on 17 and 5 neighbours of 20"],
    "25 on neighbours 26": ["26 and the neighbours by 5"],
    "10 on corner 1-5": ["10 on the corner of 1 2 4 5", "corner of 1, 2, 4 and 5 for 10"],
    "10 on split 17-20": ["10 between 17 and 20"],
    "9 on finale 7": ["9 on numbers ending in 7"],
    "10 on red": ["10 on red 🙏🏽", "10 on red! ❤️🍻", "10 on red🤷‍♂️", "10 on red <:luck:1234567890>"],
    "10 on red; 5 on odd": ["10 on red 🔥 and 5 on odd 🍀"],
    "500 on red": ["half a grand on red"],
    "25% on red": ["a quarter of my chips on red"],
    "25 on red": ["a quarter on red", "**25** on *red*", "Dealer, can I have 25 on red?"],
    "10 on straight 7": ["10 on no. 7", "10 on No.7"],
    "5 on straight 1, straight 2, straight 3": ["5 each on 1 to 3", "1-3 for 5 apiece", "5 each on 1 2 3"],
    "5 on straight 3, straight 4": ["5 each on 3 through 4"],
    "5 on street 1-3": ["5 on 1 to 3"],
    "5 on dozen 1, dozen 2": ["5 each on 1 to 12 and 13 to 24"],
    "25% on red; 25% on odd": ["25% each on red and odd"],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, meant) for meant, ways in MEANINGS.items() for t in ways])
def test_meanings(roulette, typed, meant):
    assert str(hear(roulette, typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause", "instead"),
    [
        ("5 on 2nd", "could mean", {"5 on dozen 2", "5 on column 2"}),
        ("5 on 8 11", "could mean", {"5 on split 8-11", "5 on straight 8, straight 11"}),
        ("5 on odd and 8 black", "could mean", {"5 on odd, straight 8", "5 on odd; 8 on black"}),
        ("5 on 9 black", "9 is red", {"5 on 9", "5 on black"}),
        ("5 on odd and 2 on blakc", "Did you mean `black`", {"5 on odd; 2 on black"}),
        ("2.5 on odd", "not a whole number", {"3 on odd"}),
        ("spni", "Did you mean `spin`", {"spin"}),
        ("10 on the 2 to 1", "could mean", {"10 on column 1", "10 on column 2", "10 on column 3"}),
        ("10 on 3 to 1", "not a run of numbers", set()),
        (
            "10 on 17 and three neighbours",
            "two neighbours on each side",
            {"10 on neighbours 17", "10 on straight 17, neighbours 3"},
        ),
        (
            "10 on 5 and 17 with 2 neighbours",
            "could mean",
            {"10 on neighbours 5, neighbours 17", "10 on straight 5, neighbours 17"},
        ),
        ("10 on red 🔴", "not a roulette bet", set()),
        ("10 on red ❌", "not a roulette bet", set()),
        ("10 on red and 🐍", "not a roulette bet", set()),
        ("take 5 off red", "comes back whole. Say `take down red`", set()),
        ("double street 1-6", "How much on `six line 1-6`", set()),
        ("10 on 4-4", "4-4", set()),
        ("5 x 17", "could mean", {"5 on straight 17", "17 on straight 5"}),
        ("5*17", "could mean", {"5 on straight 17", "17 on straight 5"}),
        ("red x2", "not sure", {"2 on red"}),
        ("10 on 17*2", "not a roulette bet", set()),
        ("5 each on split 17-20", "`each` needs several", {"5 on split 17-20", "5 on 17, 20"}),
        ("5 each on voisin", "Did you mean `voisins`", {"5 each on voisins"}),
        ("5 on blakc; voisins by 5", "Did you mean `black`", {"5 on black; 5 each on voisins"}),
        ("I have 10 on red", "did not catch", set()),
        ("10 on red for me and the dealer", "not a roulette bet", set()),
        ("10 on red <:no:1234567890>", "not a roulette bet", set()),
        ("5 on 40", "not on this wheel", set()),
        ("5 on not red", "not a roulette bet", set()),
        ("don't spin", "did not catch", set()),
        ("six line 1-6", "How much on `six line 1-6`", set()),
        ("5 on red " * 40, "too much", set()),
    ],
)
def test_a_line_without_one_meaning_is_refused_with_what_to_say_instead(roulette, typed, cause, instead):
    with refused(cause) as raised:
        hear(roulette, typed)
    assert set(raised.value.try_on) == instead


def test_a_line_is_placed_all_or_none(roulette):
    say(roulette, "1 on 0")
    with refused("takes 1,200 chips. You have 999") as raised:
        say(roulette, "600 on red and 600 on 17")
    assert roulette.bets() == {"straight 0": 1}
    assert raised.value.try_on == ("600 on red; max on straight 17",)


def test_one_undo_takes_a_line_back(roulette):
    say(roulette, "3 on red")
    say(roulette, "10 on red, 5 on 17 and 2 on red")
    assert len(roulette.event(Placed).bets) == 3
    roulette.do(Undo())
    assert roulette.bets() == {"red": 3}


def test_shares_in_a_line_are_of_the_same_chips_and_all_is_the_rest(roulette):
    say(roulette, "25% on red, half on odd and the rest on 17")
    assert roulette.bets() == {"red": 250, "odd": 500, "straight 17": 250}


def test_the_spin_comes_last(roulette):
    with refused("`spin` has to come last"):
        say(roulette, "5 on red, spin, 5 on black")
    roulette.queue = [1]
    say(roulette, "5 on red and spin")
    assert roulette.wallet() == 1005


def test_green_is_both_zeros_on_the_american_wheel(roulette):
    roulette.do(Join(rules="american"))
    say(roulette, "four on green")
    assert roulette.bets() == {"split 0-00": 4}


def test_double_doubles_every_bet_and_is_undone_as_one(roulette):
    roulette.bet(4, "jeu zero, red")
    roulette.do(Double())
    assert roulette.seat().staked == 16
    roulette.do(Undo())
    assert roulette.seat().staked == 8


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("remove red", {"straight 17": 10}),
        ("take down red", {"straight 17": 10}),
        ("take 17 off", {"red": 10}),
        ("cancel my bet on 17", {"red": 10}),
        ("double my red", {"red": 20, "straight 17": 10}),
        ("double down on 17", {"red": 10, "straight 17": 20}),
        ("take red off and put 5 on black", {"straight 17": 10, "black": 5}),
    ],
)
def test_one_bet_is_taken_down_or_doubled_alone(roulette, typed, bets):
    roulette.bet(10, "red, 17")
    say(roulette, typed)
    assert roulette.bets() == bets
    assert roulette.wallet() == 1000 - sum(bets.values())


@pytest.mark.parametrize("typed", ["remove black", "double my black", "remove red and black"])
def test_a_bet_that_is_not_down_is_named_with_those_that_are(roulette, typed):
    roulette.bet(10, "red")
    with refused("no bet on black. You have `red`"):
        say(roulette, typed)
    assert roulette.bets() == {"red": 10}


def test_undo_passes_over_a_bet_that_was_taken_down(roulette):
    roulette.bet(10, "17")
    roulette.bet(10, "red")
    say(roulette, "remove red")
    roulette.do(Undo())
    assert roulette.bets() == {}
    assert roulette.wallet() == 1000


def test_a_stake_in_prison_cannot_be_taken_down_by_name(roulette):
    roulette.do(Join(rules="prison"))
    roulette.bet(10, "red")
    roulette.spin(0)
    with refused("no bet that can come back"):
        say(roulette, "remove red")


def test_double_leaves_a_stake_in_prison_alone(roulette):
    roulette.do(Join(rules="prison"))
    roulette.bet(10, "red")
    roulette.spin(0)
    with refused("no bet down to double"):
        roulette.do(Double())


def test_a_parlay_is_of_the_players_own_last_spin(roulette):
    roulette.bet(10, "red, dozen 1, 20")
    roulette.do(Join(), BOB)
    roulette.spin(1)
    roulette.bet(10, "red", BOB)
    roulette.spin(20, BOB)
    say(roulette, "let it ride", ANN)
    assert roulette.bets() == {"red": 20, "dozen 1": 30}
    with refused("down again already"):
        say(roulette, "parlay")


def test_a_loss_cannot_be_parlayed(roulette):
    roulette.bet(10, "red")
    roulette.spin(2)
    with refused("no such bet"):
        say(roulette, "parlay")
