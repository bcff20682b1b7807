"""A playing card: its face, its back, and how it looks as it turns over."""

from functools import lru_cache

from PIL import Image

from bot.games.blackjack.pictures.emblems import FIGURES, paint_figure, paint_suit
from bot.games.blackjack.rules.cards import Card, rank_of, suit_of
from bot.render.canvas import Box, Canvas
from bot.render.palette import BLACK, CREAM, GOLD, MAROON, RED, blend
from bot.render.sprites import Sprite

FACE_DOWN = "back"
"""What is drawn in place of a card that is not known."""

TALL = 1.4
INDEX = (0.46, 0.9)
"""How far across and down a card's rank and suit reach. These and `TALL` are in card widths."""

_GREY = blend(BLACK, CREAM, 0.8)
"""The paper of a hand that lost. Any darker, and a red rank would be hard to read."""


@lru_cache(maxsize=1024)
def card_sprite(card: Card, width: int, *, is_dim: bool = False) -> Sprite:
    whole = Box(0, 0, width, round(width * TALL))
    canvas = Canvas((width, round(whole.height)), scale=2 if width > 100 else 3)
    paper = _GREY if is_dim else CREAM
    canvas.box(whole, BLACK, radius=width * 0.09)
    canvas.box(whole.inset(1.7), paper, radius=width * 0.08)
    if card == FACE_DOWN:
        _paint_back(canvas, whole.inset(width * 0.08))
        return Sprite.of(canvas.finish())

    rank, suit = rank_of(card), suit_of(card)
    ink = RED if suit in "♥♦" else BLACK
    canvas.text((width * 0.25, width * 0.285), rank, round(width * 0.56), ink, room=width * 0.41)
    paint_suit(canvas, Box.around((width * 0.25, width * 0.73), width * 0.3), suit, ink)
    # The next card of a fan hides either of these whole.
    if rank in FIGURES:
        figure = Box(width * 0.47, width * 0.68, width * 0.47, width * 0.63)
        paint_figure(canvas, figure, rank, ink=ink, trim=GOLD, skin=paper)
    else:
        paint_suit(canvas, Box.around((width * 0.705, width * 1.11), width * 0.44), suit, ink)
    return Sprite.of(canvas.finish())


def laid_across(card: Sprite) -> Sprite:
    return Sprite(*(layer.transpose(Image.Transpose.ROTATE_270) for layer in card))


def tilted(card: Sprite, share: float) -> Sprite:
    """Show a card as it turns over, narrowed to this share of its width."""
    size = round(card.image.width * share), card.image.height
    return Sprite(*(layer.resize(size, Image.Resampling.NEAREST) for layer in card))


def _paint_back(canvas: Canvas, panel: Box) -> None:
    canvas.box(panel, MAROON, radius=panel.width * 0.05)
    for row in panel.inset(panel.width * 0.05).rows(*[1] * 6):
        for cell in row.columns(*[1] * 5):
            paint_suit(canvas, cell, "♦", RED)
    canvas.disc(panel.centre, panel.width * 0.3, MAROON, GOLD, panel.width * 0.035)
    paint_suit(canvas, Box.around(panel.centre, panel.width * 0.33), "♠", GOLD)
