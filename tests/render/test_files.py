"""What a card needs of any picture: one size, a small file, and a GIF that is brief and plays once."""

import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.games.craps.pictures import craps_result, craps_table
from bot.games.craps.pictures.felt import craps_felt
from bot.games.craps.rules import rule_sets as craps_rules
from bot.games.roulette.pictures import roulette_result, roulette_table
from bot.games.roulette.pictures.felt import roulette_felt
from bot.games.roulette.rules import rule_sets as roulette_rules
from bot.render.chips import Chip
from bot.render.results import ResultScene
from tests.render.reading import EVERY_CRAPS_ROW, frames_of, opened

RULE_SETS = [*roulette_rules.RULE_SETS, *craps_rules.RULE_SETS]


def pictures(rule_set, crowd=0):
    """A table and its result, with this many seats on every spot."""
    is_craps, chance = rule_set in craps_rules.RULE_SETS, random.Random(1)
    felt = craps_felt(rule_set, EVERY_CRAPS_ROW) if is_craps else roulette_felt(rule_set)
    chips = {
        spot: tuple(
            Chip((seat,), chance.choice((5, 25, 100))) for seat in chance.sample(range(1, 201), crowd)
        )
        for spot in felt.spots
        if crowd
    }
    if is_craps:
        scene = ResultScene(chips, ("field",))
        return craps_table(rule_set, 6, chips), craps_result(rule_set, (6, 6), (4, 5), "9", scene)
    lost = frozenset(bet.name for bet in roulette_rules.RULE_SETS[rule_set].bets if 1 not in bet.pockets)
    return roulette_table(rule_set, chips), roulette_result(rule_set, 1, ResultScene(chips, ("odd",), lost))


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_table_and_its_result_have_one_size_that_fits_a_phone(rule_set):
    assert {opened(picture).size for crowd in (0, 1) for picture in pictures(rule_set, crowd)} == {(930, 620)}


@pytest.mark.parametrize("rule_set", ["european", "standard"])
def test_a_result_opens_on_its_last_frame(rule_set):
    first, *_, last = frames_of(pictures(rule_set, crowd=1)[1])
    assert ImageChops.difference(first, last).getbbox() is None


@pytest.mark.parametrize("rule_set", ["european", "standard"])
def test_a_result_plays_once_in_two_seconds_at_most(rule_set):
    gif = Image.open(BytesIO(pictures(rule_set)[1]))
    *playing, _ = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert 1_500 <= sum(playing) <= 2_000
    assert "loop" not in gif.info


@pytest.mark.parametrize("crowd", [1, 4, 200])
@pytest.mark.parametrize("rule_set", ["american", "standard", "crapless"])
def test_even_with_chips_on_every_spot_the_files_stay_small(rule_set, crowd):
    table, result = pictures(rule_set, crowd)
    assert len(table) < 100_000
    assert len(result) < 300_000
