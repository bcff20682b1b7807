"""Where roulette's bets lie on the cloth."""

from statistics import mean
from typing import NamedTuple

from bot.games.roulette.felt.racetrack import add_finales, add_racetrack
from bot.games.roulette.rules.bets import EVEN_MONEY, Bet, Kind
from bot.games.roulette.rules.rule_sets import RouletteRules
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, colour, label
from bot.language import NP_, bet_label, pgettext, ratio
from bot.web.felt.board import Area, Board, Box, Point, Spot

OUTSIDE = (*EVEN_MONEY, Kind.DOZEN, Kind.COLUMN)

_IN_ORDER = (Kind.LOW, Kind.EVEN, Kind.RED, Kind.BLACK, Kind.ODD, Kind.HIGH)
_WORDLESS = {Kind.LOW: "1–18", Kind.RED: "", Kind.BLACK: "", Kind.HIGH: "19–36"}
_DOZENS = (NP_("printed", "1st 12"), NP_("printed", "2nd 12"), NP_("printed", "3rd 12"))
_ZERO, _END, _DOZEN, _SIDE = -0.9, 12.7, -0.64, -1.12
"""The far edges of the zero, the columns' boxes, the dozens and the even-money bets."""
_REACH = 0.25
"""How far a spot reaches from its middle. A number gets as much as a line, so both are as easy to hit."""
_CHIP_ROOM = 18
_ABOUT_THE_TWO = {(0, 1, 2): -2, (0, 2): -1, (-1, 0, 2): 0, (-1, 2): 1, (-1, 2, 3): 2}
"""The order of the five spots that lie between the 2 and the zeros on an American layout."""


class _Grid(NamedTuple):
    """The numbers' grid. `along` counts streets from the zero, and `across` columns from the dozens."""

    frame: Box
    upright: bool
    span: tuple[float, float] = (_ZERO, _END)
    """The stretch of the layout that fills the frame."""

    def at(self, along: float, across: float) -> Point:
        start, end = self.span
        down, out = (along - start) / (end - start), (across - _SIDE) / (3 - _SIDE)
        return self.frame.at(out, down) if self.upright else self.frame.at(down, 1 - out)

    def box(self, along: tuple[float, float], across: tuple[float, float]) -> Box:
        return Box.around(*map(self.at, along, across))


def tall_boards(rules: RouletteRules) -> list[Board]:
    finales = Box(298, 2, 78, 656).rows(*[1] * 11)
    return _two_boards(rules, (378, 660), Box(22, 2, 250, 626), Box(0, 630, 294, 30), finales)


def short_boards(rules: RouletteRules) -> list[Board]:
    finales = Box(300, 2, 76, 446).rows(*[1] * 11)
    return _two_boards(rules, (378, 450), Box(2, 2, 290, 416), Box(0, 420, 296, 30), finales)


def tiny_boards(rules: RouletteRules) -> list[Board]:
    """Cut the layout in two. Both halves have the line between them, the dozens and the even-money bets."""
    halves = _half("0–18", (_ZERO, 6 + _REACH), rules), _half("19–36", (6 - _REACH, _END), rules)
    return [*halves, *short_boards(rules)[1:]]


def low_boards(rules: RouletteRules) -> list[Board]:
    finales = Box(2, 228, 896, 44).columns(*[1] * 11)
    return _two_boards(rules, (900, 274), Box(2, 2, 896, 200), Box(2, 204, 896, 22), finales)


def wide_boards(rules: RouletteRules) -> list[Board]:
    has_calls = rules.rule_set.has_calls
    board = Board(name=pgettext("board", "Layout"), size=(1000, 610 if has_calls else 384))
    _add_layout(board, _Grid(Box(2, 2, 996, 380), upright=False), rules)
    if has_calls:
        add_racetrack(board, Box(68, 394, 880, 152), Box(68, 548, 880, 22), rules)
        add_finales(board, Box(150, 572, 716, 36).columns(*[1] * 11))
    return [board]


def _two_boards(
    rules: RouletteRules, size: Point, track: Box, legend: Box, finales: list[Box]
) -> list[Board]:
    """Make a phone's boards: the layout, and then the racetrack with the finales."""
    names = pgettext("board", "Layout"), pgettext("board", "Racetrack")
    main, calls = (Board(name=name, size=size) for name in names)
    width, height = size
    _add_layout(main, _Grid(Box(1, 1, width - 2, height - 2), upright=height > width), rules)
    if not rules.rule_set.has_calls:
        return [main]
    add_racetrack(calls, track, legend, rules)
    add_finales(calls, finales)
    return [main, calls]


def _half(name: str, span: tuple[float, float], rules: RouletteRules) -> Board:
    def is_in_view(box: Box) -> bool:
        return box.y >= 0 and box.y + box.height <= board.size[1]

    board, frame = Board(name=name, size=(378, 450)), Box(1, 1, 376, 448)
    _add_layout(board, _Grid(frame, upright=True, span=span), rules, _Grid(frame, upright=True, span=(0, 12)))
    board.areas = [area for area in board.areas if is_in_view(area.box)]
    board.spots = [spot for spot in board.spots if is_in_view(spot.box)]
    return board


