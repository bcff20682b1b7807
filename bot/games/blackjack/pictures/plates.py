"""Words on a small plate: a count, a verdict, a tag."""

from functools import lru_cache
from typing import NamedTuple

from bot.games.blackjack.pictures.scene import ShownHand, ShownSeat, State
from bot.games.blackjack.rules.cards import BEST, total_of
from bot.language import _, number
from bot.render.canvas import Box, Canvas, font
from bot.render.chips import short_stake
from bot.render.palette import BLACK, CREAM, GOLD, NIGHT, RED, WHITE, Colour, seat_colour
from bot.render.sprites import Sprite

_NARROWEST = 0.72
"""How far lettering may be narrowed before a shorter wording reads better."""


class Plate(NamedTuple):
    wordings: tuple[str, ...]
    """Ways to say the same thing, from the fullest to the shortest."""
    ground: Colour = NIGHT
    ink: Colour = CREAM
    rim: Colour | None = None


def blackjack_plate() -> Plate:
    return Plate((_("BLACKJACK"),), BLACK, GOLD, GOLD)


def bust_plate(points: int | None = None) -> Plate:
    return Plate((_("BUST {points}", points=points) if points else _("BUST"),), RED, CREAM, CREAM)


def count_plate(hand: ShownHand) -> Plate:
    """Show a hand's count: white for the hand in play, and ticked for one that has stood."""
    points, is_soft = total_of(hand.cards)
    count: tuple[str, ...] = (str(points),)
    if is_soft and points < BEST:
        count = _("SOFT {points}", points=points), f"{points - 10}/{points}"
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
    """Return the plate that lies over a hand's cards. It has the count once a verdict is in its place."""
    points = total_of(hand.cards).points
    if hand.state is State.BLACKJACK:
        return blackjack_plate()
    if hand.state is State.BUST:
        return bust_plate(None if hand.net is None else points)
    return None if hand.net is None else Plate((str(points),), BLACK, CREAM, CREAM)


def verdict_plate(net: int) -> Plate:
    if not net:
        return Plate((_("TIE"),), CREAM, BLACK)
    shorter = number(net, signed=True).replace("-", "\N{MINUS SIGN}"), _signed(net)
    if net > 0:
        return Plate((_("WON {amount}", amount=net), *shorter), GOLD, BLACK)
    return Plate((_("LOST {amount}", amount=-net), *shorter), RED, CREAM)


def seat_plate(seat: ShownSeat, *, is_numbered: bool) -> Plate | None:
    """Show a seat's number and its insurance, if there is either to tell."""
    if seat.insurance_net is not None:
        net = _signed(seat.insurance_net)
        wordings = [_("INSURANCE {amount}", amount=net), _("INS {amount}", amount=net)]
    elif seat.insurance:
        stake = short_stake(seat.insurance)
        wordings = [_("INSURED {amount}", amount=stake), _("INS {amount}", amount=stake)]
    else:
        wordings = [_("INSURE?")] if seat.may_insure else []
    if is_numbered:
        wordings = [f"#{seat.number} · {words}" for words in wordings] or [_("SEAT {seat}", seat=seat.number)]
    return Plate(tuple(wordings), seat_colour(seat.number), BLACK) if wordings else None


@lru_cache(maxsize=1024)
def plate_sprite(plate: Plate, height: int, room: int) -> Sprite:
    """Draw a plate in the fullest wording that fits the room."""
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
