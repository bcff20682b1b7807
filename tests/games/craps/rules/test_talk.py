import pytest

from bot.core.actions import PlaceBets
from bot.core.parsing.amounts import Chip
from bot.games.craps.rules.game import CRAPS
from tests.support.pure import ANN, PureTable
from tests.support.refusals import refused
from tests.support.talk import hear, say

MEANINGS = {
    "10 on pass": ["a dime on the front line", "pass line for ten"],
    "15 on don't pass": ["15 on the dark side", "don't pass 15"],
    "18 on place 6, place 8": ["place six and eight for 18 each", "18 on 6/8", "put 18 on the 6 and the 8"],
    "10 on put 9": ["put 9 for 10"],
    "25 on buy 4": ["buy 25 on the 4"],
    "60 on lay 4, lay 10": ["60 no 4 and 10", "lay 60 against the 4 and 10"],
    "2 on hard 6": ["two on 6 the hard way", "hard six 2"],
    "1 on aces, yo": ["a buck on 2 and 11"],
    "8 on hardways": ["2 each on the hardways", "all the hardways for 8"],
    "44 on inside": ["10 each inside", "place 44 inside"],
    "6 on hop the eights": ["6 hop the 8s"],
    "10 on field; 5 on come": ["field 10, come 5", "10 in the field and a nickel coming"],
    "20 on come odds on 9": ["20 odds on my come 9", "20 behind my come 9"],
    "max on odds": ["take full odds"],
    "press it": ["press", "double it"],
    "half press it": ["half press"],
    "press odds": ["double my odds"],
    "press my 6, my 8 by 6": ["press the 6 and 8 by six"],
    "press my 5; 5 on field; roll": ["press the 5, 5 on the field and roll 'em"],
    "everything is off": ["I'm off", "turn my bets off", "all off"],
    "press everything": ["press all", "double my bets"],
    "hardways is on": ["hardways are working"],
    "5 on hop 3-3": ["5 on hard 6 hopping", "hopping hard six for 5"],
    "take me down": ["pull my bets"],
    "take 6 off my 8": ["take 6 off the eight"],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, meant) for meant, ways in MEANINGS.items() for t in ways])
def test_meanings(craps, typed, meant):
    assert str(hear(craps, typed)) == meant


@pytest.mark.parametrize("typed", ["all tall", "all the hardways", "yo eleven", "place the 6"])
def test_no_amount_is_taken_from_a_bets_own_name(craps, typed):
    with refused("How much"):
        hear(craps, typed)


def test_taking_a_bet_off_has_two_readings(craps):
    with refused("`take down my 8` or `my 8 is off`"):
        hear(craps, "take the 8 off")


