"""The table and a throw, each from values that are cheap to send to a worker process."""

from bot.render.canvas import Box, Canvas
from bot.render.craps.felt import craps_felt, puck_on
from bot.render.felt import WIDTH, Chips, as_png, draw_felt, draw_lit_felt
from bot.render.palette import CREAM, NIGHT, indexed
from bot.render.pieces import die
from bot.render.results import ResultScene, draw_nets, stack

DICE_BAND = 160
DICE_AT = ((88, 80), (220, 80))


def craps_table(rule_set: str, point: int | None, chips: Chips) -> bytes:
    felt = craps_felt(rule_set)
    return as_png(draw_felt(felt, chips, puck_on(felt, point)))


def craps_result(rule_set: str, point: int | None, dice: tuple[int, int], scene: ResultScene) -> bytes:
    felt, band = craps_felt(rule_set), Canvas((WIDTH, DICE_BAND), NIGHT, scale=1)
    for face, centre in zip(dice, DICE_AT, strict=True):
        band.stamp(die(face), centre)
    band.text((310, 44 if scene.nets else DICE_BAND / 2), scene.caption, 50, CREAM, room=550, left=True)
    draw_nets(band, Box(308, 84, 560, 64), scene.nets, columns=3, rows=1)
    lit = draw_lit_felt(felt, scene.chips, scene.winners, puck_on(felt, point))
    return as_png(stack(indexed(band.finish()), lit))
