import pytest

from bot.games.craps.rules.bets import Bet, Kind
from bot.games.craps.rules.kinds import every_bet
from bot.games.craps.rules.parsing import parse_bet, spell_out
from bot.games.craps.rules.rule_sets import CrapsRules
from tests.support.refusals import refused

HELD = [Bet(Kind.PASS, 4), Bet(Kind.COME, 6), Bet(Kind.DONT_COME, 8)]
SPELLINGS = {
    "pass": ["PASS", "pass line"],
    "don't pass": ["don't pass", "Don’t  Pass", "dont pass", "dp", "do not pass", "dont-pass"],
    "come": ["come"],
    "don't come": ["don't come", "dc"],
    "don't come 6": ["don't come 6", "dc 6"],
    "pass odds": ["odds", "pass odds", "odds 4", "pass odds 4", "behind the line"],
    "don't pass odds": ["don't pass odds", "dp odds"],
    "come odds 6": ["come odds 6", "come odds", "odds on 6", "come odds on six"],
    "don't come odds 8": ["don't come odds 8", "dc odds 8"],
    "place 6": ["place 6", "6", "place6", "six", "place on 6"],
    "field": ["field"],
    "put 6": ["put 6"],
    "put odds 6": ["put odds 6"],
    "big 6": ["big 6", "big six"],
    "hard 8": ["hard 8", "hard eight", "hardway 8"],
    "any seven": ["any seven", "any 7", "big red"],
    "aces": ["aces", "snake eyes", "hop 1-1"],
    "ace deuce": ["ace deuce", "ace-deuce"],
    "yo": ["yo", "yo eleven", "hop 6-5"],
    "boxcars": ["boxcars", "midnight", "12"],
    "hop 2-3": ["hop 2-3", "hop 3/2", "hop 2 3"],
    "horn high 12": ["horn high 12", "horn high twelve", "horn high midnight"],
    "c&e": ["c&e", "C & E", "c and e"],
    "hi-lo": ["hi-lo", "hi lo", "high low"],
    "world": ["world", "whirl"],
    "lay 4": ["no 4", "against the four"],
    "hop the sevens": ["hop the sevens", "hop 7s", "hopping sevens"],
    "across without 6": ["across except the 6"],
}


@pytest.mark.parametrize(("typed", "name"), [(t, name) for name, ways in SPELLINGS.items() for t in ways])
def test_spellings(typed, name):
    assert parse_bet(typed, CrapsRules(), 4, HELD).name == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("pss", "Did you mean `pass`"),
        ("feild", "Did you mean `field`"),
        ("plaec 6", "Did you mean `place 6`"),
        ("place 7", "4, 5, 6, 8, 9 or 10"),
        ("place", "as in `place 10`"),
        ("field 4", "Did you mean `field`"),
        ("place 12", "bet `boxcars`"),
        ("hard 5", "4, 6, 8 or 10"),
        ("hop 2-7", "both dice"),
        ("horn high 7", "2, 3, 11 or 12"),
        ("roulette", "/craps rules"),
    ],
)
def test_refusals_give_the_cause(typed, cause):
    with refused(cause):
        parse_bet(typed, CrapsRules())


@pytest.mark.parametrize("typed", ["place 6 8", "pass field"])
def test_bets_run_together_are_told_of_commas(typed):
    with refused("put commas"):
        parse_bet(typed, CrapsRules())


@pytest.mark.parametrize("rule_set", ["standard", "crapless"])
def test_every_bets_own_name_reads_back_as_that_bet(rule_set):
    rules = CrapsRules(name=rule_set)
    for bet in every_bet(rules):
        assert parse_bet(bet.name, rules, bet.number).parts == ((bet, 1),)


@pytest.mark.parametrize("typed", ["dp", "don't come", "dc odds 6", "dc odds", "don't pass odds"])
def test_crapless_has_no_dont_bets(typed):
    with refused("no don't bets"):
        parse_bet(typed, CrapsRules(name="crapless"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["lay 4", "10"], ["lay 4", "lay 10"]),
        (["buy 4", "5", "9"], ["buy 4", "buy 5", "buy 9"]),
        (["hard 6", "8"], ["hard 6", "hard 8"]),
        (["6", "8"], ["6", "8"]),
        (["field", "6"], ["field", "6"]),
    ],
)
def test_a_bare_number_in_a_list_is_the_kind_of_bet_before_it(typed, meant):
    assert spell_out(typed, CrapsRules()) == meant


def test_a_bare_12_is_placed_where_it_can_be():
    assert parse_bet("12", CrapsRules(name="crapless")).name == "place 12"


@pytest.mark.parametrize(
    ("typed", "guesses"),
    [
        ("on pas", ("pass",)),
        ("do pas", ()),
        ("dnt pass", ("don't pass",)),
        ("not come", ("don't come",)),
        ("to come", ()),
        ("play 4", ("place 4",)),
        ("lya 4", ("lay 4",)),
    ],
)
def test_a_suggestion_never_reverses_a_bet(typed, guesses):
    with refused("not a craps bet") as raised:
        parse_bet(typed, CrapsRules())
    assert raised.value.try_on == guesses
