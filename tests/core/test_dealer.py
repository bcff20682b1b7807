from bot.core.actions import Close, Join, Leave, Resume, Stay, Void
from bot.core.events import ChoiceIgnored, Departure, Ended, Ending, WentInactive
from bot.games.craps.rules.game import CRAPS
from tests.support.pure import ANN, BOB, CAT, PureTable, dice
from tests.support.refusals import refused


def test_a_seat_keeps_its_number_when_its_player_comes_back(craps):
    for player in (ANN, BOB, CAT):
        craps.do(Join(), player)
    craps.do(Leave(), BOB)
    assert [seat.active for seat in craps.table.seats] == [True, False, True]
    craps.do(Join(), BOB)
    assert [(seat.number, seat.account, seat.active) for seat in craps.table.seats] == [
        (1, ANN, True),
        (2, BOB, True),
        (3, CAT, True),
    ]


def test_past_200_seats_the_lowest_free_one_is_reused(craps):
    for player in range(1, 201):
        craps.bet(1, "pass" if player == 5 else "field", player)
    craps.roll(4)
    with refused("All 200 seats"):
        craps.do(Join(), 201)
    for player in (9, 7, 5):
        craps.do(Leave(), player)
    craps.do(Join(), 201)
    assert (craps.seat(201).number, craps.seat(7), len(craps.table.seats)) == (7, None, 200)


def test_a_buy_in_grows_with_wins_and_never_passes_the_wallet(craps):
    craps.do(Join("100"))
    craps.bet(60, "field")
    craps.roll(3)
    assert craps.seat().chips(craps.wallet()) == 160
    craps.set_wallet(ANN, 50)
    craps.bet("all", "field")
    assert craps.bets() == {"field": 50}


def test_only_join_starts_a_new_buy_in(craps):
    craps.do(Join("100"))
    craps.do(Join(), BOB)
    craps.bet("all", "field")
    craps.roll(7)
    assert (craps.wallet(), craps.event(WentInactive).why) == (900, Departure.BROKE)
    with refused("0 left of your buy-in"):
        craps.bet(1, "field")
    with refused("buy-in gives you 0"):
        craps.do(Stay())
    craps.do(Join("half"))
    assert craps.seat().stack == 450


def test_a_join_with_less_than_the_minimum_is_refused():
    table = PureTable(CRAPS, min_bet=5)
    with refused("minimum is 5"):
        table.do(Join("4"))
    table.set_wallet(ANN, 4)
    with refused("minimum is 5"):
        table.do(Join("100"))


def test_a_seat_emptied_elsewhere_goes_inactive_when_its_table_acts(craps):
    craps.do(Join())
    craps.set_wallet(ANN, 0)
    craps.do(Join(), BOB)
    assert (craps.seat(ANN).active, craps.table.turn) == (False, BOB)


def test_a_seat_idles_five_minutes_after_its_last_bet_ends(craps):
    craps.do(Join())
    craps.bet(10, "field", BOB)
    craps.do(Stay())
    craps.wait(50)
    craps.roll(8)
    craps.wait(200)
    craps.do(Stay())
    craps.wait(99)
    assert craps.seat(BOB).active
    craps.wait(1)
    assert craps.event(WentInactive) == WentInactive(BOB, Departure.IDLE)


def test_after_ten_minutes_without_a_throw_everyone_leaves_and_what_rides_is_played_out(craps):
    craps.bet(100, "pass")
    craps.roll(4)
    craps.bet(12, "place 6")
    craps.wait(599)
    assert not craps.over
    craps.queue = [dice(6), dice(4)]
    craps.wait(1)
    ended = craps.event(Ended)
    assert (ended.why, ended.returned, len(ended.play_out)) == (Ending.IDLE, 12, 2)
    assert (craps.over, craps.wallet()) == (True, 1100)


def test_a_void_returns_even_locked_bets_and_leaves_the_seats_and_the_point(craps):
    craps.bet(100, "pass")
    craps.bet(50, "pass", BOB)
    craps.roll(4)
    craps.act(Void({ANN}))
    assert (craps.wallet(ANN), craps.wallet(BOB)) == (1000, 950)
    assert (craps.table.point, craps.table.turn, craps.seat().active) == (4, ANN, True)


def test_a_close_returns_every_stake_and_draws_nothing(craps):
    craps.bet(100, "pass")
    craps.roll(4)
    assert craps.act(Close()).results == ()
    assert (craps.over, craps.wallet()) == (True, 1000)


def test_resuming_restarts_only_the_timers_that_ran_out(craps):
    craps.do(Join())
    craps.do(Join(), BOB)
    craps.now = 400
    craps.act(Resume())
    assert (craps.table.dice_move_at, craps.seat().idle_at, craps.table.closes_at) == (460, 700, 600)


def test_a_join_that_asks_for_other_rules_is_seated_and_told(roulette):
    roulette.do(Join())
    roulette.do(Join(rules="classic"), BOB)
    assert roulette.event(ChoiceIgnored) == ChoiceIgnored("classic", "european")


def test_the_spin_that_ends_a_game_is_no_part_of_a_play_out(roulette):
    roulette.bet("all", "17")
    roulette.spin(1)
    assert roulette.event(Ended).play_out == ()
