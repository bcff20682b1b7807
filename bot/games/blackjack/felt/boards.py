"""The blackjack cloth: the printed terms, the viewer's betting box, and where the cards lie."""

from fractions import Fraction

from bot.games.blackjack.rules.bets import MAIN_BET
from bot.games.blackjack.rules.house_rules import BlackjackRules
from bot.language import _, pgettext
from bot.web.felt.board import Area, Board, Box, Point, Seating


def tall_board(rules: BlackjackRules) -> Board:
    seating = Seating(
        house=Box(20, 6, 340, 128),
        others=[Box(0, 204, 380, 122)],
        own=Box(0, 332, 380, 166),
        side_bets=Box(0, 504, 125, 92),
    )
    return _board(rules, (380, 600), seating, terms=Box(10, 130, 360, 70), bet=Box(125, 504, 130, 92))


def wide_board(rules: BlackjackRules) -> Board:
    seating = Seating(
        house=Box(230, 0, 440, 146),
        others=[Box(0, 30, 200, 500), Box(700, 30, 200, 500)],
        own=Box(205, 244, 490, 218),
        side_bets=Box(235, 466, 140, 94),
    )
    return _board(rules, (900, 560), seating, terms=Box(205, 144, 490, 96), bet=Box(375, 466, 150, 94))


def short_board(rules: BlackjackRules) -> Board:
    seating = Seating(
        house=Box(14, 0, 280, 88),
        others=[Box(0, 130, 308, 62)],
        own=Box(0, 196, 308, 104),
        side_bets=Box(0, 302, 104, 58),
    )
    return _board(
        rules, (308, 360), seating, terms=Box(0, 90, 308, 38), bet=Box(104, 302, 100, 58), is_small=True
    )


def low_board(rules: BlackjackRules) -> Board:
    seating = Seating(
        house=Box(150, 8, 240, 150),
        others=[Box(0, 0, 140, 250), Box(760, 0, 140, 250)],
        own=Box(400, 4, 350, 162),
        side_bets=Box(400, 170, 120, 80),
    )
    return _board(
        rules, (900, 250), seating, terms=Box(142, 165, 256, 80), bet=Box(520, 170, 110, 80), is_small=True
    )


def _board(
    rules: BlackjackRules, size: Point, seating: Seating, *, terms: Box, bet: Box, is_small: bool = False
) -> Board:
    """Make a board. On a small one the terms are printed straight, as an arc of them could not be read."""
    on_17 = _("Dealer hits a soft 17") if rules.hits_soft_17 else _("Dealer stands on every 17")
    label = _("BLACKJACK PAYS {win} TO {stake}", **_sides(rules.pays("blackjack")))
    insurance = _("Insurance pays {win} to {stake}", **_sides(rules.pays("insurance")))
    look, caption = "heading terms" if is_small else "arc", f"{on_17} · {insurance}"
    printed = Area(key="terms", box=terms, look=look, label=label, caption=caption, size=14)
    board = Board(name=_("Your betting box"), size=size, areas=[printed], seating=seating)
    board.add(Area(key=MAIN_BET, box=bet, look="circle", label=pgettext("printed", "BET"), size=17))
    return board


def _sides(pays: Fraction) -> dict[str, int]:
    return {"win": pays.numerator, "stake": pays.denominator}
