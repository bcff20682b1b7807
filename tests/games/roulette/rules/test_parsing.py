import pytest

from bot.core.bets import Choice
from bot.games.roulette.rules.parsing import parse_bet, parse_bets
from bot.games.roulette.rules.rule_sets import RULE_SETS, RouletteRules
from tests.support.refusals import refused

SPELLINGS = {
    "straight 17": ["17", "N 17", "n17", " number  17 ", "#17", "seventeen", "17 black", "17 straight up"],
    "straight 0": ["0", "zero", "N 0", "green"],
    "voisins": ["Voisins du zéro"],
    "jeu zero": ["jeu zéro", "jeu zero"],
    "neighbours 17": ["neighbors 17", "17 and the neighbours"],
    "finale 7": ["finale 7", "final 7"],
    "red": ["RED", "rouge"],
    "even": ["E"],
    "odd": ["O", "odds"],
    "snake": ["the snake"],
    "column 2": ["the middle column"],
    "low": ["L", "1-18", "1 to 18", "1–18"],
    "high": ["H", "19-36"],
    "dozen 2": ["D 2", "2nd 12", "13-24", "second dozen", "dozen 13-24"],
    "column 3": ["3rd column", "col 3"],
    "split 17-20": ["17/20", "20/17", "17-20", "split 17 20", "Split 17 / 20"],
    "split 3-4": ["S 3-4", "3/4"],
    "split 0-3": ["0/3", "S 0-3"],
    "street 4-6": ["4-6", "4/5/6", "street 4-5-6", "street 4"],
    "trio 0-1-2": ["0/1/2", "street 0-1-2", "trio 0-2"],
    "corner 1-5": ["1/2/4/5", "corner 1-2-4-5", "1-5"],
    "first four": ["0-1-2-3", "first 4", "corner 0-3", "basket"],
    "six line 1-6": ["1-6", "six-line 1-6", "line 1-6", "1/2/3/4/5/6"],
}


@pytest.mark.parametrize(("typed", "name"), [(t, name) for name, ways in SPELLINGS.items() for t in ways])
def test_spellings(typed, name):
    assert parse_bet(typed, RouletteRules()).name == name


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_bets_own_name_reads_back_as_that_bet(rule_set):
    for bet in RULE_SETS[rule_set].bets:
        assert parse_bet(bet.name, RouletteRules(name=rule_set)) == Choice.of(bet)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("37", "not on this wheel. Pick 0 to 36"),
        ("00", "not on this wheel"),
        ("000", "not on this wheel"),
        ("split 1-9", "two numbers that touch"),
        ("split 1-1", "two numbers that touch"),
        ("corner 3-7", "four numbers that meet"),
        ("street 2-4", "row of three"),
        ("D 4", "Pick `dozen 1`"),
        ("red 5", "Type just `red`"),
        ("split", "two numbers"),
        ("0-3", "`split 0-3` or `first four`"),
        ("17 20", "`split 17-20` or `17, 20`"),
        ("18 black", "18 is red"),
        ("2nd", "`dozen 2` or `column 2`"),
        ("uneven", "/roulette rules"),
        ("rde", "Did you mean `red`"),
        ("dozn 2", "Did you mean `dozen 2`"),
        ("purple", "/roulette rules"),
        (" , ", "No bet is named"),
        ("1," * 41, "up to 40 bets"),
        ("x" * 601, "over 600 characters"),
    ],
)
def test_refusals_give_the_cause(typed, cause):
    with refused(cause):
        parse_bets(typed, RouletteRules())


@pytest.mark.parametrize(
    "typed", ["red", "0", "split 17-20", "street 4-6", "column 1", "split 0-1", "tiers", "finale 7"]
)
def test_classic_has_only_its_own_bets(typed):
    with refused("`classic` rules"):
        parse_bet(typed, RouletteRules(name="classic"))
