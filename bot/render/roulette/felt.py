"""The roulette layout."""

from functools import cache, partial
from statistics import fmean

from bot.games.roulette.bets import Bet, Kind
from bot.games.roulette.rules import RULE_SETS
from bot.games.roulette.wheel import DOUBLE_ZERO, colour, label
from bot.render.canvas import Box, Canvas
from bot.render.felt import WIDTH, Felt
from bot.render.palette import BLACK, CREAM, DEEP, GOLD, GREEN, RED, blend

POCKET_COLOURS = {"red": RED, "black": BLACK, "green": GREEN}

_MARGIN = 20
_COLUMN = (WIDTH - 2 * _MARGIN) / 14
_OUTSIDE = (Kind.LOW, Kind.EVEN, Kind.RED, Kind.BLACK, Kind.ODD, Kind.HIGH)
_LABELS = {
    "dozen 1": "1st 12",
    "dozen 2": "2nd 12",
    "dozen 3": "3rd 12",
    "low": "LOW 1-18",
    "high": "HIGH 19-36",
}


def spot_of(bet: Bet) -> str:
    """A stake in prison stays on the spot where it was bet."""
    return Bet(bet.kind, bet.pockets).name


@cache
def roulette_felt(rule_set: str, *, low: bool = False) -> Felt:
    """A rule set's layout, with only the outside bets that it has. `low` leaves room for a wheel."""
    row, bands = (56, (52, 70)) if low else (80, (70, 84))
    grid = Box(_MARGIN + _COLUMN, _MARGIN + 8, 12 * _COLUMN, 3 * row)
    zeros = Box(_MARGIN, grid.top, _COLUMN, grid.height)
    cells = {n: grid.columns(*[1] * 12)[(n - 1) // 3].rows(1, 1, 1)[2 - (n - 1) % 3] for n in range(1, 37)}
    cells |= (
        dict(zip((DOUBLE_ZERO, 0), zeros.rows(1, 1), strict=True))
        if DOUBLE_ZERO in RULE_SETS[rule_set].wheel
        else {0: zeros}
    )

    dozens, evens = Box(grid.left, grid.bottom, grid.width, sum(bands)).rows(*bands)
    outside = {f"dozen {n}": box for n, box in enumerate(dozens.columns(1, 1, 1), 1)}
    outside |= {
        f"column {3 - n}": box
        for n, box in enumerate(Box(grid.right, grid.top, _COLUMN, grid.height).rows(1, 1, 1))
    }
    outside |= dict(zip(_OUTSIDE, evens.columns(*[1] * 6), strict=True))

    bets = RULE_SETS[rule_set].bets
    outside = {bet.name: outside[bet.name] for bet in bets if bet.name in outside}
    spots = {
        bet.name: _divide(bet.name, outside[bet.name])[1]
        if bet.name in outside
        else _inside_spot(bet, cells, grid)
        for bet in bets
    }
    areas = outside | {f"straight {label(pocket)}": box for pocket, box in cells.items()}
    return Felt(
        round(evens.bottom) + _MARGIN + 4, spots, areas, partial(_paint, cells=cells, outside=outside)
    )


def _divide(name: str, box: Box) -> list[Box]:
    """An outside bet's box, as a part for its label and a part for chips, which so never hide it."""
    if name.startswith("dozen"):
        return box.columns(1, 1)
    return box.rows(box.height - 42, 42) if box.height >= 70 else box.rows(box.height - 36, 36)


def _inside_spot(bet: Bet, cells: dict[int, Box], grid: Box) -> Box:
    """On the number, or on the line or corner that its numbers share."""
    if bet.kind is Kind.STRAIGHT:
        return cells[bet.pockets[0]]
    numbers = [cells[pocket] for pocket in bet.pockets if pocket > 0]
    if not numbers:
        return Box.around((cells[0].centre[0], cells[0].top), 56)
    x, y = (fmean(box.centre[axis] for box in numbers) for axis in (0, 1))
    if bet.pockets[0] <= 0:
        x = grid.left
    if bet.kind in (Kind.STREET, Kind.SIX_LINE, Kind.FIRST_FOUR, Kind.TOP_LINE):
        y = grid.bottom
    elif (
        bet.kind is Kind.SPLIT and bet.pockets[0] > 0 and bet.pockets[0] % 3 == 0 and bet.pockets[1] % 3 == 1
    ):
        # 3 and 4 do not touch, so their split lies on the top edge, between their rows.
        y = grid.top
    elif bet.kind is Kind.SPLIT and bet.pockets[1] == 2 and bet.pockets[0] <= 0 and DOUBLE_ZERO in cells:
        y += numbers[0].height / 4 * (1 if bet.pockets[0] == 0 else -1)
    return Box.around((x, y), 56)


def _paint(canvas: Canvas, cells: dict[int, Box], outside: dict[str, Box]) -> None:
    for pocket, box in cells.items():
        canvas.box(box, POCKET_COLOURS[colour(pocket)], CREAM)
        canvas.text(box.centre, label(pocket), 38, CREAM)
    for name, box in outside.items():
        fill = POCKET_COLOURS.get(name, DEEP)
        canvas.box(box, fill, CREAM)
        words, chips = _divide(name, box)
        ink = CREAM if name in POCKET_COLOURS else GOLD
        text = _LABELS.get(name, name.upper().replace("COLUMN", "COL"))
        canvas.text(
            (words.centre[0], words.centre[1] + 2), text, min(32, words.height), ink, room=words.width - 8
        )
        canvas.disc(chips.centre, 13, None, blend(fill, CREAM, 1 / 3), 1.5)
