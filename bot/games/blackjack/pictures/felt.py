"""The blackjack cloth, printed with a table's terms."""

import math
from functools import lru_cache, partial

from bot.games.blackjack.pictures.scene import Terms
from bot.language import Language, _
from bot.render.canvas import Box, Canvas, Point, font, polar
from bot.render.felt import WHOLE, Felt
from bot.render.palette import CREAM, DEEP, GOLD

DEALER = Box(226, 17, 478, 148)
PLAYERS = Box(13, 222, 904, 385)
MORE = (828, 196)
"""Where the picture says how many players are not shown."""

_RADIUS = 1_750
_PIVOT = (WHOLE.centre[0], 194 - _RADIUS)
"""The centre of the circle along which the ribbon curves around the dealer."""
_RIBBON = 44
_LETTERS = 36
_SPACING = 4


@lru_cache(maxsize=32)
def blackjack_felt(terms: Terms, _language: Language) -> Felt:
    return Felt({}, {}, partial(_paint, terms=terms))


def _paint(canvas: Canvas, terms: Terms) -> None:
    inner, outer = _arc(_RADIUS - _RIBBON / 2), _arc(_RADIUS + _RIBBON / 2)
    canvas.polygon([*inner, *reversed(outer)], DEEP)
    for edge in (inner, outer):
        canvas.line(edge, GOLD)
    _write_on_ribbon(canvas, _("BLACKJACK PAYS {pays}", pays=terms.blackjack))
    on_17 = _("DEALER HITS\nSOFT 17") if terms.hits_soft_17 else _("DEALER STANDS\nON EVERY 17")
    for x, lines in ((118, on_17), (WHOLE.width - 118, _("INSURANCE\nPAYS {pays}", pays=terms.insurance))):
        for row, line in enumerate(lines.splitlines()):
            canvas.text((x, 48 + 36 * row), line, 30, CREAM, room=192)


def _arc(radius: float) -> list[Point]:
    """Return the points of an arc that runs from rail to rail."""
    reach = math.degrees(math.asin((WHOLE.width / 2 - 7) / radius))
    return [polar(_PIVOT, radius, 180 + reach * step / 24) for step in range(-24, 25)]


def _write_on_ribbon(canvas: Canvas, text: str) -> None:
    widths = [font(_LETTERS).getlength(letter) + _SPACING for letter in text]
    for index, letter in enumerate(text):
        turn = math.degrees((sum(widths) / 2 - sum(widths[:index]) - widths[index] / 2) / _RADIUS)
        canvas.turned_text(polar(_PIVOT, _RADIUS, 180 + turn), letter, _LETTERS, GOLD, turn)
