"""The pictures, read back: digits by their shapes, and chips and the ball by where they lie."""

import math
import random
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageSequence

from bot.games.craps.kinds import every_bet
from bot.games.craps.rules import CrapsRules
from bot.games.roulette.bets import Kind
from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.wheel import label
from bot.render.canvas import Box, Canvas, polar
from bot.render.craps import felt as craps_felt
from bot.render.craps.pictures import DICE_AT, DICE_BAND, craps_result, craps_table
from bot.render.felt import arrange
from bot.render.palette import BLACK, GOLD, SEAT_COLOURS, WHITE
from bot.render.results import ResultScene
from bot.render.roulette import felt as roulette_felt
from bot.render.roulette import wheel
from bot.render.roulette.pictures import WHEEL_AT, roulette_result, roulette_table

NOTHING = ResultScene("", {}, (), ())
POCKETS = tuple(map(label, range(-1, 37)))
HUB = WHEEL_AT[0] + wheel.CENTRE[0], WHEEL_AT[1] + wheel.CENTRE[1]


def opened(picture):
    return Image.open(BytesIO(picture)).convert("RGB")


@cache
def glyph(text, size, box):
    canvas = Canvas(box, BLACK)
    canvas.text((box[0] / 2, box[1] / 2), text, size, WHITE)
    return np.asarray(canvas.finish().convert("L"), float).ravel()


