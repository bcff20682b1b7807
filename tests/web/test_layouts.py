"""Each rule set's cloth, held against the bets that its game takes."""

import itertools
from fractions import Fraction

import pytest
from matplotlib.path import Path

from bot.games.blackjack.felt import BlackjackFelt
from bot.games.blackjack.rules.house_rules import BlackjackRules
from bot.games.craps.felt import CrapsFelt
from bot.games.craps.rules import parsing as craps
from bot.games.craps.rules import rule_sets as craps_rules
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds import every_bet
from bot.games.roulette.felt import RouletteFelt
from bot.games.roulette.rules import parsing as roulette
from bot.games.roulette.rules import rule_sets as roulette_rules
from bot.games.roulette.rules.offers import offers

ROULETTE = {name: roulette_rules.RouletteRules(name=name) for name in roulette_rules.RULE_SETS}
CRAPS = {name: craps_rules.CrapsRules(name=name) for name in craps_rules.RULE_SETS}
SPLITS_APART = {f"split {number}-{number + 1}" for number in range(3, 36, 3)}
"""No line lies between their numbers."""
ROUNDING = 0.2
"""Two edges that meet may be this far apart, as each is rounded."""


@pytest.fixture(scope="module", params=[*ROULETTE, *CRAPS])
def rules(request):
    return (ROULETTE | CRAPS)[request.param]


@pytest.fixture(scope="module")
def felt(rules):
    return RouletteFelt() if rules.name in ROULETTE else CrapsFelt()


@pytest.fixture(scope="module")
def layout(felt, rules):
    return felt.layout(rules)


@pytest.fixture(params=["tall", "short", "tiny", "wide", "low"])
def boards(request, layout):
    return getattr(layout, request.param) or layout.short


def catalogue(rules):
    if rules.name in ROULETTE:
        return {bet.name for bet in (*rules.rule_set.bets, *offers(rules))}
    return {*(bet.name for bet in every_bet(rules)), *COMBINATIONS}


def shared_points(one, other):
    """Of a grid over the part that two spots' boxes share, those that are within both spots."""
    a, b = one.box, other.box
    left, right = max(a.x, b.x) + ROUNDING, min(a.x + a.width, b.x + b.width) - ROUNDING
    top, bottom = max(a.y, b.y) + ROUNDING, min(a.y + a.height, b.y + b.height) - ROUNDING
    if left >= right or top >= bottom:
        return []
    shares = [step / 20 for step in range(21)]
    points = [(left + (right - left) * x, top + (bottom - top) * y) for x in shares for y in shares]
    for outline in filter(None, (one.outline, other.outline)):
        # A point counts only if it is more than a rounding error inside.
        for dx, dy in itertools.product((-ROUNDING, ROUNDING), repeat=2):
            inside = Path(outline).contains_points([(x + dx, y + dy) for x, y in points]) if points else ()
            points = list(itertools.compress(points, inside))
    return points


def test_every_bet_has_one_spot_and_every_spot_its_terms(rules, layout, boards):
    spots = [spot.bet for board in boards for spot in board.spots]
    assert catalogue(rules) - set(spots) == set()
    assert set(spots) == set(layout.bets)
    # Only the halves of a layout have spots in common.
    for together in ([board] for board in boards) if boards is layout.tiny else [boards]:
        spots = [spot.bet for board in together for spot in board.spots]
        assert len(spots) == len(set(spots))


def test_every_bet_can_be_reached_but_for_splits_of_numbers_that_do_not_touch(rules, boards):
    hidden = {spot.bet for board in boards for spot in board.spots if spot.shy and not spot.hint}
    assert hidden & catalogue(rules) <= (set() if rules.name == "classic" else SPLITS_APART)


def test_no_two_spots_overlap(boards):
    pairs = (pair for board in boards for pair in itertools.combinations(board.spots, 2))
    # While a split of numbers apart holds chips, it lies over the edge of its neighbours.
    shown = (pair for pair in pairs if not any(spot.shy and spot.bet in SPLITS_APART for spot in pair))
    assert [(one.bet, other.bet) for one, other in shown if shared_points(one, other)] == []


def test_every_spot_and_its_chips_lie_on_the_board(boards):
    for board in boards:
        width, height = board.size
        for spot in board.spots:
            assert min(spot.box.width, spot.box.height) > 0, spot.bet
            for x, y in (spot.box.at(0, 0), spot.box.at(1, 1), spot.chips or spot.box.at()):
                assert 0 <= x <= width, spot.bet
                assert 0 <= y <= height, spot.bet


def test_each_spots_name_is_read_as_that_very_bet(rules, layout):
    parse = roulette.parse_bet if rules.name in ROULETTE else craps.parse_in_general
    assert [parse(name, rules).name for name in layout.bets] == list(layout.bets)


def test_all_that_a_bet_lights_is_there(layout, boards):
    areas = {area.key for board in boards for area in board.areas}
    assert {key for bet in layout.bets.values() for key in bet.covers} - areas == set()


def test_each_control_is_a_move_of_the_game(felt, layout):
    assert set(layout.moves) <= set(felt.words.game.moves)
    assert set(layout.changes) <= set(felt.words.changes)
    assert list(layout.moves.values())[-1] in ("Spin", "Roll")


def test_a_craps_preview_warns_of_a_chip_that_will_be_rounded_up():
    bets = CrapsFelt().layout(craps_rules.CrapsRules()).bets
    assert bets["place 6"].terms == "pays 7:6, rounded up to a multiple of 6"
    assert bets["pass"].terms == "pays 1:1"


def test_the_blackjack_cloth_prints_the_servers_own_rules():
    rules = BlackjackRules(hits_soft_17=True, payouts=(("blackjack", Fraction(6, 5)),))
    terms = BlackjackFelt().layout(rules).tall[0].areas[0]
    assert terms.label == "BLACKJACK PAYS 6 TO 5"
    assert terms.caption == "Dealer hits a soft 17 · Insurance pays 2 to 1"
