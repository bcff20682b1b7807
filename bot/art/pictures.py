"""The four pictures, each from values that are cheap to send to a worker process."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.art import wheel
from bot.art.animation import roll_ball
from bot.art.canvas import Box, Canvas
from bot.art.craps_felt import craps_felt, puck_on
from bot.art.felt import WIDTH, Chips, as_png, cut_out, draw_felt, draw_lit_felt
from bot.art.palette import CREAM, GOLD, NIGHT, ROSE, indexed
from bot.art.pieces import chip, die
from bot.art.roulette_felt import POCKET_COLOURS, roulette_felt
from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.wheel import colour, label

DICE_BAND = 160
DICE_AT = ((88, 80), (220, 80))
WHEEL_AT = (8, 4)
_WHEEL_BAND = wheel.SIZE + 8
_FRAMES = 44


class Verdict(NamedTuple):
    """What a result's picture says, beside the wheel or the dice."""

    caption: str
    chips: Chips
    """As they lay when the result came."""
    winners: tuple[str, ...]
    nets: tuple[tuple[int, int], ...]
    """Each seat's net, in the order to show them."""


def roulette_table(rule_set: str, chips: Chips) -> bytes:
    return as_png(draw_felt(roulette_felt(rule_set), chips))


def craps_table(rule_set: str, point: int | None, chips: Chips) -> bytes:
    felt = craps_felt(rule_set)
    return as_png(draw_felt(felt, chips, puck_on(felt, point)))


def craps_result(rule_set: str, point: int | None, dice: tuple[int, int], verdict: Verdict) -> bytes:
    felt, band = craps_felt(rule_set), Canvas((WIDTH, DICE_BAND), NIGHT, scale=1)
    for face, centre in zip(dice, DICE_AT, strict=True):
        band.stamp(die(face), centre)
    band.text((310, 44 if verdict.nets else DICE_BAND / 2), verdict.caption, 50, CREAM, room=550, left=True)
    _nets(band, Box(308, 84, 560, 64), verdict.nets, columns=3, rows=1)
    lit = draw_lit_felt(felt, verdict.chips, verdict.winners, puck_on(felt, point))
    return as_png(_stack(indexed(band.finish()), lit))


def roulette_result(rule_set: str, pocket: int, verdict: Verdict) -> bytes:
    """A GIF that plays once. It opens on its last frame, for readers who have animation off."""
    felt, pockets = roulette_felt(rule_set, low=True), RULE_SETS[rule_set].wheel
    bands = [Canvas((WIDTH, _WHEEL_BAND), NIGHT, scale=1) for _ in range(2)]
    for band in bands:
        band.stamp(wheel.draw_wheel(pockets), (WHEEL_AT[0] + wheel.CENTRE[0], WHEEL_AT[1] + wheel.CENTRE[1]))
    bands[0].text((654, _WHEEL_BAND / 2), "NO MORE BETS", 46, GOLD)
    bands[1].box(Box(574, 24, 160, 124), POCKET_COLOURS[colour(pocket)], GOLD, 4, radius=18)
    bands[1].text((654, 86), label(pocket), 110, CREAM)
    bands[1].text((654, 186), verdict.caption, 38, CREAM, room=400)
    _nets(bands[1], Box(458, 226, 410, 186), verdict.nets, columns=2, rows=3)
    spinning = _stack(indexed(bands[0].finish()), draw_lit_felt(felt, verdict.chips, ()))
    landed = _stack(indexed(bands[1].finish()), draw_lit_felt(felt, verdict.chips, verdict.winners))
    path = [(x + WHEEL_AT[0], y + WHEEL_AT[1]) for x, y in wheel.ball_path(pocket, pockets, _FRAMES)]
    return roll_ball(spinning, landed, cut_out(wheel.ball()), path)


def _stack(top: Image.Image, bottom: Image.Image) -> Image.Image:
    both = top.crop((0, 0, WIDTH, top.height + bottom.height))
    both.paste(bottom, (0, top.height))
    return both


def _nets(canvas: Canvas, box: Box, nets: Sequence[tuple[int, int]], *, columns: int, rows: int) -> None:
    cells = [cell for row in box.rows(*[1] * rows) for cell in row.columns(*[1] * columns)]
    shown = nets if len(nets) <= len(cells) else nets[: len(cells) - 1]
    for (seat, net), cell in zip(shown, cells, strict=False):
        y = cell.centre[1]
        canvas.stamp(chip(seat, 50), (cell.left + 27, y))
        ink = GOLD if net > 0 else ROSE if net else CREAM
        canvas.text((cell.left + 60, y), _signed(net), 40, ink, room=cell.width - 66, left=True)
    if len(shown) < len(nets):
        canvas.text(cells[-1].centre, f"{len(nets) - len(shown)} MORE", 32, CREAM)


def _signed(net: int) -> str:
    sign = "+" if net > 0 else "−" if net else "±"
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M")):
        if abs(net) >= size:
            return f"{sign}{abs(net) * 10 // size / 10:g}{letter}"
    return f"{sign}{abs(net):,}"
