"""The dealer's hand, at rest and as it is played."""

from collections.abc import Iterator, Sequence

from bot.games.blackjack.pictures.cards import FACE_DOWN, tilted
from bot.games.blackjack.pictures.fan import fan, foot_of
from bot.games.blackjack.pictures.felt import DEALER
from bot.games.blackjack.pictures.plates import Plate, blackjack_plate, bust_plate, plate_sprite
from bot.games.blackjack.rules.cards import Card, is_blackjack, total_of
from bot.language import _
from bot.render.canvas import Box
from bot.render.palette import FELT, GOLD
from bot.render.sprites import Piece

_COUNT = 84
"""The room for the count, beside the cards."""
_SLIDE = (0.7, 0.3, 0.08)
"""In each frame, the share of its way that a new card has still to go."""
_HOLD = 4
"""The frames for which each card rests before the next."""


def dealer_at_rest(cards: Sequence[Card]) -> list[Piece]:
    """Lay out the dealer's hand. Given only an up card, add the hole card face down."""
    if not cards:
        return [(plate_sprite(Plate((_("PLACE YOUR BETS"),), FELT, GOLD, GOLD), 64, 440), DEALER.centre)]
    if len(cards) == 1:
        return _fanned([*cards, FACE_DOWN])
    pieces, total = _fanned(cards), total_of(cards)
    foot = foot_of(pieces)
    beside = foot.right + 8 + _COUNT / 2, DEALER.centre[1]
    pieces.append((plate_sprite(Plate((str(total.points),)), 64, _COUNT), beside))
    if total.is_bust or is_blackjack(cards):
        call = plate_sprite(bust_plate() if total.is_bust else blackjack_plate(), 46, 300)
        pieces.append((call, (foot.centre[0], foot.top + 28)))
    return pieces


def dealer_playing(cards: Sequence[Card]) -> Iterator[list[Piece]]:
    """Yield the frames in which the hole card turns over and each draw slides in."""
    up, (back, centre) = hidden = dealer_at_rest(cards[:1])
    face, _centre = _fanned(cards[:2])[1]
    yield from [hidden] * _HOLD
    for side, share in ((back, 0.7), (back, 0.25), (face, 0.25), (face, 0.7)):
        yield [up, (tilted(side, share), centre)]
    for count in range(2, len(cards) + 1):
        if count > 2:
            *lying, (card, (x, y)) = _fanned(cards[:count])
            yield from ([*lying, (card, (x + 120 * left, y - 170 * left))] for left in _SLIDE)
        yield from [dealer_at_rest(cards[:count])] * _HOLD


def _fanned(cards: Sequence[Card]) -> list[Piece]:
    return fan(cards, Box.around(DEALER.centre, DEALER.width - 2 * _COUNT, DEALER.height))