@pytest.mark.parametrize(
    ("point", "typed", "bets"),
    [
        (4, "27 across", {"place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5, "place 10": 5}),
        (9, "34 inside", {"place 5": 10, "place 6": 12, "place 8": 12}),
        (9, "22 inside", {"place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5}),
        (4, "44 iron cross", {"place 5": 10, "place 6": 12, "place 8": 12, "field": 10}),
    ],
)
def test_a_group_leaves_the_point_out_only_when_its_total_says_so(craps, point, typed, bets):
    craps.roll(point)
    say(craps, typed)
    assert craps.bets() == bets


def test_other_groups_keep_the_point(craps):
    craps.roll(4)
    with refused("multiples of 20"):
        say(craps, "15 outside")


def test_a_total_that_fits_neither_way_is_told_the_nearest_of_both(craps):
    craps.roll(8)
    with refused("Try 26 or 32") as raised:
        say(craps, "30 across")
    assert raised.value.try_on == ("26 on across", "32 on across")


@pytest.mark.parametrize(("line", "odds"), [("pass", 30), ("don't pass", 45)])
def test_a_multiple_brings_the_odds_up_to_it(craps, line, odds):
    craps.bet(10, line)
    craps.roll(5)
    say(craps, "single odds")
    say(craps, "3x odds")
    assert craps.bets()[f"{line} odds"] == odds
    with refused("2× or more already"):
        say(craps, "double odds")


@pytest.mark.parametrize("typed", ["odds x2", "x2 odds", "odds times two", "odds*2", "odds 2×"])
def test_a_multiple_may_stand_on_either_side(craps, typed):
    craps.bet(10, "pass")
    craps.roll(6)
    say(craps, typed)
    assert craps.bets()["pass odds"] == 20


def test_a_multiple_with_words_after_it_is_no_amount(craps):
    craps.bet(10, "pass")
    craps.roll(6)
    with refused("not an amount"):
        craps.bet("2x" + " " * 20 + "less 5", "odds")


def test_it_is_the_bet_that_has_just_won_and_is_otherwise_asked_for(craps):
    craps.bet(12, "6, 8")
    craps.roll(4)
    with refused("could mean") as raised:
        say(craps, "press it")
    assert raised.value.try_on == ("press place 6", "press place 8")
    craps.roll(8)
    say(craps, "press it")
    assert craps.bets() == {"place 6": 12, "place 8": 24}


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("half press the 6", {"place 6": 36, "buy 4": 20}),
        ("press the 6 by half", {"place 6": 36, "buy 4": 20}),
        ("press the 4 25%", {"place 6": 24, "buy 4": 25}),
        ("press the 6 up to 30", {"place 6": 30, "buy 4": 20}),
        ("double the 4", {"place 6": 24, "buy 4": 40}),
        ("press everything", {"place 6": 48, "buy 4": 40}),
        ("press the 6 one unit", {"place 6": 30, "buy 4": 20}),
        ("press the 6 a unit", {"place 6": 30, "buy 4": 20}),
        ("press the 6 by two units", {"place 6": 36, "buy 4": 20}),
        ("bump the 6 by 6", {"place 6": 30, "buy 4": 20}),
        ("take the 6 down to 6", {"place 6": 6, "buy 4": 20}),
        ("drop the 6 to 18", {"place 6": 18, "buy 4": 20}),
        ("regress the 6 and 4 to 12", {"place 6": 12, "buy 4": 12}),
        ("take my place bets down", {"buy 4": 20}),
        ("take down the 6 and put 12 on the 8", {"buy 4": 20, "place 8": 12}),
    ],
)
def test_changes_to_bets_that_are_up(craps, typed, bets):
    say(craps, "24 on the 6, buy the 4 for 20")
    say(craps, typed)
    assert craps.bets() == bets


@pytest.mark.parametrize(
    ("typed", "cause", "instead"),
    [
        ("press 8 24", "could mean", {"press my 8 by 24", "press my 8 to 24"}),
        ("power press", "could mean", {"press it", "parlay"}),
        ("power press the 8", "could mean", {"press my 8", "parlay my 8"}),
        ("don't press the 8", "did not catch", set()),
        ("press the 8 to half", "cannot go up to", set()),
        ("8 x2", "could mean", {"2 on place 8", "8 on aces"}),
        ("press the 8 by 6 each", "`each` needs several", {"press my 8 by 6"}),
        ("5 on feild; buy 20 on the 10", "Did you mean", {"5 on field; 20 on buy 10"}),
        ("regress", "Down to how much", set()),
        ("drop the 8", "Say `take my 8 down to`", set()),
        ("take the 8 down to 18", "only 12 on place 8", set()),
        ("take the 8 down to half", "Give the number to leave up", set()),
        ("press the 4 a unit", "no agreed size for buy 4", set()),
        ("press the 8 by a quarter of my chips", "a share is of the bet", set()),
        ("10 on the point", "no point yet", set()),
    ],
)
def test_an_unclear_change_is_refused_with_what_to_say_instead(craps, typed, cause, instead):
    say(craps, "12 on the 8, buy the 4 for 20")
    with refused(cause) as raised:
        say(craps, typed)
    assert set(raised.value.try_on) == instead
    assert craps.bets() == {"place 8": 12, "buy 4": 20}


def test_a_group_is_regressed_to_its_total(craps):
    say(craps, "44 inside")
    say(craps, "regress the inside to 22")
    assert craps.bets() == {"place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5}


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("10 on the point", {"place 6": 10}),
        ("place the point for 12", {"place 6": 12}),
        ("buy the point for 20", {"buy 6": 20}),
    ],
)
def test_the_point_stands_for_its_number(craps, typed, bets):
    craps.roll(6)
    say(craps, typed)
    assert craps.bets() == bets


def test_with_a_line_bet_the_point_may_be_its_odds(craps):
    craps.bet(10, "pass")
    craps.roll(4)
    with refused("could mean") as raised:
        say(craps, "10 on the point")
    assert raised.value.try_on == ("10 on place 4", "10 on odds")


def test_a_parlay_stakes_what_won_with_its_winnings(craps):
    craps.roll(6)
    say(craps, "5 on the field, 1 on yo, 10 on the 9")
    craps.roll(9)
    say(craps, "parlay")
    assert craps.bets() == {"place 9": 24, "field": 10}


def test_a_bet_that_was_off_has_nothing_to_parlay(craps):
    craps.bet(10, "9")
    craps.roll(9)
    with refused("no such bet"):
        say(craps, "parlay")


@pytest.mark.parametrize(
    ("on", "chip", "settings", "stake"),
    [
        ("place 6", 10, {}, 12),
        ("place 5", 1, {}, 5),
        ("place 6", 10, {"max_bet": 10}, 6),
        ("place 6", 10, {"min_bet": 10, "max_bet": 10}, 10),
        ("place 6", 10, {"starting_chips": 11}, 6),
        ("lay 4", 1, {}, 4),
        ("buy 5", 25, {}, 26),
        ("field", 7, {}, 7),
    ],
)
def test_a_tap_takes_the_proper_stake(on, chip, settings, stake):
    table = PureTable(CRAPS, **settings)
    table.do(PlaceBets(Chip(chip), on))
    assert table.bets(ANN) == {on: stake}


def test_tapped_odds_stay_within_their_multiple(craps):
    craps.bet(10, "pass")
    craps.roll(4)
    craps.do(PlaceBets(Chip(100), "odds"))
    assert craps.bets()["pass odds"] == 30
