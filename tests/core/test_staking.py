import pytest

from bot.core.actions import Undo
from bot.core.events import Placed
from bot.games.roulette.rules.game import ROULETTE
from tests.support.pure import ANN, PureTable
from tests.support.refusals import refused


def test_several_bets_go_down_all_or_none(roulette):
    roulette.bet(1, "0")
    with refused("takes 1,200 chips. You have 999"):
        roulette.bet(400, "red, even, 17")
    assert (roulette.wallet(), roulette.bets()) == (999, {"straight 0": 1})


@pytest.mark.parametrize(("amount", "each"), [("all", 333), ("half", 166), ("10%", 33)])
def test_a_share_is_divided_among_the_bets(roulette, amount, each):
    roulette.bet(amount, "red, even, 17")
    assert list(roulette.bets().values()) == [each] * 3


def test_limits_hold_for_the_total_on_a_spot():
    table = PureTable(ROULETTE, min_bet=5, max_bet=100)
    with refused("minimum on red is 5"):
        table.bet(4, "red")
    table.bet(98, "red")
    table.bet(1, "red")
    with refused("is 100, and you have 99"):
        table.bet(2, "red")
    with refused("is 100"):
        table.bet(60, "black, black")
    table.bet("max", "red, odd")
    assert table.bets() == {"red": 100, "odd": 100}
    with refused("already have the most"):
        table.bet("max", "red")


def test_max_stops_at_the_seats_chips(roulette):
    roulette.bet("max", "red")
    assert roulette.bets() == {"red": 1000}


def test_the_richest_wallets_cannot_bet(roulette):
    roulette.set_wallet(ANN, 10**15 + 1)
    with refused("no bets from a wallet above"):
        roulette.bet(1, "red")
    roulette.set_wallet(ANN, 10**15)
    roulette.bet(1, "red")
    assert roulette.bets() == {"red": 1}


@pytest.mark.parametrize(("stake", "in_full"), [(1, 6), (5, 6), (6, None), (8, 6), (9, 12)])
def test_a_stake_that_loses_a_fraction_is_told_the_nearest_that_does_not(craps, stake, in_full):
    craps.bet(stake, "place 6")
    assert craps.event(Placed).bets[0].pays_in_full_at == in_full


def test_undo_takes_back_one_command_at_a_time(roulette):
    roulette.bet(10, "red")
    roulette.bet(5, "red, 17")
    roulette.do(Undo())
    assert (roulette.wallet(), roulette.bets()) == (990, {"red": 10})
    roulette.do(Undo())
    assert roulette.wallet() == 1000
    with refused("no new bet"):
        roulette.do(Undo())


def test_what_a_seat_can_undo_is_bounded(roulette):
    for _ in range(20):
        roulette.bet(1, ", ".join(map(str, range(30))))
    assert [len(command) for command in roulette.seat(ANN).undo] == [30] * 16
