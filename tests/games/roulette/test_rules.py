from collections import Counter

import pytest

from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.wheel import SINGLE_ZERO_WHEEL, colour

REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]


@pytest.mark.parametrize(
    ("on", "pockets", "pays"),
    [
        ("17", [17], 35),
        ("0", [0], 35),
        ("split 17-20", [17, 20], 17),
        ("split 3-4", [3, 4], 17),
        ("split 0-2", [0, 2], 17),
        ("street 4-6", [4, 5, 6], 11),
        ("trio 0-2-3", [0, 2, 3], 11),
        ("corner 1-5", [1, 2, 4, 5], 8),
        ("first four", [0, 1, 2, 3], 8),
        ("six line 31-36", range(31, 37), 5),
        ("dozen 2", range(13, 25), 2),
        ("column 3", range(3, 37, 3), 2),
        ("red", REDS, 1),
        ("black", set(range(1, 37)) - set(REDS), 1),
        ("even", range(2, 37, 2), 1),
        ("odd", range(1, 37, 2), 1),
        ("low", range(1, 19), 1),
        ("high", range(19, 37), 1),
    ],
)
def test_each_bet_pays_on_its_numbers_and_no_others(roulette, on, pockets, pays):
    for pocket in range(37):
        before = roulette.wallet()
        roulette.bet(10, on)
        roulette.spin(pocket)
        assert roulette.wallet() - before == (10 * pays if pocket in pockets else -10)


def test_the_wheel_has_each_pocket_once_in_alternating_colours():
    assert sorted(SINGLE_ZERO_WHEEL) == list(range(37))
    assert [colour(pocket) for pocket in SINGLE_ZERO_WHEEL] == ["green", *["red", "black"] * 18]


def test_the_felt_has_every_spot():
    spots = Counter(bet.payout for bet in RULE_SETS["european"].bets)
    assert spots == {
        "straight": 37,
        "split": 35 + 33 + 3,
        "street": 12,
        "trio": 2,
        "corner": 22,
        "first four": 1,
        "six line": 11,
        "dozen": 3,
        "column": 3,
        "even money": 6,
    }
