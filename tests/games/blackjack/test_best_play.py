"""The odds and the simulator, for a game whose player makes moves."""

from fractions import Fraction

import numpy as np
import pytest

from bot.core.settings import GuildSettings
from bot.games.blackjack.rules.cards import DECK
from bot.games.blackjack.rules.game import BLACKJACK
from bot.odds.exact import odds_of, percent
from bot.odds.simulator import simulate
from bot.service.wallets.statistics import bet_of
from tests.support.pure import GAMES


def model(hits_soft_17=False, **payouts):
    house_rules = {"dealer_hits_soft_17": hits_soft_17}
    return BLACKJACK.model(GuildSettings(house_rules=house_rules, payouts={"blackjack": payouts}))


def odds(model, bet="blackjack"):
    return odds_of(model, model.parse(bet))


USUAL = model()
GENEROUS_INSURANCE = model(insurance=Fraction(3))


@pytest.mark.parametrize(
    ("model", "edge"),
    [
        (USUAL, "0.511734%"),
        (model(hits_soft_17=True), "0.731096%"),
        (model(blackjack=Fraction(6, 5)), "1.864627%"),
    ],
)
def test_the_edge_follows_the_house_rule_and_the_payout(model, edge):
    assert percent(odds(model).edge, 6) == edge
    assert sum(odds(model).chances.values()) == 1


def test_insurance_has_its_own_edge_and_counts_in_best_play_only_if_it_pays():
    assert odds(USUAL, "insurance").edge == Fraction(1, 13)
    assert odds(GENEROUS_INSURANCE, "insurance").edge == Fraction(-3, 13)
    # One round in 13 is under an ace, and is insured for half.
    assert odds(USUAL).edge - odds(GENEROUS_INSURANCE).edge == Fraction(1, 13) * Fraction(3, 13) / 2


@pytest.mark.parametrize(
    ("model", "bet"), [(USUAL, "blackjack"), (GENEROUS_INSURANCE, "blackjack"), (USUAL, "insurance")]
)
def test_every_result_is_dealt_about_as_often_as_it_should_be(model, bet):
    run = simulate(model, model.parse(bet), 1_000_000, seed=1)
    assert run.rounds == 1_000_000
    assert abs(run.edge - run.odds.edge) <= run.margin(run.rounds)
    assert not run.is_short
    assert set(run.results) <= set(run.odds.chances)
    for net, chance in run.odds.chances.items():
        assert abs(run.results.get(net, 0) - run.rounds * chance) < 2 + 4.5 * (run.rounds * chance) ** 0.5


def test_the_simulator_plays_the_cards_that_it_is_given():
    # The dealer has 6 10, and draws to 18. Eights are split twice, and end as 21 doubled, 18 and 17.
    ranks = ["6", "10", "8", "8", "10", "8", "9", "3", "K", "2"]
    cards = [DECK.index(f"{rank}♥") for rank in ranks]
    nets = USUAL.play(
        USUAL.parse("blackjack"), 1, lambda size: np.array([cards.pop(0) for _ in range(size)], int)
    )
    assert cards == []
    assert nets == {2 + 0 - 1: 1}


def test_stakes_that_were_counted_without_house_rules_keep_their_edge():
    stored = '["roulette", "european", "straight", {"straight": "30"}]'
    assert odds_of(*bet_of(stored, GAMES)).edge == Fraction(6, 37)
