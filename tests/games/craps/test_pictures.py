"""Craps' pictures, read back."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import ImageChops, ImageDraw

from bot.games.craps.pictures import craps_result, craps_table, divide_tray
from bot.games.craps.pictures.dice import landing
from bot.games.craps.pictures.felt import craps_felt, spot_of, thrown_felt
from bot.games.craps.rules.dice import USUAL_POINTS
from bot.games.craps.rules.kinds import every_bet
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.render.canvas import Box
from bot.render.felt import draw_felt
from bot.render.palette import GOLD
from bot.render.results import ResultScene
from tests.render.reading import EVERY_CRAPS_ROW, NOTHING, ONE_CHIP, chip_in, frames_of, opened, read, touches

TOTALS = tuple(map(str, range(2, 13)))


def throw(dice=(1, 2), scene=NOTHING, points=(None, None)):
    return craps_result("standard", points, dice, "CALL", scene)


def pips_in(picture, felt):
    size, centres = landing(divide_tray(felt)[0])
    pips = []
    for centre in centres:
        face = picture.crop(Box.around(centre, size).pixels()).getchannel("B").point([0] * 200 + [255] * 56)
        pips.append(0)
        while (white := face.tobytes().find(255)) >= 0:
            ImageDraw.floodfill(face, (white % face.width, white // face.width), 0)
            pips[-1] += 1
    return tuple(pips)


def under_the_puck(picture):
    areas = craps_felt("standard").areas
    middles = {n: Box.around(areas[f"number {n}"].centre, 56).pixels() for n in USUAL_POINTS}
    return [n for n, middle in middles.items() if np.mean(picture.crop(middle)) > 140]


@pytest.mark.parametrize("rule_set", ["standard", "crapless"])
def test_a_chip_lies_on_its_spot_for_every_bet(rule_set):
    rules = CrapsRules(name=rule_set)
    bets = every_bet(rules)
    bets += [replace(bet, number=n) for bet in bets if bet.name.endswith("come") for n in rules.points]
    for bet in bets:
        spot = spot_of(bet)
        felt = craps_felt(rule_set, [spot])
        empty = draw_felt(felt, {}).convert("RGB")
        centre = chip_in(draw_felt(felt, {spot: ONE_CHIP}).convert("RGB"), empty)
        assert touches(felt.areas[spot], centre, -14), bet.name
        if centre[1] < felt.areas["come"].top:
            numbers = (felt.areas[f"number {n}"] for n in rules.points)
            [column] = [box for box in numbers if box.left < centre[0] < box.right]
            assert read(empty, column.centre, 68, (72, 52), TOTALS) == str(bet.number), bet.name


def test_a_rare_row_is_printed_only_while_it_has_chips():
    assert craps_felt("standard").spots.keys().isdisjoint(EVERY_CRAPS_ROW)
    assert "lay 10" in craps_felt("standard", ["lay 4"]).spots


@pytest.mark.parametrize("point", USUAL_POINTS)
def test_the_puck_moves_onto_the_point(point):
    assert under_the_puck(opened(craps_table("standard", point, {}))) == [point]


def test_the_puck_moves_only_once_the_dice_have_landed():
    *_, rolling, landed = frames_of(throw((4, 4), points=(None, 8)))
    assert under_the_puck(rolling) == []
    assert under_the_puck(landed) == [8]


@pytest.mark.parametrize("in_use", [(), EVERY_CRAPS_ROW])
@pytest.mark.parametrize("dice", [(1, 2), (3, 4), (6, 5)])
def test_both_dice_land_on_their_pips(dice, in_use):
    *_, rolling, landed = frames_of(throw(dice, ResultScene(dict.fromkeys(in_use, ONE_CHIP))))
    assert pips_in(rolling, thrown_felt("standard", in_use, ())) == dice
    assert pips_in(landed, thrown_felt("standard", in_use, ())) == dice


def test_a_winning_proposition_keeps_its_place_beside_the_dice():
    in_use = ("hard 4", "hard 6", "any seven", "yo", "all")
    assert "yo" in thrown_felt("standard", in_use, ["yo"]).spots


def test_a_winning_spot_is_framed_as_well_as_brighter():
    area = craps_felt("standard").areas["field"]
    lit, unlit = opened(throw(scene=ResultScene({}, ("field",)))), opened(throw())
    assert ImageChops.difference(lit, unlit).getbbox() == area.inset(-3).pixels()
    assert lit.getpixel((area.centre[0], area.top)) == pytest.approx(GOLD, abs=6)
