"""The craps layout."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from bot.games.craps.bets import Bet, Kind
from bot.games.craps.rules import RULE_SETS
from bot.render.canvas import Box, Canvas, Point
from bot.render.felt import WIDTH, Felt
from bot.render.palette import BLACK, CREAM, DEEP, FELT, GOLD, RED, Colour, blend
from bot.render.pieces import puck

_MARGIN = 20
_ROW = 38
_NUMBER_ROW = 70
_PUCK_AT_REST = "puck"
_SHARED = {Kind.PUT: Kind.COME, Kind.PUT_ODDS: Kind.COME_ODDS}


def spot_of(bet: Bet) -> str:
    """A put lies where a come bet would, and all hops share one spot."""
    return "hop" if bet.kind is Kind.HOP else Bet(_SHARED.get(bet.kind, bet.kind), bet.number).name


def puck_on(felt: Felt, point: int | None) -> tuple[Image.Image, Point]:
    return puck(point), felt.areas[f"number {point}" if point else _PUCK_AT_REST].centre


class _Plan:
    """Collects the layout's spots, and the strokes that draw them."""

    def __init__(self) -> None:
        self.spots: dict[str, Box] = {}
        self.areas: dict[str, Box] = {}
        self.strokes: list[Callable[[Canvas], None]] = []

    def cell(self, name: str, box: Box, fill: Colour = FELT) -> None:
        self.spots[name] = self.areas[name] = box
        self.strokes.append(lambda canvas: canvas.box(box, fill, CREAM))

    def write(self, box: Box, text: str, size: int, ink: Colour = GOLD) -> None:
        self.strokes.append(lambda canvas: canvas.text(box.centre, text, size, ink, room=box.width - 10))

    def labelled(
        self, name: str, box: Box, text: str, size: int, chips: float, fill: Colour = FELT, ink: Colour = GOLD
    ) -> None:
        """A cell with its label on the left, and this much room for chips on the right."""
        self.cell(name, box, fill)
        words, self.spots[name] = box.columns(box.width - chips, chips)
        start, room = (words.left + 9, words.centre[1]), words.width - 8
        self.strokes.append(lambda canvas: canvas.text(start, text, size, ink, room=room, left=True))

    def with_odds(self, flat: str, odds: str, box: Box, fill: Colour) -> None:
        self.cell(flat, box, fill)
        self.spots[flat], self.spots[odds] = box.columns(1, 1)
        self.areas[odds] = box
        self.ring(self.spots[flat], fill)
        self.write(self.spots[odds], "ODDS", 17, blend(fill, CREAM, 1 / 2))

    def ring(self, box: Box, fill: Colour) -> None:
        """Mark where a chip would go."""
        self.strokes.append(lambda canvas: canvas.disc(box.centre, 12, None, blend(fill, CREAM, 1 / 3), 1.5))

    def paint(self, canvas: Canvas) -> None:
        for stroke in self.strokes:
            stroke(canvas)


@cache
def craps_felt(rule_set: str) -> Felt:
    rules, plan = RULE_SETS[rule_set], _Plan()
    numbers = Box(_MARGIN, _MARGIN + 2, WIDTH - 2 * _MARGIN, _NUMBER_ROW + _ROW * (4 + rules.has_dont_bets))
    _numbers(plan, numbers, rules.points, dont=rules.has_dont_bets)
    line, _, middle = Box(_MARGIN, numbers.bottom + 12, numbers.width, 6 * 42).columns(468, 12, 360)
    _line(plan, line, dont=rules.has_dont_bets)
    _propositions(plan, middle)
    return Felt(round(line.bottom) + _MARGIN + 2, plan.spots, plan.areas, plan.paint)


def _numbers(plan: _Plan, box: Box, points: tuple[int, ...], *, dont: bool) -> None:
    rows = ["don't come", "lay", "number", "come", "place", "buy"][not dont :]
    for row, strip in zip(
        rows, box.rows(*(_NUMBER_ROW if row == "number" else _ROW for row in rows)), strict=True
    ):
        heading, *cells = strip.columns(1.1 if dont else 1.2, *[1] * len(points))
        fill = DEEP if row in ("don't come", "lay") else FELT
        if row == "number":
            plan.areas[_PUCK_AT_REST] = heading
        else:
            plan.write(heading, row.upper(), 25)
        for point, cell in zip(points, cells, strict=True):
            if row == "number":
                plan.cell(f"number {point}", cell, BLACK)
                del plan.spots[f"number {point}"]
                plan.write(cell, str(point), 52, CREAM)
            elif row.endswith("come"):
                plan.with_odds(f"{row} {point}", f"{row} odds {point}", cell, fill)
            else:
                plan.cell(f"{row} {point}", cell, fill)
                plan.ring(cell, fill)


def _line(plan: _Plan, box: Box, *, dont: bool) -> None:
    come, field, bar, line = box.rows(60, 80, 52, 60)
    if dont:
        come, dont_come = come.columns(1, 1)
        plan.labelled("don't come", dont_come, "DON'T COME", 25, 88, DEEP)
    plan.labelled("come", come, "COME", 40, come.width / 2, ink=CREAM)

    plan.cell("field", field)
    words, plan.spots["field"] = field.columns(2, 1)
    title, totals = words.inset(6).rows(4, 3)
    plan.write(title, "FIELD", 38, CREAM)
    plan.write(totals, "2 · 3 · 4 · 9 · 10 · 11 · 12", 28)

    big_six, dont_pass, dont_odds = bar.columns(120, 230, 118)
    big_eight, pass_line, odds = line.columns(120, 230, 118)
    plan.labelled("big 6", big_six, "BIG 6", 25, 57, RED, CREAM)
    plan.labelled("big 8", big_eight, "BIG 8", 25, 57, RED, CREAM)
    if dont:
        plan.labelled("don't pass", dont_pass, "DON'T PASS", 25, 88, DEEP)
        plan.labelled("don't pass odds", dont_odds, "ODDS", 22, 60, DEEP)
    else:
        pass_line, odds = (
            part._replace(top=bar.top, height=bar.height + line.height) for part in (pass_line, odds)
        )
    plan.labelled("pass", pass_line, "PASS", 40, 127, ink=CREAM)
    plan.labelled("pass odds", odds, "ODDS", 22, 60)


def _propositions(plan: _Plan, box: Box) -> None:
    rows = [
        {"hard 4": "HARD 4", "hard 10": "HARD 10"},
        {"hard 6": "HARD 6", "hard 8": "HARD 8"},
        {"any seven": "ANY 7", "any craps": "ANY CRAPS"},
        {"aces": "2", "ace deuce": "3", "yo": "11", "boxcars": "12"},
        {"hop": "HOP", "fire": "FIRE"},
        {"small": "SMALL", "tall": "TALL", "all": "ALL"},
    ]
    for labels, strip in zip(rows, box.rows(*[1] * len(rows)), strict=True):
        for (name, text), cell in zip(labels.items(), strip.columns(*[1] * len(labels)), strict=True):
            plan.labelled(name, cell, text, 25, 57, DEEP)
