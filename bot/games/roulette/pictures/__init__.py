"""Pictures of the roulette table and of a spin. Their arguments are cheap to send to a worker."""

from bot.games.roulette.pictures import wheel
from bot.games.roulette.pictures.felt import roulette_felt
from bot.games.roulette.rules.rule_sets import RULE_SETS
from bot.render.animation import play_once
from bot.render.canvas import Point, polar
from bot.render.chips import Chips
from bot.render.felt import WHOLE, Felt, as_png, draw_felt, draw_lit_felt
from bot.render.results import ResultScene
from bot.render.sprites import put

AT_REST = 0.56
"""The wheel's scale once it has moved aside for the felt."""
_FRAMES = 36
_TRAIL = ((0.009, 16), (0.005, 24), (0, wheel.BALL))
"""The ball and its blur: how far behind each part is, as a share of the run, and its size."""


def roulette_table(rule_set: str, chips: Chips) -> bytes:
    return as_png(draw_felt(roulette_felt(rule_set), chips))


def roulette_result(rule_set: str, pocket: int, scene: ResultScene) -> bytes:
    """Draw a GIF of the ball's run on a wheel that fills the table, and then the lit felt."""
    felt, pockets = roulette_felt(rule_set), RULE_SETS[rule_set].wheel
    bearing, middle, aside = wheel.bearing_of(pocket, pockets), WHOLE.centre, resting_place(felt, pocket)

    # Every chip is dim behind the wheel, so none gives the result away.
    spinning = draw_lit_felt(felt, ResultScene(scene.chips, lost=frozenset(scene.chips)))
    put(spinning, (wheel.draw_wheel(pockets), middle))
    moves = [
        [(wheel.ball(size), wheel.ball_at(middle, bearing, left / _FRAMES + lag)) for lag, size in _TRAIL]
        for left in reversed(range(_FRAMES))
    ]
    moves.append([*moves[-1], (wheel.hub(pocket), middle)])

    landed = draw_lit_felt(felt, scene)
    put(
        landed,
        (wheel.draw_wheel(pockets, AT_REST), aside),
        (wheel.hub(pocket, AT_REST), aside),
        (wheel.ball(22), polar(aside, wheel.POCKET_RADIUS * AT_REST, bearing)),
    )
    return play_once(spinning, moves, landed, frame_ms=40, pause_ms=400)


def resting_place(felt: Felt, pocket: int) -> Point:
    """Find where the wheel rests: far from the winning number, so that it covers only bets that lost."""
    radius = wheel.SIZE * AT_REST / 2
    first, last = felt.areas["straight 2"], felt.areas["straight 35"]
    x = last.right - radius - 8 if pocket <= 18 else first.left + radius - 24
    return round(x), round(first.centre[1])
