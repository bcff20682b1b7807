import pytest

from bot.core.actions import Rebet
from bot.games.roulette.rules.calls import SECTORS
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Join
from bot.games.roulette.rules.wheel import SINGLE_ZERO_WHEEL
from tests.support.pure import PureTable
from tests.support.refusals import refused


def arc(first, last):
    twice = SINGLE_ZERO_WHEEL * 2
    start = twice.index(first)
    return set(twice[start : twice.index(last, start) + 1])


@pytest.mark.parametrize(
    ("name", "chips", "pockets"),
    [
        ("voisins", 9, arc(22, 25)),
        ("tiers", 6, arc(27, 33)),
        ("orphelins", 5, arc(17, 6) | arc(1, 9)),
        ("jeu zero", 4, arc(12, 15)),
    ],
)
def test_a_sector_covers_its_arc_of_the_wheel(name, chips, pockets):
    assert (SECTORS[name].unit, {n for bet, _ in SECTORS[name].parts for n in bet.pockets}) == (
        chips,
        pockets,
    )


@pytest.mark.parametrize(("pocket", "back"), [(0, 24), (26, 18), (4, 18), (1, 0)])
def test_voisins_doubles_its_trio_and_its_corner(roulette, pocket, back):
    roulette.bet(9, "voisins")
    roulette.spin(pocket)
    assert roulette.wallet() == 991 + back


@pytest.mark.parametrize(
    ("rules", "on", "numbers"),
    [
        ("european", "neighbours 0", "3 26 0 32 15"),
        ("american", "neighbours 00", "13 1 00 27 10"),
        ("american", "finale 0", "0 10 20 30"),
        ("european", "finale 7", "7 17 27"),
    ],
)
def test_neighbours_and_finales_are_straight_bets(roulette, rules, on, numbers):
    roulette.do(Join(rules=rules))
    roulette.bet(2 * len(numbers.split()), on)
    assert roulette.bets() == {f"straight {number}": 2 for number in numbers.split()}


def test_a_total_must_divide_and_max_does(roulette):
    with refused("Try 9 or 18"):
        roulette.bet(10, "voisins")
    with refused("Try 999.$"):
        roulette.bet("all", "voisins")
    roulette.bet("max", "voisins")
    assert roulette.wallet() == 1


def test_call_bets_and_their_rebet_go_below_the_minimum_but_not_past_the_maximum():
    table = PureTable(ROULETTE, min_bet=25, max_bet=50)
    table.bet(6, "tiers")
    table.spin(0)
    table.do(Rebet())
    with refused("split 5-8 is 50"):
        table.bet(300, "tiers")


def test_sectors_need_a_single_zero_wheel(roulette):
    roulette.do(Join(rules="american"))
    with refused("single-zero wheel"):
        roulette.bet(9, "voisins")
