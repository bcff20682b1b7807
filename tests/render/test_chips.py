"""How chips look, and how they share a felt."""

import random
from itertools import permutations

import pytest

from bot.games.craps.pictures.felt import craps_felt
from bot.games.roulette.pictures import roulette_result, roulette_table
from bot.games.roulette.pictures.felt import roulette_felt
from bot.render.arranging import arrange
from bot.render.chips import MARKER, Chip, short_stake
from bot.render.palette import BLACK, SEAT_COLOURS, WHITE, dimmed, seat_colour
from bot.render.results import ResultScene
from bot.text.table.pictures import seat_mark
from tests.render.reading import EVERY_CRAPS_ROW, ONE_CHIP, opened, read

SPOTS = roulette_felt("european").spots
STAKES = {5: "5", 25: "25", 999: "999", 1_000: "1K", 1_599: "1.5K", 12_900: "12K", 999_999: "999K"}
STAKES |= {2 * 10**6: "2M", 10**9: "1B", 25 * 10**11: "2.5T"}


def colour_on_red(picture):
    x, y = SPOTS["red"].centre
    return pytest.approx(opened(picture).getpixel((x, y + 15)), abs=8)


def on_red(*chips):
    return roulette_table("european", {"red": chips})


def labels(chips, lost=()):
    return [face.label for _, face in arrange(SPOTS, chips, lost)]


@pytest.mark.parametrize(("stake", "label"), STAKES.items())
def test_a_chip_shows_its_stake_rounded_down(stake, label):
    picture, size = opened(on_red(Chip((2,), stake))), 33 if len(label) < 3 else 30
    assert short_stake(stake) == label
    assert read(picture, SPOTS["red"].centre, size, (38, 22), STAKES.values(), dark=True) == label


@pytest.mark.parametrize("seat", [*range(1, 8), 200])
def test_a_chip_has_the_colour_of_its_seats_mark(seat):
    assert SEAT_COLOURS[seat_mark(seat)] == colour_on_red(on_red(Chip((seat,), 5)))


def test_a_shared_stack_is_white():
    assert colour_on_red(on_red(Chip((1, 2), 5))) == WHITE


def test_a_chip_that_is_off_is_dark():
    assert colour_on_red(on_red(Chip((1,), 5, off=True))) == BLACK


def test_a_chip_that_lost_is_dim():
    scene = ResultScene({"red": ONE_CHIP}, lost=frozenset({"red"}))
    assert colour_on_red(roulette_result("european", 2, scene)) == dimmed(seat_colour(1))


def test_chips_lie_side_by_side_until_their_spot_is_full():
    chips = tuple(Chip((seat,), 10 * seat) for seat in (1, 2, 3, 4))
    assert labels({"red": chips[:3]}) == ["10", "20", "30"]
    assert labels({"red": chips}) == ["100"]


def test_a_number_and_its_four_splits_all_show_their_stakes():
    spots = ("straight 17", "split 16-17", "split 17-18", "split 14-17", "split 17-20")
    assert labels(dict.fromkeys(spots, ONE_CHIP)) == ["25"] * 5


def test_of_two_stakes_that_are_too_close_the_winner_shows():
    chips = {"split 16-17": ONE_CHIP, "corner 16-20": (Chip((2,), 50),)}
    assert labels(chips) == ["25", ""]
    assert labels(chips, lost={"split 16-17"}) == ["50", ""]


@pytest.mark.parametrize("rule_set", ["standard", "crapless"])
def test_every_craps_spot_has_room_for_its_stake(rule_set):
    spots = craps_felt(rule_set, EVERY_CRAPS_ROW).spots
    assert MARKER not in [face.size for _, face in arrange(spots, dict.fromkeys(spots, ONE_CHIP))]


@pytest.mark.parametrize("rule_set", ["european", "american", "classic"])
def test_no_chip_hides_anothers_stake_however_crowded_the_felt(rule_set):
    spots, chance = roulette_felt(rule_set).spots, random.Random(1)
    for count in (10, 40, len(spots)):
        chips = {
            spot: tuple(Chip((seat,), 250) for seat in range(1, chance.randint(2, 5)))
            for spot in chance.sample(list(spots), count)
        }
        lying = arrange(spots, chips)
        assert len(lying) >= count
        assert not any(one.hides(other) for one, other in permutations(lying, 2) if other.face.label)