def _add_layout(board: Board, grid: _Grid, rules: RouletteRules, side: _Grid | None = None) -> None:
    """Add every bet. The dozens and the even-money bets go on `side`, if they have a grid of their own."""
    rule_set = rules.rule_set
    zeros = {0: (0.0, 1.5), DOUBLE_ZERO: (1.5, 3.0)} if DOUBLE_ZERO in rule_set.wheel else {0: (0.0, 3.0)}
    for zero, (near, far) in zeros.items():
        corners = [(0, near), (_ZERO * 0.6, near), (_ZERO, (near + far) / 2), (_ZERO * 0.6, far), (0, far)]
        outline, box = [grid.at(*corner) for corner in corners], grid.box((_ZERO * 0.9, 0), (near, far))
        board.areas.append(
            Area(key=label(zero), box=box, outline=outline, look="zero", label=label(zero), size=24)
        )
    for number in range(1, 37):
        row, column = divmod(number - 1, 3)
        box = grid.box((row, row + 1), (column, column + 1))
        board.areas.append(
            Area(key=str(number), box=box, look=f"number {colour(number)}", label=str(number), size=22)
        )
    # The spots are added in the order in which a keyboard meets them.
    bets = sorted(rule_set.bets, key=lambda bet: (bet.kind is not Kind.STRAIGHT, bet.kind not in OUTSIDE))
    for bet in bets:
        if bet.kind in OUTSIDE:
            _add_outside(board, side if side and bet.kind is not Kind.COLUMN else grid, bet, rules)
        elif bet.pockets[0] <= 0:
            board.spots.append(_on_zero(grid, bet, zeros))
        else:
            board.spots.append(_inside(grid, bet, has_six_lines=Kind.SIX_LINE in rule_set.kinds))


def _add_outside(board: Board, grid: _Grid, bet: Bet, rules: RouletteRules) -> None:
    look = "turned" if grid.upright else ""
    if bet.kind is Kind.COLUMN:
        along, across = (12, _END), (bet.pockets[0] - 1.0, float(bet.pockets[0]))
        look, text = "", ratio(rules.pays(bet.payout))
    elif bet.kind is Kind.DOZEN:
        dozen = bet.pockets[0] // 12
        along, across, text = (4 * dozen, 4 * dozen + 4), (_DOZEN, 0), pgettext("printed", _DOZENS[dozen])
    else:
        sixth = _IN_ORDER.index(bet.kind)
        along, across = (2 * sixth, 2 * sixth + 2), (_SIDE, _DOZEN)
        text = _WORDLESS.get(bet.kind, bet_label(bet.kind).upper())
        look = look if text else f"diamond {bet.kind}"
    size = 18 if max(board.size) > 600 else 15
    board.areas.append(Area(key=bet.name, box=grid.box(along, across), look=look, label=text, size=size))
    # The streets reach into the dozens.
    box = grid.box(along, (_DOZEN, -0.22) if bet.kind is Kind.DOZEN else across)
    is_flat = box.width > box.height
    # Chips lie at the far end, clear of the label.
    chips = box.at(1 - _CHIP_ROOM / box.width, 0.5) if is_flat else box.at(0.5, 1 - _CHIP_ROOM / box.height)
    board.spots.append(Spot(bet=bet.name, box=box, chips=chips, spread=box.width * 0.2 * is_flat))


def _inside(grid: _Grid, bet: Bet, *, has_six_lines: bool) -> Spot:
    rows, columns = zip(*(divmod(pocket - 1, 3) for pocket in bet.pockets), strict=True)
    along, across = mean(rows) + 0.5, mean(columns) + 0.5
    # Numbers such as 3 and 4 make a split without touching. It lies on the far edge, between their rows.
    is_apart = bet.kind is Kind.SPLIT and len(set(rows)) == len(set(columns)) == 2
    if bet.kind in (Kind.STREET, Kind.SIX_LINE):
        across = 0
    elif is_apart:
        return Spot(
            bet=bet.name,
            box=grid.box((along - _REACH, along + _REACH), (2.75 if has_six_lines else 2.5, 3)),
            chips=grid.at(along, 2.86),
            shy=has_six_lines,
        )
    ends = (along - _REACH, 12 if along == 11.5 else along + _REACH)
    sides = (max(across - _REACH, -0.22), 3 if across == 2.5 else across + _REACH)
    return Spot(bet=bet.name, box=grid.box(ends, sides), chips=grid.at(along, across))


def _on_zero(grid: _Grid, bet: Bet, zeros: dict[int, tuple[float, float]]) -> Spot:
    numbers, edge = [pocket for pocket in bet.pockets if pocket > 0], (-_REACH, _REACH)
    if not numbers:
        near, far = zeros[bet.pockets[0]] if bet.kind is Kind.STRAIGHT else (1.5 - _REACH, 1.5 + _REACH)
        if len(zeros) > 1 and bet.kind is Kind.STRAIGHT:
            near, far = (near, far - _REACH) if near == 0 else (near + _REACH, far)
        return Spot(bet=bet.name, box=grid.box((_ZERO, -_REACH), (near, far)))
    if len(zeros) > 1 and bet.pockets in _ABOUT_THE_TWO:
        place = _ABOUT_THE_TWO[bet.pockets]
        sides = (1.35 + 0.3 * place, 1.65 + 0.3 * place)
        return Spot(bet=bet.name, box=grid.box(edge, sides), chips=grid.at(0, 1.5 + 0.25 * place))
    across = 0 if len(numbers) == 3 else mean(numbers) - 0.5
    sides = (max(across - _REACH, -0.22), 3 if across == 2.5 else across + _REACH)
    return Spot(bet=bet.name, box=grid.box(edge, sides), chips=grid.at(0, across))
