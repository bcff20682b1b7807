"""Where a hand's cards lie: as large as they fit, with every rank and suit in view."""

import math
from collections.abc import Iterator, Sequence

from bot.games.blackjack.pictures.cards import INDEX, TALL, card_sprite, laid_across
from bot.games.blackjack.rules.cards import Card
from bot.render.canvas import Box, Point
from bot.render.sprites import Piece

_WIDTHS = (160, 144, 128, 116, 104, 92, 84, 76, 68, 60, 52, 46, 40, 34, 28, 22, 16)
"""The widths that a card may have. They are few, so that most cards come from the cache."""
_LOOSE = 1.04
"""The step from one card to the next, in card widths, where there is room."""

Places = list[Box]
"""A box for each card, in card widths."""

_PAIR = [Box(0, 0, 1, TALL), Box(INDEX[0], 0, 1, TALL)]
_DOUBLES = [[*_PAIR, Box(2 * INDEX[0], TALL - 1, TALL, 1)], [*_PAIR, Box(0.03, INDEX[1], TALL, 1)]]


def fan(cards: Sequence[Card], room: Box, *, has_doubled: bool = False, is_dim: bool = False) -> list[Piece]:
    """Lay out cards from the bottom up. A long hand takes more rows, and a double's card lies across."""
    layouts = _DOUBLES if has_doubled else list(_in_rows(len(cards)))
    width, boxes = next(
        ((width, boxes) for width in _WIDTHS for boxes in layouts if _fits(boxes, width, room)),
        (_WIDTHS[-1], layouts[-1]),
    )
    sprites = [card_sprite(card, width, is_dim=is_dim) for card in cards]
    if has_doubled:
        sprites[-1] = laid_across(sprites[-1])
    across, down = _reach(boxes)
    left, top, _, _ = Box.around(room.centre, across * width, down * width)
    return [
        (sprite, (round(left + box.centre[0] * width), round(top + box.centre[1] * width)))
        for sprite, box in zip(sprites, boxes, strict=True)
    ]


def foot_of(cards: Sequence[Piece]) -> Box:
    """Return the strip along the bottom of a fan, where a plate hides no rank."""
    boxes = [sprite.box(centre) for sprite, centre in cards]
    left, height = boxes[0].left, boxes[0].width * (TALL - INDEX[1])
    return Box(left, boxes[-1].bottom - height, max(box.right for box in boxes) - left, height)


def _in_rows(count: int) -> Iterator[Places]:
    """Yield the ways to lay out this many cards, from the loosest to the tightest."""
    for step, rows in ((_LOOSE, 1), (INDEX[0], 1), (INDEX[0], 2), (INDEX[0], 3)):
        columns = math.ceil(count / rows)
        yield [Box(step * (n % columns), INDEX[1] * (n // columns), 1, TALL) for n in range(count)]


def _reach(boxes: Places) -> Point:
    return max(box.right for box in boxes), max(box.bottom for box in boxes)


def _fits(boxes: Places, width: int, room: Box) -> bool:
    across, down = _reach(boxes)
    return across * width <= room.width and down * width <= room.height
