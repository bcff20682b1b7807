import random
from fractions import Fraction

import numpy as np
import pytest

from bot.core.settings import GuildSettings
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules.game import CRAPS
from bot.games.roulette.rules.game import ROULETTE
from bot.odds.exact import Odds, odds_of
from bot.odds.sessions import try_system
from bot.odds.systems import SYSTEMS, check_terms, read_terms
from tests.support.refusals import refused


def odds(bet="red", game=ROULETTE, rules=None):
    model = game.model(GuildSettings(), rules)
    return odds_of(model, model.parse(bet))


def trial(system, bet=None, most=1_000_000, **typed):
    terms, bet = read_terms((1, most), **{name: str(value) for name, value in typed.items()}), bet or odds()
    check_terms(bet, terms)
    return try_system(system, bet, terms, seed=1)


def always(net):
    return Odds("test", {Fraction(net): Fraction(1)}, None, 1)


def test_flat_bets_on_red_double_100_as_the_gamblers_ruin_says():
    found = trial("flat", bankroll=100, rounds=100_000, sessions=200_000)
    assert found.reached_goal.value == pytest.approx(0.368031, abs=0.0035)
    assert found.reached_goal.high - found.reached_goal.low == pytest.approx(2 * 0.00211, abs=0.0001)
    assert found.bust.value == pytest.approx(1 - found.reached_goal.value)
    assert found.median_final == 0


def test_a_martingale_wins_its_ten_unless_it_loses_six_times():
    found = trial("martingale", bankroll=630, goal=640, sessions=1_000_000)
    assert found.reached_goal.value == pytest.approx(1 - (19 / 37) ** 6, abs=0.0005)
    assert set(found.finals) == {0, 640}


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_system_changes_the_loss_for_each_chip_staked(system):
    loss = trial(system, odds("pass", CRAPS), sessions=20_000).loss
    assert loss.value == pytest.approx(7 / 495, abs=1.7 * (loss.high - loss.value))
    assert loss.high - loss.low < 0.01


def plain_session(system, net_of_round, terms):
    """One session by the written rules, with no arrays. Returns the chips left and the total staked."""
    chips, staked, units, wins, ladder = terms.bankroll, 0, 1, 0, [0, 1]
    for _ in range(terms.rounds):
        bet = terms.stake * min(units, chips // terms.stake, terms.max_bet // terms.stake)
        net = bet * net_of_round() // 1
        chips, staked = chips + net, staked + bet
        if not terms.stake <= chips < terms.goal:
            break
        if net:
            wins = (wins + 1) % 3 if net > 0 else 0
            ladder = (ladder[: max(2, len(ladder) - 2)]) if net > 0 else [*ladder, sum(ladder[-2:])]
            units = {
                "flat": 1,
                "martingale": 1 if net > 0 else 2 * units,
                "paroli": 2**wins,
                "dalembert": max(1, units - 1) if net > 0 else units + 1,
                "fibonacci": ladder[-1],
            }[system]
    return chips, staked


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("bet", [("red", ROULETTE, "french"), ("don't pass", CRAPS), ("place 6", CRAPS)])
def test_a_session_is_the_one_that_the_written_rules_give(system, bet):
    bet = odds(*bet)
    for seed in range(20):
        most, bankroll = random.Random(seed).choice([(40, 500), (100, 3_000), (10**6, 333)])
        terms = read_terms((1, most), stake="7", bankroll=str(bankroll), rounds="150", sessions="1")
        dice = np.random.default_rng(seed)

        def net_of_round(dice=dice):
            left = dice.random()
            return next(net for net, chance in bet.chances.items() if (left := left - chance) < 0)

        found = try_system(system, bet, terms, seed)
        assert (*found.finals, found.staked) == plain_session(system, net_of_round, terms)


@pytest.mark.parametrize("system", ["martingale", "fibonacci"])
def test_a_long_losing_run_does_not_overflow(system):
    terms = read_terms((1, 10**9), stake="1", bankroll=str(10**12), rounds="2000", sessions="3")
    found = try_system(system, always(-1), terms)
    assert (found.finals, found.staked) == ({0: 3}, 3 * 10**12)


def test_a_payout_with_huge_terms_is_paid_exactly():
    net = Fraction(10**15 + 1, 10**15 - 1)
    found = trial("flat", always(net), most=10**9, stake=10**9, bankroll=10**9, sessions=2)
    assert found.finals == {2 * 10**9: 2}


def test_the_usual_stake_rises_to_the_tables_minimum():
    assert read_terms((25, 100)).stake == 25


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"stake": 2_000}, "cannot cover one stake"),
        ({"stake": 500, "most": 100}, "within the table's limits, 1 to 100"),
        ({"goal": 1_000}, "must be above the bankroll"),
        ({"rounds": 0}, "`rounds` is a number from 1"),
        ({"bankroll": "half"}, "`bankroll` is a number from 1"),
        ({"bankroll": "1m", "rounds": "1m"}, "more than 1,000,000,000 rounds in all"),
        ({"stake": 1, "bet": odds("lay 4", CRAPS)}, "cannot win a whole chip"),
    ],
)
def test_terms_that_make_no_sense_are_refused(typed, cause):
    with refused(cause):
        trial("flat", **typed)


def test_a_bet_that_can_lose_more_than_its_stake_is_refused():
    with refused("can lose only its stake"):
        trial("flat", odds("blackjack", BLACKJACK))
