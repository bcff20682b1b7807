import pytest

from bot.core.refusal import Refusal
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.parsing import parse_bet
from bot.games.craps.rules import CrapsRules

HELD = [Bet(Kind.PASS, 4), Bet(Kind.COME, 6), Bet(Kind.DONT_COME, 8)]
SPELLINGS = {
    "pass": ["PASS", "pass line"],
    "don't pass": ["don't pass", "Don’t  Pass", "dont pass", "dp", "do not pass", "dont-pass"],
    "come": ["come"],
    "don't come": ["don't come", "dc"],
    "don't come 6": ["don't come 6", "dc 6"],
    "pass odds": ["odds", "pass odds", "odds 4", "pass odds 4"],
    "don't pass odds": ["don't pass odds", "dp odds"],
    "come odds 6": ["come odds 6", "come odds", "odds on 6", "come odds on six"],
    "don't come odds 8": ["don't come odds 8", "dc odds 8"],
    "place 6": ["place 6", "6", "place6", "six", "place on 6"],
    "field": ["field"],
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
        ("roulette", "/craps rules"),
    ],
)
def test_refusals_give_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_bet(typed, CrapsRules())
