"""The table and a spin, each from values that are cheap to send to a worker process."""

from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.wheel import colour, label
from bot.render.canvas import Box, Canvas
from bot.render.felt import WIDTH, Chips, as_png, cut_out, draw_felt, draw_lit_felt
from bot.render.palette import CREAM, GOLD, NIGHT, indexed
from bot.render.results import ResultScene, draw_nets, stack
from bot.render.roulette import wheel
from bot.render.roulette.animation import roll_ball
from bot.render.roulette.felt import POCKET_COLOURS, roulette_felt

WHEEL_AT = (8, 4)
_WHEEL_BAND = wheel.SIZE + 8
_FRAMES = 44


def roulette_table(rule_set: str, chips: Chips) -> bytes:
    return as_png(draw_felt(roulette_felt(rule_set), chips))


def roulette_result(rule_set: str, pocket: int, scene: ResultScene) -> bytes:
    """A GIF that plays once. It opens on its last frame, for readers who have animation off."""
    felt, pockets = roulette_felt(rule_set, low=True), RULE_SETS[rule_set].wheel
    bands = [Canvas((WIDTH, _WHEEL_BAND), NIGHT, scale=1) for _ in range(2)]
    for band in bands:
        band.stamp(wheel.draw_wheel(pockets), (WHEEL_AT[0] + wheel.CENTRE[0], WHEEL_AT[1] + wheel.CENTRE[1]))
    bands[0].text((654, _WHEEL_BAND / 2), "NO MORE BETS", 46, GOLD)
    bands[1].box(Box(574, 24, 160, 124), POCKET_COLOURS[colour(pocket)], GOLD, 4, radius=18)
    bands[1].text((654, 86), label(pocket), 110, CREAM)
    bands[1].text((654, 186), scene.caption, 38, CREAM, room=400)
    draw_nets(bands[1], Box(458, 226, 410, 186), scene.nets, columns=2, rows=3)
    spinning = stack(indexed(bands[0].finish()), draw_lit_felt(felt, scene.chips, ()))
    landed = stack(indexed(bands[1].finish()), draw_lit_felt(felt, scene.chips, scene.winners))
    path = [(x + WHEEL_AT[0], y + WHEEL_AT[1]) for x, y in wheel.ball_path(pocket, pockets, _FRAMES)]
    return roll_ball(spinning, landed, cut_out(wheel.ball()), path)
