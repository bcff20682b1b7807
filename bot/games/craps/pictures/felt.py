"""The craps layout. A row that few players use is printed only while chips are on it, to leave room."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import chain

from bot.games.craps.rules.bets import Bet, Kind
from bot.games.craps.rules.combinations import HORN
from bot.games.craps.rules.rule_sets import RULE_SETS
from bot.language import Language, bet_label, current, pgettext
from bot.render.canvas import Box, Canvas
from bot.render.felt import WHOLE, Felt
from bot.render.palette import BLACK, CREAM, DEEP, FELT, GOLD, NIGHT, Colour, blend

PUCK_AT_REST = "puck"
TRAY = "tray"
"""The name of the area where the dice land."""

_SHARED = {Kind.PUT: Kind.COME, Kind.PUT_ODDS: Kind.COME_ODDS}
_NUMBER_ROWS = ("don't come", "lay", "number", "come", "place", "buy")
_USUAL_ROWS = ("number", "come", "place")
_HEIGHTS = {3: (88, 66), 4: (76, 56), 5: (68, 50), 6: (56, 48)}
"""The height of the row that names the numbers, and of each other row, by how many rows there are."""
_PROPOSITIONS = (
    ("hard 4", "hard 10"),
    ("hard 6", "hard 8"),
    ("any seven", "any craps"),
    ("aces", "ace deuce", "yo", "boxcars"),
    ("big 6", "big 8", "hop", "fire"),
    ("small", "tall", "all"),
)
_USUAL_PROPOSITIONS = 4
_BESIDE_THE_DICE = 2
"""How many rows of propositions fit under the tray."""
_LABEL = 34


def printed_words() -> dict[str, str]:
    """Return what is printed for each spot, row and side of the puck."""
    bets = ("pass", "don't pass", "come", "field", "lay", "place", "buy", *chain(*_PROPOSITIONS))
    return {name: bet_label(name).upper() for name in bets} | {
        **{kind.value: str(total) for total, kind in HORN.items()},
        "any seven": pgettext("printed", "ANY 7"),
        "don't": pgettext("printed", "DON'T"),
        "odds": pgettext("printed", "ODDS"),
        "on": pgettext("puck", "ON"),
        "off": pgettext("puck", "OFF"),
    }


def spot_of(bet: Bet) -> str:
    """Name the spot for a bet's chips. A put lies where a come bet would, and all hops share one spot."""
    return "hop" if bet.kind is Kind.HOP else Bet(_SHARED.get(bet.kind, bet.kind), bet.number).name


def craps_felt(rule_set: str, in_use: Collection[str] = ()) -> Felt:
    """Return the layout, with a place for each of the spots in use."""
    rows = (n for n, row in enumerate(_PROPOSITIONS) if n < _USUAL_PROPOSITIONS or set(row) & set(in_use))
    return _felt(rule_set, _number_rows(in_use), tuple(rows), current(), tray=False)


def thrown_felt(rule_set: str, in_use: Collection[str], winners: Collection[str]) -> Felt:
    """Return the layout with a tray in place of the propositions. A few with chips stay, winners first."""
    won = set(in_use) & set(winners)
    rows = [n for n, row in enumerate(_PROPOSITIONS) if set(row) & set(in_use)]
    rows.sort(key=lambda n: won.isdisjoint(_PROPOSITIONS[n]))
    return _felt(rule_set, _number_rows(in_use), tuple(sorted(rows[:_BESIDE_THE_DICE])), current(), tray=True)


def _number_rows(in_use: Collection[str]) -> tuple[str, ...]:
    used = {spot.rpartition(" ")[0].removesuffix(" odds") for spot in in_use}
    return tuple(row for row in _NUMBER_ROWS if row in _USUAL_ROWS or row in used)


