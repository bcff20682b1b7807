"""Pictures of the craps table and of a throw. Their arguments are cheap to send to a worker."""

from functools import cache

from bot.games.craps.pictures.dice import tumble
from bot.games.craps.pictures.felt import PUCK_AT_REST, TRAY, craps_felt, printed_words, thrown_felt
from bot.render.animation import play_once
from bot.render.canvas import Box, Canvas
from bot.render.chips import Chips
from bot.render.felt import Felt, as_png, draw_felt, draw_lit_felt
from bot.render.palette import BLACK, GOLD, NIGHT, RED, WHITE
from bot.render.results import ResultScene
from bot.render.sprites import Piece, Sprite, put

_FRAMES = 28
_CAPTION = (424, 48)


def craps_table(rule_set: str, point: int | None, chips: Chips) -> bytes:
    felt = craps_felt(rule_set, chips)
    picture = draw_felt(felt, chips)
    put(picture, _puck_on(felt, point))
    return as_png(picture)


def craps_result(
    rule_set: str,
    points: tuple[int | None, int | None],
    dice: tuple[int, int],
    caption: str,
    scene: ResultScene,
) -> bytes:
    """Draw a GIF of the dice's tumble and then the lit felt. `points` are before the throw and after it."""
    felt = thrown_felt(rule_set, scene.chips, scene.winners)
    tray, call = divide_tray(felt)
    moves = [tumble(dice, tray, left / _FRAMES) for left in reversed(range(_FRAMES))]
    rolling, landed = draw_lit_felt(felt, ResultScene(scene.chips)), draw_lit_felt(felt, scene)
    put(rolling, _puck_on(felt, points[0]))
    put(landed, _puck_on(felt, points[1]), (_caption(caption), call.centre), *moves[-1])
    return play_once(rolling, moves, landed, frame_ms=50, pause_ms=100)


def divide_tray(felt: Felt) -> list[Box]:
    """Divide the tray into a part for the dice and a part for the call."""
    whole = felt.areas[TRAY].inset(4)
    tray = Box.around(whole.centre, whole.width, min(whole.height, 270))
    words = max(_CAPTION[1], tray.height / 4)
    return tray.rows(tray.height - words, words)


def _puck_on(felt: Felt, point: int | None) -> Piece:
    cell = felt.areas[f"number {point}" if point else PUCK_AT_REST]
    side = printed_words()["on" if point else "off"]
    return _puck(point, side, min(80, round(cell.height) + 6)), cell.centre


@cache
def _puck(point: int | None, side: str, size: int) -> Sprite:
    """Draw the puck with the word on its upper side and, if it is on, the number that it covers."""
    canvas, middle = Canvas((size, size)), size / 2
    canvas.disc((middle, middle), middle - 0.5, GOLD if point else WHITE)
    canvas.disc((middle, middle), middle * 0.88, WHITE if point else BLACK)
    if point:
        canvas.text((middle, size * 0.27), side, round(size * 0.34), RED, room=size * 0.6)
        canvas.text((middle, size * 0.63), str(point), round(size * 0.6), BLACK, room=size * 0.58)
    else:
        canvas.text((middle, middle), side, round(size * 0.44), WHITE, room=size * 0.9)
    return Sprite.of(canvas.finish())


@cache
def _caption(text: str) -> Sprite:
    canvas, whole = Canvas(_CAPTION), Box(0, 0, *_CAPTION)
    canvas.box(whole, NIGHT)
    canvas.text(whole.centre, text, 52, GOLD, room=whole.width - 12)
    return Sprite.of(canvas.finish())
