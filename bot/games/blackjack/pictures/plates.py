"""Words on a small plate: a count, a verdict, a tag."""

from functools import lru_cache
from typing import NamedTuple

from bot.games.blackjack.pictures.scene import ShownHand, ShownSeat, State
from bot.games.blackjack.rules.cards import BEST, total_of
from bot.render.canvas import Box, Canvas, font
from bot.render.chips import short_stake
from bot.render.palette import BLACK, CREAM, GOLD, NIGHT, RED, WHITE, Colour, seat_colour
from bot.render.sprites import Sprite

_NARROWEST = 0.72
"""How far lettering may be narrowed before a shorter wording reads better."""


class Plate(NamedTuple):
    wordings: tuple[str, ...]
    """From the fullest to the shortest."""
    ground: Colour = NIGHT
    ink: Colour = CREAM
    rim: Colour | None = None


BLACKJACK = Plate(("BLACKJACK",), BLACK, GOLD, GOLD)
BUST = Plate(("BUST",), RED, CREAM, CREAM)


def count_plate(hand: ShownHand) -> Plate:
    """White for the hand in play, and ticked for one that has stood."""
    points, is_soft = total_of(hand.cards)
    count = (f"SOFT {points}", f"{points - 10}/{points}") if is_soft and points < BEST else (str(points),)
    match hand.state:
        case State.BLACKJACK:
            return Plate(count, ink=GOLD)
        case State.BUST:
            return Plate(count, RED)
        case State.IN_PLAY:
            return Plate(count, WHITE, BLACK)
        case State.STOOD:
            return Plate((f"{points} ✓",))
    return Plate(count)


def call_plate(hand: ShownHand) -> Plate | None:
    """What lies over the cards. Once the verdict has taken the count's place, that includes the count."""
    points = total_of(hand.cards).points
    if hand.state is State.BLACKJACK:
        return BLACKJACK
    if hand.state is State.BUST:
        return BUST if hand.net is None else BUST._replace(wordings=(f"BUST {points}",))
    return None if hand.net is None else Plate((str(points),), BLACK, CREAM, CREAM)


def verdict_plate(net: int) -> Plate:
    if not net:
        return Plate(("TIE",), CREAM, BLACK)
    word, ground, ink = ("WON", GOLD, BLACK) if net > 0 else ("LOST", RED, CREAM)
    exact = f"{net:+,}".replace("-", "\N{MINUS SIGN}")
    return Plate((f"{word} {abs(net):,}", exact, _signed(net)), ground, ink)


def seat_plate(seat: ShownSeat, *, is_numbered: bool) -> Plate | None:
    """The seat's number and its insurance, if there is either to tell."""
    if seat.insurance_net is not None:
        wordings = [f"{word} {_signed(seat.insurance_net)}" for word in ("INSURANCE", "INS")]
    elif seat.insurance:
        wordings = [f"{word} {short_stake(seat.insurance)}" for word in ("INSURED", "INS")]
    else:
        wordings = ["INSURE?"] * seat.may_insure
    if is_numbered:
        wordings = [f"#{seat.number} · {words}" for words in wordings] or [f"SEAT {seat.number}"]
    return Plate(tuple(wordings), seat_colour(seat.number), BLACK) if wordings else None


@lru_cache(maxsize=1024)
def plate_sprite(plate: Plate, height: int, room: int) -> Sprite:
    """In the fullest wording that fits the room."""
    size, margin = round(height * 0.84), round(height * 0.4)
    fitting = (text for text in plate.wordings if font(size).getlength(text) * _NARROWEST <= room - margin)
    text = next(fitting, plate.wordings[-1])
    width = min(room, round(font(size).getlength(text) + 1.5 * margin))
    canvas, whole = Canvas((width, height), scale=2), Box(0, 0, width, height)
    canvas.box(whole, plate.rim or plate.ground, radius=height / 4)
    canvas.box(whole.inset(2.5), plate.ground, radius=height / 4 - 2)
    canvas.text(whole.centre, text, size, plate.ink, room=width - margin)
    return Sprite.of(canvas.finish())


def _signed(net: int) -> str:
    return ("\N{MINUS SIGN}" if net < 0 else "+") + short_stake(abs(net))
