"""The published figures, derived from the engine."""

from fractions import Fraction

import pytest

from bot.core.bets import Choice
from bot.core.settings import GuildSettings
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.rounds import round_odds
from bot.games.roulette.rules.bets import EVEN_MONEY, Kind
from bot.games.roulette.rules.game import ROULETTE
from bot.odds.chain import solve
from bot.odds.exact import chain_of, odds_of, percent, ranking

EDGES = {
    "7/495": "pass, come",
    "3/220": "don't pass, don't come",
    "0": "odds, odds 4, dp odds, dp odds 9, come odds 6, dc odds 10, put odds 5",
    "1/3": "put 4, put 10",
    "1/5": "put 5, put 9",
    "1/11": "put 6, put 8, big 6, big 8, hard 6, hard 8",
    "1/15": "place 4, place 10",
    "1/25": "place 5, place 9",
    "1/66": "place 6, place 8",
    "1/60": "buy 4, buy 10, lay 4, lay 10",
    "1/50": "buy 5, buy 9, lay 5, lay 9",
    "1/44": "buy 6, buy 8, lay 6, lay 8",
    "1/9": "hard 4, hard 10, any craps, ace deuce, yo, hop 2-3, c&e",
    "1/18": "field",
    "1/6": "any seven",
    "5/36": "aces, boxcars, hop 3-3, hi-lo",
    "1/8": "horn",
    "2/15": "world",
}


def odds(game, typed, rule_set=None, **settings):
    model = game.model(GuildSettings().with_values(settings), rule_set)
    return odds_of(model, model.parse(typed))


@pytest.mark.parametrize(
    ("bet", "edge"), [(bet, edge) for edge, bets in EDGES.items() for bet in bets.split(", ")]
)
def test_craps_edges(bet, edge):
    found = odds(CRAPS, bet)
    assert (found.edge, sum(found.chances.values())) == (Fraction(edge), 1)


@pytest.mark.parametrize(
    ("bet", "edge"), [("fire", "20.76%"), ("small", "18.30%"), ("tall", "18.30%"), ("all", "20.61%")]
)
def test_side_bet_edges(bet, edge):
    assert percent(odds(CRAPS, bet).edge) == edge


@pytest.mark.parametrize(("bet", "ways"), [("small", [1, 2, 3, 4, 5]), ("all", [1, 2, 3, 4, 5] * 2)])
def test_collections_agree_exactly_with_inclusion_and_exclusion(bet, ways):
    subsets = [(1, 0)]
    for count in ways:
        subsets += [(-sign, total + count) for sign, total in subsets]
    assert odds(CRAPS, bet).win == sum(sign * Fraction(6, 6 + total) for sign, total in subsets)


@pytest.mark.parametrize("rule_set", CRAPS.rule_sets)
def test_a_bet_that_does_not_heed_the_point_plays_the_same_on_each(rule_set):
    model = CRAPS.model(GuildSettings(), rule_set)
    for choice in model.catalogue():
        if not all(model.heeds_point(bet) for bet, _ in choice.parts):
            assert odds_of(model, choice).chances == solve(chain_of(model, choice, whole_rounds=True))


def test_house_rules_and_crapless():
    assert odds(CRAPS, "field", field_triple=True).edge == Fraction(1, 36)
    assert odds(CRAPS, "pass", "crapless").edge == Fraction(373, 6930)
    assert odds(CRAPS, "odds 2", "crapless").edge == odds(CRAPS, "come odds 11", "crapless").edge == 0


def test_the_round():
    figures = round_odds(CRAPS.model(GuildSettings()).rules.points)
    assert (figures.endings["natural"], figures.endings["craps"]) == (Fraction(8, 36), Fraction(4, 36))
    assert sum(figures.points.values()) == Fraction(24, 36)
    assert [str(figures.made[point]) for point in (4, 5, 6, 8, 9, 10)] == [
        "1/3",
        "2/5",
        "5/11",
        "5/11",
        "2/5",
        "1/3",
    ]
    assert (figures.throws, figures.throws_per_shooter) == (Fraction(557, 165), Fraction(1671, 196))
    assert odds(CRAPS, "pass").win == Fraction(244, 495)


@pytest.mark.parametrize("rule_set", ROULETTE.rule_sets)
def test_every_roulette_edge(rule_set):
    model = ROULETTE.model(GuildSettings(), rule_set)
    for choice in [*map(Choice.of, model.rules.rule_set.bets), *model.catalogue()]:
        kind, edge = choice.parts[0][0].kind, Fraction(1, 37)
        if rule_set == "american":
            edge = Fraction(3 if kind is Kind.TOP_LINE else 2, 38)
        elif rule_set in ("french", "prison") and kind in EVEN_MONEY:
            edge = Fraction(1, 74)
        assert odds_of(model, choice).edge == edge, choice.name


def test_a_changed_payout_gets_its_odds_and_its_rank():
    payouts = {"roulette": {"straight": Fraction(30)}, "craps": {"place 6/8": Fraction(3, 2)}}
    assert odds(ROULETTE, "17", payouts=payouts).edge == Fraction(6, 37)
    assert odds(CRAPS, "place 8", payouts=payouts).edge == Fraction(-3, 22)
    assert ranking(ROULETTE.model(GuildSettings(payouts=payouts)))[-1].edge == Fraction(6, 37)


@pytest.mark.parametrize(
    ("share", "text"), [("1/800", "0.13%"), ("-1/800", "-0.13%"), ("-1/100000", "0.00%"), ("1", "100.00%")]
)
def test_percentages_have_two_decimals(share, text):
    assert percent(Fraction(share)) == text
