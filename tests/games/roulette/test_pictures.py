"""Roulette's pictures, read back."""

import math

import pytest
from PIL import Image, ImageChops, ImageFilter

from bot.games.roulette.pictures import AT_REST, resting_place, roulette_result, roulette_table, wheel
from bot.games.roulette.pictures.felt import NUMBER_SIZE, number_in, roulette_felt, spot_of
from bot.games.roulette.rules.bets import Kind
from bot.games.roulette.rules.rule_sets import RULE_SETS
from bot.games.roulette.rules.wheel import label
from bot.render.canvas import Box, polar
from bot.render.felt import WHOLE
from tests.render.reading import NOTHING, ONE_CHIP, chip_in, frames_of, opened, read, touches

POCKETS = tuple(map(label, range(-1, 37)))
HUB = (wheel.SIZE / 2, wheel.SIZE / 2)


def wheel_in(frame, centre=WHOLE.centre, scale=1):
    return frame.crop(Box.around(centre, wheel.SIZE * scale).pixels()).resize((wheel.SIZE, wheel.SIZE))


def number_at(drawn, bearing):
    upright = drawn.rotate(bearing, Image.Resampling.BICUBIC)
    return read(upright, polar(HUB, wheel.NUMBER_RADIUS, 0), wheel.NUMBER_SIZE, (36, 30), POCKETS)


def ball_on(drawn):
    """The bearing and distance from the hub of the only thick white thing on a wheel."""
    white = drawn.getchannel("B").point(lambda blue: 255 * (blue > 245))
    left, top, right, bottom = white.filter(ImageFilter.BoxBlur(8)).point([0] * 255 + [255]).getbbox()
    assert max(right - left, bottom - top) < 45
    x, y = (left + right) / 2 - HUB[0], (top + bottom) / 2 - HUB[1]
    return math.degrees(math.atan2(x, -y)), math.hypot(x, y)


@pytest.mark.parametrize("rule_set", ["european", "american"])
def test_the_ball_lies_in_the_drawn_pocket_for_every_result(rule_set):
    for pocket in RULE_SETS[rule_set].wheel:
        *_, large, last = frames_of(roulette_result(rule_set, pocket, NOTHING))
        small = wheel_in(last, resting_place(roulette_felt(rule_set), pocket), AT_REST)
        bearing, distance = ball_on(wheel_in(large))
        assert number_at(wheel_in(large), bearing) == label(pocket)
        assert distance == pytest.approx(wheel.POCKET_RADIUS, abs=4)
        assert ball_on(small) == pytest.approx((bearing, distance), abs=3)
        assert read(small.reduce(4), (75, 75), 60, (64, 44), POCKETS) == label(pocket)


@pytest.mark.parametrize("rule_set", ["european", "american"])
def test_the_wheel_reads_clockwise_in_its_true_order(rule_set):
    pockets, drawn = RULE_SETS[rule_set].wheel, wheel_in(frames_of(roulette_result(rule_set, 0, NOTHING))[1])
    seen = [number_at(drawn, 360 * n / len(pockets)) for n in range(len(pockets))]
    assert seen == list(map(label, pockets))


def test_one_ball_goes_round_and_drops():
    balls = [ball_on(wheel_in(frame)) for frame in frames_of(roulette_result("european", 17, NOTHING))[1:-1]]
    assert {int(bearing // 90) for bearing, _ in balls} == {-2, -1, 0, 1}
    assert balls[0][1] > 260
    assert balls[-1][1] < 200


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_wheel_comes_to_rest_clear_of_every_winning_chip(rule_set):
    felt = roulette_felt(rule_set)
    for bet in RULE_SETS[rule_set].bets:
        for pocket in bet.pockets:
            gap = math.dist(resting_place(felt, pocket), felt.spots[bet.name].centre)
            assert gap >= wheel.SIZE * AT_REST / 2 + 24, (bet.name, pocket)


@pytest.mark.parametrize("rule_set", ["european", "american", "classic"])
def test_a_chip_lies_on_its_spot_for_every_bet(rule_set):
    felt, empty = roulette_felt(rule_set), opened(roulette_table(rule_set, {}))
    cells = {
        read(empty, number_in(box), NUMBER_SIZE, (56, 40), POCKETS): box
        for name, box in felt.areas.items()
        if name.startswith("straight")
    }
    assert len(cells) == len(RULE_SETS[rule_set].wheel)
    places = set()
    for bet in RULE_SETS[rule_set].bets:
        centre = chip_in(opened(roulette_table(rule_set, {spot_of(bet): ONE_CHIP})), empty)
        places.add(centre)
        touched = {text for text, box in cells.items() if touches(box, centre, 3)}
        numbers = [pocket for pocket in bet.pockets if pocket > 0]
        if len(numbers) >= 12:
            assert (touches(felt.areas[bet.name], centre, -15), touched) == (True, set()), bet.name
        elif bet.kind in (Kind.STREET, Kind.SIX_LINE, Kind.FIRST_FOUR, Kind.TOP_LINE):
            # At the foot of its rows.
            assert touched == {label(n) for n in bet.pockets if n == 0 or (n > 0 and n % 3 == 1)}, bet.name
        elif bet.kind is Kind.SPLIT and len(numbers) == 2 and numbers[0] % 3 == 0 and numbers[1] % 3 == 1:
            # At the head of the line between its rows.
            assert touched == {label(numbers[0]), label(numbers[0] + 3)}, bet.name
        else:
            assert touched == set(map(label, bet.pockets)), bet.name
    assert len(places) == len(RULE_SETS[rule_set].bets)


def test_chips_on_every_spot_hide_no_number():
    felt = roulette_felt("european")
    empty, full = (opened(roulette_table("european", dict.fromkeys(on, ONE_CHIP))) for on in ((), felt.spots))
    for pocket in range(37):
        digits = Box.around(number_in(felt.areas[f"straight {pocket}"]), 48, 28).pixels()
        assert ImageChops.difference(empty.crop(digits), full.crop(digits)).getbbox() is None, pocket
