import pytest

from bot.core.actions import Leave, Rebet, Stay, Undo, Void
from bot.core.events import Departure, Ended, WentInactive
from bot.core.refusal import Refusal
from bot.games.roulette.rules.rule_sets import Mode
from bot.games.roulette.rules.table import Clear, Join, Spin, SpinCalled, Spun, WentShared
from tests.support.pure import ANN, BOB, CAT, DAN, EVE
from tests.support.refusals import refused


@pytest.fixture
def pair(roulette):
    roulette.do(Join())
    roulette.do(Join(), BOB)
    return roulette


@pytest.fixture
def shared(roulette):
    roulette.do(Join(mode=Mode.SHARED))
    roulette.bet(10, "red")
    roulette.bet(10, "black", BOB)
    roulette.queue = [1]
    return roulette


def test_the_turn_goes_to_the_next_active_seat_and_wraps_round(pair):
    pair.do(Join(), CAT)
    pair.do(Leave(), BOB)
    turns = []
    for _ in range(3):
        turns.append(pair.table.turn)
        pair.bet(1, "red", turns[-1])
        pair.spin(1, turns[-1])
    assert turns == [ANN, CAT, ANN]


def test_a_valid_bet_out_of_turn_seats_the_player_and_is_refused(pair):
    with pytest.raises(Refusal) as refusal:
        pair.bet(10, "red", CAT)
    assert refusal.value.facts == {"player": ANN, "seat": 3}
    assert pair.do(refusal.value.instead, CAT).transfers == ()
    assert pair.seat(CAT).active


@pytest.mark.parametrize(("amount", "on"), [(10, "37"), (1001, "red")])
def test_an_invalid_bet_out_of_turn_seats_nobody(pair, amount, on):
    with pytest.raises(Refusal) as refusal:
        pair.bet(amount, on, CAT)
    assert (refusal.value.instead, pair.seat(CAT)) == (None, None)


def test_a_spin_needs_the_turn_and_a_bet(pair):
    with refused("needs a bet"):
        pair.do(Spin())
    pair.bet(1, "red")
    with refused("'s turn"):
        pair.do(Spin(), BOB)


def test_bets_are_spun_sixty_seconds_into_a_turn_whatever_was_typed(pair):
    pair.wait(59)
    pair.bet(10, "red")
    pair.do(Stay())
    pair.queue = [1]
    pair.wait(1)
    assert (pair.wallet(), pair.table.turn, pair.deadline) == (1010, BOB, 120)


def test_two_skips_in_a_row_make_a_seat_inactive(pair):
    pair.wait(179)
    assert pair.seat().active
    pair.wait(1)
    assert pair.event(WentInactive) == WentInactive(ANN, Departure.SKIPPED)
    assert pair.table.turn == BOB


def test_a_spin_between_two_skips_breaks_the_row(pair):
    pair.wait(120)
    pair.bet(1, "red")
    pair.spin(1)
    pair.wait(120)
    assert (pair.seat(ANN).active, pair.seat(BOB).active) == (True, False)


def test_a_lone_player_is_never_skipped_and_does_not_idle(roulette):
    roulette.do(Join())
    roulette.wait(599)
    assert roulette.seat().active
    roulette.wait(1)
    assert roulette.over


def test_a_bet_that_is_down_at_the_tables_last_second_is_spun_first(roulette):
    roulette.do(Join())
    roulette.wait(540)
    roulette.bet(10, "red")
    roulette.queue = [1]
    roulette.wait(60)
    assert (roulette.wallet(), roulette.over) == (1010, False)


def test_leaving_on_ones_turn_returns_the_bets_and_gives_the_next_a_full_turn(pair):
    pair.bet(10, "red")
    pair.wait(30)
    pair.do(Leave())
    assert (pair.wallet(), pair.table.turn, pair.deadline) == (1000, BOB, 90)


def test_the_game_ends_when_the_last_player_goes_broke(roulette):
    roulette.bet("all", "red")
    roulette.spin(0)
    assert [type(event) for event in roulette.events] == [Spun, WentInactive, Ended]
    assert roulette.table.turn is None


def test_rebet_adds_the_players_last_spun_bets(pair):
    with refused("no spun bets"):
        pair.do(Rebet())
    pair.bet(10, "red, 17")
    pair.spin(2)
    pair.bet(7, "odd", BOB)
    pair.spin(2, BOB)
    pair.bet(1, "red")
    pair.do(Rebet())
    assert pair.bets() == {"red": 11, "straight 17": 10}


def test_undo_cannot_reach_behind_a_spin(roulette):
    roulette.bet(10, "red")
    roulette.spin(2)
    with pytest.raises(Refusal):
        roulette.do(Undo())


def test_the_shared_spin_comes_thirty_seconds_after_the_first_bet(shared):
    shared.wait(29)
    shared.bet(10, "red", CAT)
    shared.wait(1)
    assert [shared.wallet(player) for player in (ANN, BOB, CAT)] == [1010, 990, 1010]
    assert (shared.table.spins_at, shared.table.turn) == (None, None)


def test_the_shared_spin_comes_once_every_bettor_has_called_it(shared):
    shared.do(Join(), CAT)
    shared.do(Spin())
    assert shared.event(SpinCalled).waiting_for == (BOB,)
    shared.do(Spin(), BOB)
    assert shared.wallet() == 1010


def test_changing_ones_bets_withdraws_ones_call(shared):
    shared.do(Spin())
    shared.bet(1, "17")
    shared.do(Spin(), BOB)
    assert shared.event(SpinCalled).waiting_for == (ANN,)


@pytest.mark.parametrize("command", [Clear(), Undo(), Leave()])
def test_the_spin_comes_when_the_last_one_waited_for_backs_out(shared, command):
    shared.do(Spin())
    shared.do(command, BOB)
    assert (shared.wallet(ANN), shared.wallet(BOB)) == (1010, 1000)


def test_a_bet_starts_the_countdown_again_only_while_nobody_else_is_active(shared):
    shared.wait(10)
    shared.bet(5, "odd")
    assert shared.table.spins_at == 30
    shared.do(Leave(), BOB)
    shared.bet(5, "odd")
    assert shared.table.spins_at == 40


def test_the_countdown_stops_when_no_bet_is_down(shared):
    shared.do(Clear())
    assert shared.table.spins_at == 30
    shared.act(Void({BOB}))
    assert shared.table.spins_at is None


def test_the_fifth_players_bet_turns_the_table_shared_and_is_accepted(roulette):
    for player in (ANN, BOB, CAT, DAN):
        roulette.do(Join(), player)
    roulette.bet(10, "red", EVE)
    assert WentShared() in roulette.events
    assert (roulette.bets(EVE), roulette.table.turn, roulette.deadline) == ({"red": 10}, None, 30)


def test_a_chosen_mode_stays_however_many_join(roulette):
    for player in range(1, 7):
        roulette.do(Join(mode=Mode.TURNS), player)
    assert roulette.table.mode is Mode.TURNS


def test_a_lone_players_bet_starts_the_turn_again(roulette):
    roulette.do(Join())
    roulette.wait(58)
    roulette.bet(10, "red")
    assert roulette.deadline == 118


def test_a_bet_does_not_lengthen_a_turn_that_someone_waits_for(pair):
    pair.wait(58)
    pair.bet(10, "red")
    assert pair.deadline == 60
