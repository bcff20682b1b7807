"""Craps' bets beyond the line: the centre of the table, and the board of rarer ones."""

from collections.abc import Sequence

from bot.games.craps.rules.bets import Bet, Kind
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds import KINDS, every_bet
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.language import _, bet_label, pgettext, ratio
from bot.web.felt.board import Area, Board, Box, Spot

_DICE = {
    **{f"hard {2 * face}": (face, face) for face in (2, 3, 4, 5)},
    "aces": (1, 1),
    "ace deuce": (1, 2),
    "yo": (5, 6),
    "boxcars": (6, 6),
}
_FLAT = (
    ("hard 4", "hard 6", "hard 8", "hard 10"),
    ("aces", "ace deuce", "yo", "boxcars"),
    ("any seven", "horn", "c&e", "any craps"),
)
_UPRIGHT = (
    ("any seven",),
    ("hard 4", "hard 10"),
    ("hard 6", "hard 8"),
    ("aces", "boxcars"),
    ("ace deuce", "yo"),
    ("horn", "c&e"),
    ("any craps",),
)
_SIDE_BETS = (Kind.FIRE, Kind.SMALL, Kind.TALL, Kind.ALL)
SECTION_HEIGHTS = (1.5, 3.5, 4.5, 2.4)
"""The heights of the sections that `add_more` fills, in rows of bets."""


def add_centre(board: Board, frame: Box, rules: CrapsRules, *, upright: bool, size: float) -> None:
    rows, weights = (_UPRIGHT, (2, 4, 4, 4, 4, 3, 2)) if upright else (_FLAT, (3, 3, 2.2))
    for names, row in zip(rows, frame.rows(*weights), strict=True):
        _add_row(board, row, names, rules, size)


def add_more(board: Board, frames: Sequence[Box], rules: CrapsRules, scale: float) -> None:
    """Add the side bets, the hops, the groups and the puts, each in a frame of its own."""
    by_total = sorted(every_bet(rules), key=lambda bet: sum(divmod(bet.number or 0, 10)))
    hops = [bet.name for bet in by_total if bet.kind is Kind.HOP]
    groups = [name for name in COMBINATIONS if not any(name in row for row in _FLAT)]
    sections: dict[str, list[Sequence[str]]] = {
        _("THE SHOOTER’S HAND"): [_SIDE_BETS],
        _("HOPS · ONE THROW"): [hops[:6], hops[6:12], hops[12:]],
        _("SEVERAL BETS AT ONCE"): [groups[:4], groups[4:8], groups[8:12], groups[12:]],
    }
    *parts, puts = frames
    for (heading, rows), part in zip(sections.items(), parts, strict=True):
        for names, row in zip(rows, _under(board, heading, part, len(rows), scale), strict=True):
            _add_row(board, row, names, rules, size=11 * scale)
    [row] = _under(board, _("PUT, AND ITS ODDS"), puts, 1, scale, height=1.9)
    for number, box in zip(rules.points, row.columns(*[1] * len(rules.points)), strict=True):
        flat, odds = box.rows(1, 1)
        board.add(Area(key=f"put {number}", box=flat, label=str(number), size=18 * scale), flat.at(0.8, 0.7))
        board.areas.append(Area(key=f"put odds {number}", box=odds, look="lane"))
        board.spots.append(
            Spot(bet=f"put odds {number}", box=odds, shy=True, hint=pgettext("printed", "odds"))
        )


def _under(board: Board, heading: str, frame: Box, rows: int, scale: float, height: float = 1) -> list[Box]:
    top, *rest = frame.rows(0.5, *[height] * rows)
    board.areas.append(Area(key=heading, box=top, look="heading", label=heading, size=11 * scale))
    return rest


def _add_row(board: Board, frame: Box, names: Sequence[str], rules: CrapsRules, size: float) -> None:
    singles = {bet.name: bet for bet in every_bet(rules)}
    for name, box in zip(names, frame.columns(*[1] * len(names)), strict=True):
        bet = singles.get(name)
        pays = _pays(bet, rules) if bet else ""
        if bet and bet.kind is Kind.HOP:
            dice, fitted = divmod(bet.number or 0, 10), min(size, round(box.height / 4, 1))
            area = Area(key=name, box=box, look="centre", dice=dice, caption=pays, size=fitted)
        elif name in _DICE:
            caption = f"{bet_label(name).upper()} · {pays}"
            area = Area(key=name, box=box, look="centre", dice=_DICE[name], caption=caption, size=size * 1.15)
        else:
            look = "centre hot" if name.startswith("any") else "centre"
            area = Area(key=name, box=box, look=look, label=bet_label(name).upper(), caption=pays, size=size)
        # A group has only a marker, which is flat enough to lie above its label.
        board.add(area, chips=box.at(1 - 15 / box.width, 0.36 if bet else 0))


def _pays(bet: Bet, rules: CrapsRules) -> str:
    payouts = [rules.pays(payout) for payout in KINDS[bet.kind].payouts(bet)]
    return _("up to {pays}", pays=ratio(max(payouts))) if len(payouts) > 1 else ratio(payouts[0])
