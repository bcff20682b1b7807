from collections import Counter

import pytest

from bot.core.actions import Leave, Undo
from bot.core.refusal import Refusal
from bot.games.roulette.rules.rule_sets import RULE_SETS, Mode
from bot.games.roulette.rules.table import Clear, Join
from bot.games.roulette.rules.wheel import AMERICAN_WHEEL, DOUBLE_ZERO, SINGLE_ZERO_WHEEL, colour
from tests.support.pure import BOB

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


def test_the_american_wheel_has_its_zeros_and_consecutive_numbers_opposite():
    assert sorted(AMERICAN_WHEEL) == [DOUBLE_ZERO, *range(37)]
    opposite = dict(zip(AMERICAN_WHEEL, AMERICAN_WHEEL[19:] + AMERICAN_WHEEL[:19], strict=True))
    assert all(opposite[odd] == odd + 1 for odd in range(-1, 36, 2))


def test_double_zero_pays_the_bets_that_touch_it(roulette):
    roulette.do(Join(rules="american"))
    roulette.bet(1, "00, 0/00, 00-3, 00-2-3, 0-00-2, top line, 0, even, low, column 3")
    roulette.spin(DOUBLE_ZERO)
    assert roulette.wallet() == 1000 + 35 + 17 + 17 + 11 + 11 + 6 - 4


def test_la_partage_returns_half_of_even_money_stakes_rounded_down(roulette):
    roulette.do(Join(rules="french"))
    roulette.bet(11, "red, high, dozen 1")
    roulette.spin(0)
    assert roulette.wallet() == 1000 - 33 + 5 + 5


@pytest.fixture
def imprisoned(roulette):
    roulette.do(Join(rules="prison", mode=Mode.SHARED))
    roulette.bet(10, "red, dozen 1")
    roulette.spin(0)
    return roulette


@pytest.mark.parametrize(
    ("pocket", "wallet", "bets"), [(1, 990, {}), (2, 980, {}), (0, 980, {"red in prison": 10})]
)
def test_a_stake_in_prison_lets_its_owner_spin_and_starts_no_countdown(imprisoned, pocket, wallet, bets):
    assert imprisoned.table.spins_at is None
    imprisoned.spin(pocket)
    assert (imprisoned.wallet(), imprisoned.bets()) == (wallet, bets)


def test_a_fresh_stake_beside_one_in_prison_wins_in_full_or_joins_it(imprisoned):
    imprisoned.bet(5, "red")
    imprisoned.spin(0)
    assert imprisoned.bets() == {"red in prison": 15}
    imprisoned.bet(5, "red")
    imprisoned.spin(1)
    assert imprisoned.wallet() == 990 + 5


def test_a_stake_in_prison_cannot_be_rescued_and_another_players_spin_decides_it(imprisoned):
    for command in (Undo(), Clear()):
        with pytest.raises(Refusal):
            imprisoned.do(command)
    imprisoned.bet(1, "odd", BOB)
    imprisoned.do(Leave())
    assert imprisoned.wallet() == 980
    imprisoned.spin(1, BOB)
    assert imprisoned.wallet() == 990


def test_a_stake_in_prison_counts_towards_its_spots_limit(imprisoned):
    imprisoned.set_wallet(1, 10**7)
    imprisoned.bet("max", "red")
    assert imprisoned.seat().staked == 10**6
