from collections import Counter
from fractions import Fraction

import pytest

from bot.core.actions import Join, Move
from bot.core.game import Moment
from bot.core.machine import Pull
from bot.core.parsing.payouts import payout_named
from bot.core.settings import GuildSettings
from bot.games.slots.rules.game import SLOTS
from bot.games.slots.rules.reels import STRIP
from bot.odds.exact import odds_of
from bot.odds.simulator import simulate
from tests.support.refusals import refused

ANN, MACHINE = 1, 2
USUAL = SLOTS.model(GuildSettings())


def spin(line, amount="10", wallet=1_000, command=None, **settings):
    """What the spin adds to the wallet, by its transfers."""
    stops = SLOTS.read_next(f"reels {line}")
    moment = Moment(0, MACHINE, {ANN: wallet}, lambda reel, outcomes: outcomes[stops[reel]])
    table = SLOTS.open(GuildSettings(**settings), None, 0)
    transfers = SLOTS.apply(table, Move(ANN, command or Pull(amount)), moment).transfers
    assert sum(transfer.staking for transfer in transfers) == 0
    return sum(transfer.gain for transfer in transfers)


def paying(line, pays):
    return {"slots": {line: Fraction(pays)}}


def test_a_reel_has_twenty_stops():
    assert Counter(STRIP) == {"seven": 1, "bar": 2, "bell": 3, "plum": 4, "lemon": 5, "cherry": 5}


@pytest.mark.parametrize(
    ("symbol", "pays"),
    [("seven", 500), ("bar", 80), ("bell", 30), ("plum", 15), ("cherry", 10), ("lemon", 8)],
)
def test_three_of_a_kind_pays_its_line_and_returns_the_stake(symbol, pays):
    assert spin(f"{symbol} " * 3) == 10 * pays


@pytest.mark.parametrize("line", ["cherry cherry bar", "cherry seven cherry", "lemon cherry cherry"])
def test_two_cherries_pay_even_money_on_any_reels(line):
    assert spin(line) == 10


@pytest.mark.parametrize("line", ["cherry bar bar", "seven seven lemon", "bell plum lemon"])
def test_any_other_line_loses(line):
    assert spin(line) == -10


@pytest.mark.parametrize(("amount", "stake"), [("half", 50), ("all", 101), ("max", 101), ("min", 5)])
def test_an_amount_may_be_a_share_of_the_wallet_or_a_limit(amount, stake):
    assert spin("bar bar plum", amount, wallet=101, min_bet=5) == -stake


@pytest.mark.parametrize(
    ("amount", "wallet", "why"),
    [
        ("4", 1_000, "minimum on slots is 5"),
        ("101", 1_000, "most you can have on slots is 100"),
        ("50", 49, "You have 49 chips"),
        ("10", 10**15 + 1, "takes no bets from a wallet above"),
    ],
)
def test_a_stake_must_fit_the_limits_and_the_wallet(amount, wallet, why):
    with refused(why):
        spin("seven seven seven", amount, wallet, min_bet=5, max_bet=100)


def test_a_changed_payout_rounds_down():
    assert spin("cherry cherry bar", "3", payouts=paying("two cherries", "3/2")) == 4


def test_a_stake_that_a_line_would_pay_nothing_on_is_refused():
    with refused("cannot win a whole chip"):
        spin("bar bar bar", "1", payouts=paying("two cherries", "1/2"))


def test_a_machine_has_no_seat_to_take():
    with refused("not a move in slots"):
        spin("bar bar bar", command=Join())


def test_a_spin_wins_59_times_in_320_and_the_edge_is_3_percent():
    odds = odds_of(USUAL, USUAL.parse("spin"))
    assert odds.win == Fraction(59, 320)
    assert odds.edge == Fraction(3, 100)


def test_a_simulation_agrees_with_the_exact_edge():
    run = simulate(USUAL, USUAL.parse("spin"), 2_000_000, seed=1)
    assert abs(run.edge - 0.03) < 0.015


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Three Sevens", "three sevens"),
        ("777", "three sevens"),
        ("bar", "three bars"),
        ("3 cherries", "three cherries"),
        ("exactly two cherries", "two cherries"),
    ],
)
def test_a_line_of_the_pay_table_has_several_names(typed, line):
    assert payout_named(typed, "slots", [USUAL]) == line


@pytest.mark.parametrize(("typed", "why"), [("cherries", "several payouts"), ("2 plums", "not a slots bet")])
def test_words_that_name_no_one_line_are_refused(typed, why):
    with refused(why):
        payout_named(typed, "slots", [USUAL])


@pytest.mark.parametrize("text", ["reels bar bar", "reels bar bar kiwi", "bar bar bar", "17", ""])
def test_a_script_must_name_a_symbol_for_each_reel(text):
    assert SLOTS.read_next(text) == []
