from fractions import Fraction

import pytest

from bot.core.actions import Close, Join, Leave, Move, PlaceBets, Rebet, Resume, Undo, Void
from bot.core.events import Ended, Placed
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Clear, Deal, Decline, Insure, Phase, Showdown, hands_of
from tests.support.pure import ANN, BOB, CAT, PureTable
from tests.support.refusals import refused

HIT, STAND, DOUBLE, SPLIT = map(Choose, Option)


def table_with(cards, *stakes, **settings):
    """Ann, Bob and Cat have bet these stakes, and the cards come in this order."""
    table = PureTable(BLACKJACK, **settings)
    table.queue = [f"{rank}♠" for rank in cards.split()]
    for account, stake in enumerate(stakes or [100], ANN):
        table.bet(stake, "blackjack", by=account)
    return table


def dealt(cards, *stakes, **settings):
    table = table_with(cards, *stakes, **settings)
    for seat in table.table.seats:
        table.do(Deal(), seat.account)
    return table


def ranks(table, account=ANN):
    return [" ".join(card[:-1] for card in wager.bet.cards) for wager in hands_of(table.seat(account))]


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [
        pytest.param("K 9 Q K", [STAND], 100, id="the higher hand wins"),
        pytest.param("K 9 8 K", [STAND], -100, id="the lower hand loses"),
        pytest.param("K 9 9 K", [STAND], 0, id="a tie returns the stake"),
        pytest.param("K 6 2 K 6", [STAND], 100, id="the dealer draws to 16 and busts"),
        pytest.param("K 6 8 A", [STAND], 100, id="the dealer stands on a soft 17"),
        pytest.param("K 6 6 K K", [HIT], -100, id="a bust loses and the dealer draws nothing"),
        pytest.param("A 6 K 5", [], 150, id="blackjack pays 3:2 and the dealer draws nothing"),
        pytest.param("A K K A", [], 0, id="two blackjacks tie"),
        pytest.param("K K Q A", [], -100, id="the dealer peeks under a ten at once"),
        pytest.param("5 K 6 K K", [HIT], 100, id="a hand stands by itself at 21"),
        pytest.param("A K 5 8 K 3", [HIT, HIT, STAND], 100, id="an ace counts 1 when it must"),
        pytest.param("2 K 3 7 4", [DOUBLE], -200, id="a double gets one card"),
        pytest.param("K K 9 7 2", [DOUBLE], 200, id="any two cards may be doubled"),
        pytest.param("K K 10 9 A 9", [SPLIT, STAND], 100, id="21 after a split pays 1:1"),
        pytest.param("A K A 8 A 9", [SPLIT], 0, id="split aces get one card each"),
        pytest.param("8 K 8 9 3 K 9", [SPLIT, DOUBLE, STAND], 100, id="a split hand may be doubled"),
        pytest.param("9 A 9 K", [Insure()], 0, id="insurance pays 2:1"),
        pytest.param("K A K 8", [Insure(), STAND], 50, id="insurance is lost to any other hand"),
        pytest.param("A A K 8", [Insure()], 100, id="a blackjack may be insured"),
        pytest.param("9 A 9 K", [Decline()], -100, id="a dealer's blackjack ends the round"),
    ],
)
def test_a_round_pays(cards, moves, net):
    table = dealt(cards)
    for move in moves:
        table.do(move)
    assert table.event(Showdown).players[0].net == net
    assert table.wallet() == 1000 + net
    assert table.queue == []


def test_the_house_rules_change_the_dealers_17_and_what_blackjack_pays():
    table = dealt("K 6 8 A 2", dealer_hits_soft_17=True)
    table.do(STAND)
    assert table.wallet() == 900
    assert dealt("A 6 K 5", 12, payouts={"blackjack": {"blackjack": Fraction(6, 5)}}).wallet() == 1014


def test_an_odd_stake_names_the_nearest_that_a_blackjack_pays_in_full():
    assert table_with("", 15).event(Placed).bets[0].pays_in_full_at == 16
    assert table_with("", 16).event(Placed).bets[0].pays_in_full_at is None


def test_cards_go_round_in_seat_order_with_the_hole_card_last():
    table = dealt("2 3 4 5 6 7", 10, 10)
    assert (ranks(table), ranks(table, BOB)) == (["2 5"], ["3 6"])
    assert table.table.dealer == ("4♠", "7♠")
    assert BLACKJACK.conceal(table.table, ANN).dealer == ("4♠",)


def test_a_new_hand_is_played_after_the_one_that_it_came_from_up_to_four():
    table = dealt("8 6 8 K 8 2 8 3 8 4")
    for _ in range(3):
        table.do(SPLIT)
    assert ranks(table) == ["8 8", "8 4", "8 3", "8 2"]
    with refused("You have 4 hands"):
        table.do(SPLIT)


def test_only_two_cards_of_one_value_split_and_only_two_double():
    table = dealt("2 6 3 K 2")
    with refused("two cards of one value"):
        table.do(SPLIT)
    table.do(HIT)
    with refused("first two cards"):
        table.do(DOUBLE)


@pytest.mark.parametrize(("cards", "move"), [("8 6 8 K", DOUBLE), ("8 6 8 K", SPLIT), ("8 A 8 7", Insure())])
def test_more_stake_needs_the_chips_of_the_buy_in_and_may_pass_the_maximum(cards, move):
    table = dealt(f"{cards} 2 2 2", max_bet=100)
    table.do(Join("49"))
    with refused("you have 49 to play with"):
        table.do(move)
    table.do(Join())
    assert table.do(move).transfers[0].amount == (50 if move == Insure() else 100)