class _Plan:
    """Collects the layout's spots, and the strokes that draw them."""

    def __init__(self) -> None:
        self.words = printed_words()
        self.spots: dict[str, Box] = {}
        self.areas: dict[str, Box] = {}
        self.strokes: list[Callable[[Canvas], None]] = []

    def area(self, name: str, box: Box, fill: Colour) -> None:
        self.areas[name] = box
        self.strokes.append(lambda canvas: canvas.box(box, fill, CREAM))

    def write(self, box: Box, text: str, size: int = _LABEL, ink: Colour = GOLD) -> None:
        self.strokes.append(lambda canvas: canvas.text(box.centre, text, size, ink, room=box.width - 12))

    def labelled(self, name: str, box: Box, text: str, chips: float, *, large: bool = False) -> None:
        """Add a cell with its label on the left, and a width of `chips` for chips on the right."""
        self.area(name, box, FELT if large else DEEP)
        words, spot = box.columns(box.width - chips, chips)
        self.write(words, text, *((52, CREAM) if large else (_LABEL, GOLD)))
        self.ring(name, spot, FELT if large else DEEP)

    def ring(self, name: str, box: Box, fill: Colour) -> None:
        """Mark where a spot's chips go."""
        self.spots[name] = box
        self.strokes.append(lambda canvas: canvas.disc(box.centre, 15, None, blend(fill, CREAM, 0.2), 2))

    def paint(self, canvas: Canvas) -> None:
        for stroke in self.strokes:
            stroke(canvas)


@lru_cache(maxsize=32)
def _felt(
    rule_set: str, rows: tuple[str, ...], propositions: tuple[int, ...], _language: Language, *, tray: bool
) -> Felt:
    rules, plan, cloth = RULE_SETS[rule_set], _Plan(), WHOLE.inset(14)
    heights = [_HEIGHTS[len(rows)][row != "number"] for row in rows]
    *strips, _, below = cloth.rows(*heights, 7, cloth.height - sum(heights) - 7)
    line, _, middle = below.columns(452, 8, 442)
    for row, strip in zip(rows, strips, strict=True):
        _number_row(plan, row, strip, rules.points)
    _line(plan, line, dont=rules.has_dont_bets)
    if tray:
        kept = 52 * len(propositions)
        dice, middle = middle.rows(middle.height - kept, kept)
        plan.area(TRAY, dice, NIGHT)
    _propositions(plan, middle, propositions)
    return Felt(plan.spots, plan.areas, plan.paint)


def _number_row(plan: _Plan, row: str, strip: Box, points: tuple[int, ...]) -> None:
    heading, rest = strip.columns(98, strip.width - 98)
    if row == "number":
        plan.areas[PUCK_AT_REST] = heading
    else:
        plan.write(heading, plan.words[row.removesuffix(" come")])
    fill = {"number": BLACK, "don't come": DEEP, "lay": DEEP}.get(row, FELT)
    for point, cell in zip(points, rest.columns(*[1] * len(points)), strict=True):
        name, odds = f"{row} {point}", f"{row} odds {point}"
        plan.area(name, cell, fill)
        if row == "number":
            plan.write(cell, str(point), min(68, round(cell.height)), CREAM)
        elif row.endswith("come"):
            plan.spots[name], plan.spots[odds] = cell.columns(1, 1)
            plan.areas[odds] = cell
        else:
            plan.spots[name] = cell


def _line(plan: _Plan, box: Box, *, dont: bool) -> None:
    come, field, bar, line = box.rows(4, 5, 3.2 * dont, 4.4)
    if dont:
        come, dont_come = come.columns(5, 4)
        plan.area("don't come", dont_come, DEEP)
        words, chips = dont_come.columns(1, 1)
        upper, lower = Box.around(words.centre, words.width, 60).rows(1, 1)
        plan.write(upper, plan.words["don't"])
        plan.write(lower, plan.words["come"])
        plan.ring("don't come", chips, DEEP)
        _with_odds(plan, "don't pass", bar, large=False)
    plan.labelled("come", come, plan.words["come"], 112 if dont else 260, large=True)

    plan.area("field", field, FELT)
    words, chips = field.columns(4, 3)
    title, totals = Box.around(words.centre, words.width, 76).rows(4, 3)
    plan.write(title, plan.words["field"], 52, CREAM)
    plan.write(totals, "2  3  4  9  10  11  12", 32)
    plan.ring("field", chips, FELT)
    _with_odds(plan, "pass", line, large=True)


def _with_odds(plan: _Plan, name: str, box: Box, *, large: bool) -> None:
    flat, odds = box.columns(box.width - 178, 178)
    plan.labelled(name, flat, plan.words[name], 150 if large else 100, large=large)
    plan.labelled(f"{name} odds", odds, plan.words["odds"], 98)


def _propositions(plan: _Plan, box: Box, rows: tuple[int, ...]) -> None:
    for n, strip in zip(rows, box.rows(*[1] * len(rows)) if rows else (), strict=True):
        names = _PROPOSITIONS[n]
        for name, cell in zip(names, strip.columns(*[1] * len(names)), strict=True):
            plan.labelled(name, cell, plan.words[name], 98 if len(names) == 2 else 52)