def read(picture, centre, size, box, texts=POCKETS, dark=False):
    """The text whose shape best matches what is written around a point."""
    scores = {}
    for dx, dy in [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
        seen = np.asarray(
            picture.crop(Box.around((centre[0] + dx, centre[1] + dy), *box).pixels()).convert("L"), float
        )
        for text in texts:
            score = np.corrcoef(seen.ravel(), glyph(text, size, box))[0, 1] * (-1 if dark else 1)
            scores[text] = max(score, scores.get(text, -1))
    return max(scores, key=scores.get)


def number_at(frame, bearing):
    upright = frame.crop(Box.around(HUB, wheel.SIZE).pixels()).rotate(bearing, Image.Resampling.BICUBIC)
    return read(upright, polar(wheel.CENTRE, wheel.NUMBER_RADIUS, 0), wheel.NUMBER_SIZE, (24, 22))


def ball_in(frame):
    """The bearing and distance from the hub of the only thick white thing on the wheel."""
    white = frame.crop((0, 0, 436, 428)).getchannel("B").point(lambda blue: 255 * (blue > 245))
    left, top, right, bottom = white.filter(ImageFilter.MinFilter(7)).getbbox()
    assert max(right - left, bottom - top) < 20
    x, y = (left + right) / 2 - HUB[0], (top + bottom) / 2 - HUB[1]
    return math.degrees(math.atan2(x, -y)), math.hypot(x, y)


@pytest.mark.parametrize("rule_set", ["european", "american"])
def test_the_ball_lies_in_the_drawn_pocket_for_every_result(rule_set):
    for pocket in RULE_SETS[rule_set].wheel:
        gif = Image.open(BytesIO(roulette_result(rule_set, pocket, NOTHING)))
        first = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        last = gif.convert("RGB")
        bearing, distance = ball_in(last)
        assert (number_at(last, bearing), 125 < distance < 145) == (label(pocket), True)
        assert ImageChops.difference(first, last).getbbox() is None


@pytest.mark.parametrize("rule_set", ["european", "american"])
def test_the_wheel_reads_clockwise_in_its_true_order(rule_set):
    pockets, frame = RULE_SETS[rule_set].wheel, opened(roulette_result(rule_set, 0, NOTHING))
    assert [number_at(frame, 360 * n / len(pockets)) for n in range(len(pockets))] == list(
        map(label, pockets)
    )


def test_one_ball_goes_round_and_drops_and_the_gif_plays_once():
    gif = Image.open(BytesIO(roulette_result("european", 17, NOTHING)))
    balls = [ball_in(frame.convert("RGB")) for frame in list(ImageSequence.all_frames(gif))[2:]]
    assert {int(bearing // 90) for bearing, _ in balls} == {-2, -1, 0, 1}
    assert (balls[0][1] > 185, balls[-1][1] < 145, "loop" in gif.info) == (True, True, False)


def chip_in(picture, empty):
    """The centre of the one chip by which two pictures differ."""
    left, top, right, bottom = ImageChops.difference(opened(picture), empty).getbbox()
    assert 24 < right - left < 44
    return (left + right) / 2, (top + bottom) / 2


def touches(box, point, reach):
    return (
        box.left - reach <= point[0] <= box.right + reach
        and box.top - reach <= point[1] <= box.bottom + reach
    )


@pytest.mark.parametrize("rule_set", ["european", "american"])
def test_a_chip_lies_on_its_spot_for_every_roulette_bet(rule_set):
    felt, empty = roulette_felt.roulette_felt(rule_set), opened(roulette_table(rule_set, {}))
    cells = {
        read(empty, box.centre, 38, (48, 36)): box
        for name, box in felt.areas.items()
        if name.startswith("straight")
    }
    assert len(cells) == len(RULE_SETS[rule_set].wheel)
    places = set()
    for bet in RULE_SETS[rule_set].bets:
        centre = chip_in(roulette_table(rule_set, {roulette_felt.spot_of(bet): (1,)}), empty)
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


@pytest.mark.parametrize("rule_set", ["standard", "crapless"])
def test_a_chip_lies_on_its_spot_for_every_craps_bet(rule_set):
    rules, felt = CrapsRules(name=rule_set), craps_felt.craps_felt(rule_set)
    empty, totals = opened(craps_table(rule_set, None, {})), tuple(map(str, range(2, 13)))
    bets = every_bet(rules)
    bets += [replace(bet, number=n) for bet in bets if bet.name.endswith("come") for n in rules.points]
    places = {}
    for bet in bets:
        spot = craps_felt.spot_of(bet)
        centre = places[spot] = chip_in(craps_table(rule_set, None, {spot: (1,)}), empty)
        assert touches(felt.areas[spot], centre, -14), bet.name
        if centre[1] < felt.areas["come"].top:
            [column] = [
                b
                for name, b in felt.areas.items()
                if name.startswith("number") and b.left < centre[0] < b.right
            ]
            assert read(empty, column.centre, 52, (62, 44), totals) == str(bet.number), bet.name
    assert len(set(places.values())) == len(places)


@pytest.mark.parametrize("seat", range(1, 10))
def test_a_chip_has_its_seats_colour_and_number(seat):
    picture = roulette_table("european", {"dozen 1": (seat,)})
    x, y = chip_in(picture, opened(roulette_table("european", {})))
    assert opened(picture).getpixel((x - 11, y)) == pytest.approx(SEAT_COLOURS[seat - 1], abs=6)
    assert read(opened(picture), (x, y), 29, (20, 22), tuple("123456789"), dark=True) == str(seat)


@pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
def test_the_puck_moves_onto_the_point(point):
    picture, felt = opened(craps_table("standard", point, {})), craps_felt.craps_felt("standard")
    lit = [
        n
        for n in (4, 5, 6, 8, 9, 10)
        if np.mean(picture.crop(Box.around(felt.areas[f"number {n}"].centre, 44).pixels())) > 140
    ]
    assert lit == [point]


@pytest.mark.parametrize("dice", [(1, 2), (3, 4), (6, 5)])
def test_both_dice_show_their_pips(dice):
    picture, pips = opened(craps_result("standard", None, dice, NOTHING)), []
    for centre in DICE_AT:
        face = (
            picture.crop(Box.around(centre, 90).pixels())
            .getchannel("B")
            .point(lambda blue: 255 * (blue > 200))
        )
        pips.append(0)
        while (white := face.tobytes().find(255)) >= 0:
            ImageDraw.floodfill(face, (white % 90, white // 90), 0)
            pips[-1] += 1
    assert tuple(pips) == dice


def test_a_winning_spot_is_framed_as_well_as_brighter():
    area = craps_felt.craps_felt("standard").areas["field"]
    lit, unlit = (
        opened(craps_result("standard", None, (1, 2), NOTHING._replace(winners=w))) for w in (("field",), ())
    )
    assert (
        ImageChops.difference(lit, unlit).getbbox()
        == area._replace(top=area.top + DICE_BAND).inset(-3).pixels()
    )
    assert lit.getpixel((area.centre[0], area.top + DICE_BAND)) == pytest.approx(GOLD, abs=6)


@pytest.mark.parametrize("crowd", [1, 4, 200])
def test_even_with_chips_on_every_spot_the_files_stay_small(crowd):
    def everywhere(felt):
        return {spot: tuple((n * 7 + k) % 200 + 1 for k in range(crowd)) for n, spot in enumerate(felt.spots)}

    wheel_felt, dice_felt = roulette_felt.roulette_felt("american"), craps_felt.craps_felt("standard")
    scene = ResultScene(
        "RED", everywhere(wheel_felt), ("red",), tuple((n, 10**15) for n in range(1, crowd + 1))
    )
    assert len(roulette_table("american", scene.chips)) < 100_000
    assert len(craps_table("standard", 6, everywhere(dice_felt))) < 100_000
    assert len(roulette_result("american", 1, scene)) < 300_000


@pytest.mark.parametrize("low", [False, True])
def test_no_chip_hides_anothers_number_however_crowded_the_felt(low):
    felt, chance = roulette_felt.roulette_felt("european", low=low), random.Random(1)
    for count in (10, 40, len(felt.spots)):
        chips = {
            spot: tuple(range(1, chance.randint(2, 5))) for spot in chance.sample(list(felt.spots), count)
        }
        for (here, size, _), (there, other, _) in combinations(arrange(felt, chips), 2):
            assert math.dist(here, there) >= 0.35 * (size + other)
