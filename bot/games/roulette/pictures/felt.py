"""The roulette layout."""

from functools import cache, partial
from statistics import fmean

from bot.games.roulette.rules.bets import Bet, Kind
from bot.games.roulette.rules.rule_sets import RULE_SETS
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, colour, label
from bot.language import Language, bet_label, current, pgettext
from bot.render.canvas import Box, Canvas, Point
from bot.render.felt import Felt
from bot.render.palette import BLACK, CREAM, DEEP, GOLD, GREEN, RED

POCKET_COLOURS = {"red": RED, "black": BLACK, "green": GREEN}
NUMBER_SIZE = 46

_INSIDE = Box(14, 24, 902, 432)
_DOZENS, _EVEN_MONEY = Box(14, _INSIDE.bottom, _INSIDE.width, 152).rows(66, 86)
_OUTSIDE = (Kind.LOW, Kind.EVEN, Kind.RED, Kind.BLACK, Kind.ODD, Kind.HIGH)

# How far below a cell's middle each thing lies. A cell is too narrow to have any two of them side by side.
_NUMBER, _STRAIGHT, _SIDE_SPLIT = -33, 7, 38
_CHIP = 48


def printed_words() -> dict[str, str]:
    """Return what is printed for each outside bet."""
    return {kind.value: bet_label(kind).upper() for kind in _OUTSIDE} | {
        "low": pgettext("printed", "LOW 1-18"),
        "high": pgettext("printed", "HIGH 19-36"),
        "dozen 1": pgettext("printed", "1ST 12"),
        "dozen 2": pgettext("printed", "2ND 12"),
        "dozen 3": pgettext("printed", "3RD 12"),
        **{f"column {n}": pgettext("printed", "COL {number}", number=n) for n in (1, 2, 3)},
    }


def spot_of(bet: Bet) -> str:
    """Name the spot for a bet's chips. A stake in prison stays on the spot where it was bet."""
    return Bet(bet.kind, bet.pockets).name


def number_in(cell: Box) -> Point:
    return cell.centre[0], cell.centre[1] + _NUMBER


def roulette_felt(rule_set: str) -> Felt:
    """Return a rule set's layout, with only the outside bets that it has."""
    return _felt(rule_set, current())


@cache
def _felt(rule_set: str, _language: Language) -> Felt:
    bets = sorted(RULE_SETS[rule_set].bets, key=lambda bet: len(bet.pockets))
    kinds = {bet.kind for bet in bets}
    zeros, grid, columns = _INSIDE.columns(1, 12, Kind.COLUMN in kinds)
    cells = {n: grid.columns(*[1] * 12)[(n - 1) // 3].rows(1, 1, 1)[2 - (n - 1) % 3] for n in range(1, 37)}
    if DOUBLE_ZERO in RULE_SETS[rule_set].wheel:
        cells[DOUBLE_ZERO], cells[0] = zeros.rows(1, 1)
    else:
        cells[0] = zeros

    dozens = _DOZENS._replace(left=grid.left, width=grid.width).columns(1, 1, 1)
    outside = {f"dozen {n}": box for n, box in enumerate(dozens, 1)}
    if Kind.COLUMN in kinds:
        outside |= {f"column {3 - n}": box for n, box in enumerate(columns.rows(1, 1, 1))}
    evens = [kind.value for kind in _OUTSIDE if kind in kinds]
    outside |= dict(zip(evens, _EVEN_MONEY.columns(*[1] * len(evens)), strict=True))

    spots = {name: _divide(name, box)[1] for name, box in outside.items()}
    spots |= {
        bet.name: Box.around(_inside_spot(bet, cells, grid), _CHIP) for bet in bets if bet.name not in outside
    }
    areas = outside | {f"straight {label(pocket)}": box for pocket, box in cells.items()}
    return Felt(spots, areas, partial(_paint, cells=cells, outside=outside))


def _divide(name: str, box: Box) -> list[Box]:
    """Divide an outside bet's box into a part for its label and a part for its chips."""
    if name.startswith("dozen"):
        # Streets lie along the top.
        return box.rows(box.height - 50, 50)[1].columns(2, 3)
    return box.rows(36, box.height - 36)


def _inside_spot(bet: Bet, cells: dict[int, Box], grid: Box) -> Point:
    """Find where an inside bet lies: under its number, or on the line or corner that its numbers share."""
    if bet.kind is Kind.STRAIGHT:
        x, y = cells[bet.pockets[0]].centre
        return x, y + _STRAIGHT
    numbers = [cells[pocket] for pocket in bet.pockets if pocket > 0]
    if not numbers:
        return cells[0].centre[0], cells[0].top
    x, y = (fmean(box.centre[axis] for box in numbers) for axis in (0, 1))
    if bet.pockets[0] <= 0:
        x = grid.left
    if bet.kind in (Kind.STREET, Kind.SIX_LINE, Kind.FIRST_FOUR, Kind.TOP_LINE):
        return x, grid.bottom
    if bet.kind is not Kind.SPLIT:
        return x, y
    first, second = bet.pockets
    if (first, second) == (DOUBLE_ZERO, 2):
        return x, y - _SIDE_SPLIT
    if first <= 0 or second - first == 3:
        return x, y + _SIDE_SPLIT
    # 3 and 4 do not touch, so their split lies on the top edge, between their rows.
    return x, grid.top if first % 3 == 0 else y


def _paint(canvas: Canvas, cells: dict[int, Box], outside: dict[str, Box]) -> None:
    printed = printed_words()
    for pocket, box in cells.items():
        canvas.box(box, POCKET_COLOURS[colour(pocket)], CREAM)
        canvas.text(number_in(box), label(pocket), NUMBER_SIZE, CREAM)
    for name, box in outside.items():
        canvas.box(box, POCKET_COLOURS.get(name, DEEP), CREAM)
        room = _divide(name, box)[0]
        ink = CREAM if name in POCKET_COLOURS else GOLD
        canvas.text((room.centre[0], room.centre[1] + 3), printed[name], 34, ink, room=room.width - 12)
