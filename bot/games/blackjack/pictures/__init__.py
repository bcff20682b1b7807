"""The table and the end of a round, each from a scene."""

from collections.abc import Sequence

from PIL import Image

from bot.games.blackjack.pictures.boxes import draw_box
from bot.games.blackjack.pictures.dealer import dealer_at_rest, dealer_playing
from bot.games.blackjack.pictures.felt import MORE, blackjack_felt
from bot.games.blackjack.pictures.plates import Plate, plate_sprite
from bot.games.blackjack.pictures.scene import Scene, ShownSeat
from bot.games.blackjack.pictures.seating import boxes_of
from bot.language import _, current
from bot.render.animation import play_once
from bot.render.felt import as_png, draw_felt
from bot.render.palette import SEAT_COLOURS
from bot.render.sprites import put

_FRAME_MS = 70
_PLAY_MS = 1_750
"""The more cards the dealer draws, the faster they come, so that the play is no longer than this."""


def blackjack_table(scene: Scene) -> bytes:
    return as_png(_whole_table(scene))


def blackjack_result(scene: Scene) -> bytes:
    """Draw a GIF of the dealer's play, and then of what each hand won or lost."""
    waiting = _players(scene, [seat.unsettled() for seat in scene.seats])
    moves = list(dealer_playing(scene.dealer))
    # A GIF counts in hundredths of a second.
    frame_ms = max(20, min(_FRAME_MS, _PLAY_MS // len(moves) // 10 * 10))
    return play_once(waiting, moves, _whole_table(scene), frame_ms=frame_ms, pause_ms=200)


def _whole_table(scene: Scene) -> Image.Image:
    picture = _players(scene, scene.seats)
    put(picture, *dealer_at_rest(scene.dealer))
    return picture


def _players(scene: Scene, seats: Sequence[ShownSeat]) -> Image.Image:
    picture = draw_felt(blackjack_felt(scene.terms, current()), {})
    # Colours repeat at a large table, and then only a number tells two seats apart.
    is_numbered = bool(scene.more) or any(seat.number > len(SEAT_COLOURS) for seat in seats)
    for seat, box in zip(seats, boxes_of(seats), strict=True):
        draw_box(picture, box, seat, is_numbered=is_numbered)
    if scene.more:
        put(picture, (plate_sprite(Plate((_("+{players} MORE", players=scene.more),)), 36, 172), MORE))
    return picture
