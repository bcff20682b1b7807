"""The machine and a spin, each from values that are cheap to send to a worker process."""

from typing import NamedTuple

from PIL import Image

from bot.games.slots.pictures import reel
from bot.games.slots.pictures.cabinet import REEL_CENTRES, draw_cabinet, marquee, plate
from bot.games.slots.rules.reels import Stops
from bot.language import _, pgettext
from bot.render.animation import play_once
from bot.render.felt import as_png
from bot.render.sprites import Piece, Sprite, put

_TITLE = "Croupier"
_FRAME_MS = 60
_STOP_FRAMES = (8, 14, 22)
"""The frame at which each reel comes to rest."""
_LANDING = (-0.09, 0.04, 0.33)
"""How many stops a reel has left to turn in its last frames, the last first: it overshoots, and settles."""
_SPEED = 0.41
"""How many stops a reel turns in a frame. At a half or more, it would seem to turn backwards."""


class Win(NamedTuple):
    chips: int
    reason: str
    reels: tuple[int, ...]
    """The reels to light."""


def slots_machine(stops: Stops) -> bytes:
    return as_png(_at_rest(stops, _TITLE, _("The centre line pays")))


def slots_spin(stops: Stops, stake: int, win: Win | None) -> bytes:
    """Draw a GIF of the reels, which stop from left to right, and then of what they pay."""
    staked = pgettext("printed", "Bet {stake}", stake=stake)
    spinning = draw_cabinet()
    put(spinning, marquee(_TITLE), plate(staked))
    resting = [reel.at_rest(stop) for stop in stops]
    moves: list[list[Piece]] = [
        [
            (_turning(stop, last - frame) if frame < last else still, centre)
            for stop, last, still, centre in zip(stops, _STOP_FRAMES, resting, REEL_CENTRES, strict=True)
        ]
        for frame in range(_STOP_FRAMES[-1] + 1)
    ]
    if win:
        won = pgettext("printed", "Win {chips}", chips=win.chips)
        after = _at_rest(stops, won, f"{staked} · {win.reason}", win.reels)
    else:
        after = _at_rest(stops, _TITLE, f"{staked} · " + _("no win"))
    return play_once(spinning, moves, after, frame_ms=_FRAME_MS, pause_ms=150)


def _turning(stop: int, frames_left: int) -> Sprite:
    if frames_left <= len(_LANDING):
        return reel.slowing(stop + _LANDING[frames_left - 1])
    return reel.at_speed(stop + _LANDING[-1] + _SPEED * (frames_left - len(_LANDING)))


def _at_rest(stops: Stops, above: str, below: str, lit: tuple[int, ...] = ()) -> Image.Image:
    picture = draw_cabinet(lit=bool(lit))
    reels = (reel.at_rest(stop, lit=number in lit) for number, stop in enumerate(stops))
    put(picture, marquee(above, lit=bool(lit)), plate(below), *zip(reels, REEL_CENTRES, strict=True))
    return picture