def test_a_second_bet_adds_to_the_stake_within_the_limit():
    table = table_with("", 60, max_bet=100)
    with refused("The most you can have on blackjack is 100"):
        table.bet(41, "blackjack")
    table.bet(40, "")
    assert table.bets() == {"blackjack": 100}
    with refused("not a blackjack bet|not a bet"):
        table.bet(1, "insurance")


@pytest.mark.parametrize(
    "command", [PlaceBets("5", "blackjack"), Deal("5"), Deal(), Rebet(), Undo(), Clear()]
)
@pytest.mark.parametrize("player", [ANN, BOB])
def test_no_bet_changes_during_a_round(command, player):
    with refused("The cards are dealt"):
        dealt("2 6 3 K").do(command, player)


def test_the_deal_comes_20_seconds_after_the_first_bet():
    table = table_with("2 3 4 5 6 7")
    table.wait(19)
    table.bet(10, "blackjack", by=BOB)
    assert table.table.phase is Phase.BETTING
    table.wait(1)
    assert table.table.phase is Phase.PLAYING


def test_the_countdown_stops_when_no_bet_is_down():
    table = table_with("")
    table.do(Clear())
    assert (table.table.deals_at, table.wallet()) == (None, 1000)


def test_changing_a_bet_withdraws_its_call_and_the_last_to_hold_out_may_clear():
    table = table_with("2 3 4 5 6 7", 10, 10, 10)
    table.do(Deal())
    table.bet(5, "blackjack")
    table.do(Deal(), BOB)
    table.do(Clear(), CAT)
    assert table.table.phase is Phase.BETTING
    table.do(Deal())
    assert table.table.phase is Phase.PLAYING


def test_a_rebet_is_of_the_first_stake():
    table = dealt("6 K 5 7 K")
    table.do(DOUBLE)
    table.do(Rebet(once=True))
    assert table.bets() == {"blackjack": 100}
    with refused("down again already"):
        table.do(Rebet(once=True))


def test_insurance_is_half_rounded_down_and_a_stake_of_one_is_not_asked():
    table = dealt("9 9 A 9 9 7", 5, 1)
    with refused("no offer of insurance"):
        table.do(Insure(), BOB)
    with refused("when the dealer has peeked"):
        table.do(HIT, BOB)
    table.do(Insure())
    assert table.bets()["insurance"] == 2
    assert table.table.phase is Phase.PLAYING


def test_the_dealer_peeks_after_30_seconds_and_play_then_has_30_more():
    table = dealt("K A K 8")
    table.wait(29)
    assert table.table.phase is Phase.INSURANCE
    table.wait(30)
    assert table.table.phase is Phase.PLAYING
    table.wait(1)
    assert table.wallet() == 1100


def test_each_player_has_30_seconds_from_their_own_last_move():
    table = dealt("K 2 K K 2 9 2", 10, 10)
    table.wait(20)
    table.do(HIT, BOB)
    table.wait(10)
    with refused("played all your hands"):
        table.do(HIT)
    table.wait(19)
    assert table.table.phase is Phase.PLAYING
    table.wait(1)
    assert (table.wallet(), table.wallet(BOB)) == (1010, 990)


def test_a_restart_gives_overdue_players_their_time_again():
    table = dealt("K K K 9")
    table.now = 500
    table.act(Resume())
    assert table.deadline == 530


def test_a_round_dealt_just_before_the_table_would_close_is_played_to_its_end():
    table = PureTable(BLACKJACK)
    for _ in range(2):
        table.do(Join())
        table.wait(299)
    table.queue = ["K♠", "K♠", "K♠", "9♠"]
    table.do(Deal("10"))
    table.wait(29)
    assert table.table.phase is Phase.PLAYING


def test_leaving_stands_a_hand_which_is_paid_with_the_others():
    table = dealt("K 2 K K 2 9", 10, 10)
    table.do(Leave())
    assert table.wallet() == 990
    table.do(Join())
    with refused("played all your hands"):
        table.do(HIT)
    table.do(STAND, BOB)
    assert table.wallet() == 1010


@pytest.mark.parametrize(("cards", "wallet"), [("K 6 2 K 6", 1100), ("K A K K", 900)])
def test_the_last_to_leave_has_their_hand_played_out(cards, wallet):
    table = dealt(cards)
    table.do(Leave())
    assert len(table.event(Ended).play_out) == 1
    assert (table.over, table.wallet()) == (True, wallet)


def test_leaving_before_the_deal_returns_the_bet():
    table = table_with("")
    table.do(Leave())
    assert (table.over, table.wallet()) == (True, 1000)


@pytest.mark.parametrize("action", [Void({ANN}), Void({ANN}, eject=True), Close()])
def test_an_admin_returns_every_stake_of_a_round(action):
    table = dealt("8 A 8 7 2 2")
    table.do(Insure())
    table.do(SPLIT)
    table.act(action)
    assert table.wallet() == 1000
    assert table.over or table.table.phase is Phase.BETTING


def test_a_deal_whose_bets_were_voided_deals_nothing():
    table = table_with("")
    table.step(Move(ANN, Deal()))
    table.act(Void({ANN}))
    assert (table.table.phase, table.table.deals_at, table.table.played) == (Phase.BETTING, None, 0)


@pytest.mark.parametrize("card", ["2", "K"])
def test_nothing_can_follow_a_hit_in_one_line_whatever_its_card(card):
    table = dealt(f"K 6 6 K {card}")
    with refused("`hit` has to come last"):
        table.do(BLACKJACK.hear(table.table, "hit, then stand"))
