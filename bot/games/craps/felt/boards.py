"""Where craps' bets lie on the cloth."""

from bot.games.craps.felt.centre import SECTION_HEIGHTS, add_centre, add_more
from bot.games.craps.rules.bets import ODDS_BEHIND, Bet, Kind
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.language import NP_, _, bet_label, pgettext, ratio
from bot.web.felt.board import Area, Board, Box, Point, Spot

_TABLE, _CENTRE, _MORE = NP_("board", "Table"), NP_("board", "Centre"), NP_("board", "More bets")
_SPELT_OUT = {6: NP_("printed", "SIX"), 9: NP_("printed", "NINE")}


def tall_boards(rules: CrapsRules) -> list[Board]:
    main, more = _boards((378, 660), _TABLE, _MORE)
    numbers, line, _gap, centre = Box(1, 1, 376, 658).rows(224, 266, 8, 160)
    _add_numbers(main, numbers, rules, scale=1)
    _add_line(main, line, rules, scale=1)
    add_centre(main, centre, rules, upright=False, size=11)
    add_more(more, Box(1, 1, 376, 658).rows(*SECTION_HEIGHTS), rules, scale=1)
    return [main, more]


def short_boards(rules: CrapsRules) -> list[Board]:
    main, centre, more = _boards((378, 450), _TABLE, _CENTRE, _MORE)
    frame = Box(1, 1, 376, 448)
    numbers, line = frame.rows(1, 1)
    _add_numbers(main, numbers, rules, scale=1)
    _add_line(main, line, rules, scale=1)
    add_centre(centre, frame, rules, upright=True, size=16)
    add_more(more, frame.rows(*SECTION_HEIGHTS), rules, scale=1)
    return [main, centre, more]


def low_boards(rules: CrapsRules) -> list[Board]:
    main, centre, more = _boards((900, 274), _TABLE, _CENTRE, _MORE)
    frame = Box(1, 1, 898, 272)
    left, _gap, right = frame.columns(480, 10, 408)
    _add_numbers(main, left, rules, scale=1.1)
    _add_line(main, right, rules, scale=1.1)
    add_centre(centre, frame, rules, upright=False, size=18)
    (hops, puts), (hand, groups) = left.rows(3.5, 2.2), right.rows(1.5, 4.5)
    add_more(more, [hand, hops, groups, puts], rules, scale=1)
    return [main, centre, more]


def wide_boards(rules: CrapsRules) -> list[Board]:
    main, more = _boards((1000, 580), _TABLE, _MORE)
    left, _gap, centre = Box(2, 2, 996, 576).columns(720, 20, 256)
    numbers, line = left.rows(210, 280)
    _add_numbers(main, numbers, rules, scale=1.35)
    _add_line(main, line, rules, scale=1.35)
    add_centre(main, centre, rules, upright=True, size=16)
    add_more(more, Box(2, 2, 996, 576).rows(*SECTION_HEIGHTS), rules, scale=1.2)
    return [main, more]


def _boards(size: Point, *names: str) -> list[Board]:
    return [Board(name=pgettext("board", name), size=size) for name in names]


def _add_numbers(board: Board, frame: Box, rules: CrapsRules, scale: float) -> None:
    for number, box in zip(rules.points, frame.columns(*[1] * len(rules.points)), strict=True):
        _add_number(board, box, number, rules, scale)


def _add_line(board: Board, frame: Box, rules: CrapsRules, scale: float) -> None:
    has_donts = rules.rule_set.has_dont_bets
    come, field, dont, line, behind = frame.rows(60, 84, 44 * has_donts, 54, 44)
    bar, come = come.columns(1 * has_donts, 3)
    _add_wide(
        board, Area(key=Kind.COME, box=come, look="come", label=pgettext("printed", "COME"), size=30 * scale)
    )
    board.anchors["off"] = come.at(0.07, 0.3)
    _add_field(board, field, rules, scale)
    _add_wide(
        board,
        Area(key=Kind.PASS, box=line, look="line", label=pgettext("printed", "PASS LINE"), size=23 * scale),
    )
    odds = Area(
        key=Kind.PASS_ODDS, box=behind, look="apron", label=pgettext("printed", "ODDS"), size=13 * scale
    )
    _add_wide(board, odds)
    if has_donts:
        label = pgettext("printed", "DON’T COME")
        area = Area(
            key=Kind.DONT_COME,
            box=bar,
            look="dark",
            label=label,
            caption=pgettext("printed", "bar 12"),
            size=11 * scale,
        )
        board.add(area, chips=bar.at(0.2, 0.78))
        flat, lay = dont.columns(3, 1)
        _add_wide(
            board,
            Area(
                key=Kind.DONT_PASS,
                box=flat,
                look="dark",
                label=pgettext("printed", "DON’T PASS BAR"),
                size=14 * scale,
            ),
        )
        board.add(
            Area(
                key=Kind.DONT_PASS_ODDS,
                box=lay,
                look="dark",
                label=pgettext("printed", "ODDS"),
                size=11 * scale,
            ),
            lay.at(0.16),
        )


def _add_wide(board: Board, area: Area) -> None:
    """Add an area whose chips lie to the right of its label, so that odds lie behind their line bet."""
    board.add(area, chips=area.box.at(0.87), spread=area.box.width * 0.16)


def _add_field(board: Board, frame: Box, rules: CrapsRules, scale: float) -> None:
    bigs, box = frame.columns(1, 5)
    for number, half in zip((6, 8), bigs.rows(1, 1), strict=True):
        area = Area(
            key=f"big {number}",
            box=half,
            look="big",
            label=bet_label(f"big {number}").upper(),
            size=12 * scale,
        )
        board.add(area, chips=half.at(0.2, 0.7))
    two, twelve = (ratio(rules.pays(f"field {total}")) for total in (2, 12))
    caption = _("2 pays {two} · FIELD · 12 pays {twelve}", two=two, twelve=twelve)
    area = Area(
        key=Kind.FIELD,
        box=box,
        look="field",
        label="2 · 3 · 4 · 9 · 10 · 11 · 12",
        caption=caption,
        size=19 * scale,
    )
    board.add(area, chips=box.at(0.9, 0.72), spread=box.width * 0.1)


def _add_number(board: Board, frame: Box, number: int, rules: CrapsRules, scale: float) -> None:
    """Add a number's column. From the top, it has lay, don't come, place, come and buy."""
    has_donts, is_narrow = rules.rule_set.has_dont_bets, frame.width < 50
    lay, dont, place, come, buy = frame.rows(34, 34 * has_donts, 72, 68 if is_narrow else 34, 34)
    for kind, box in ((Kind.LAY, lay), (Kind.BUY, buy)):
        area = Area(
            key=f"{kind} {number}", box=box, look="minor", label=bet_label(kind).upper(), size=10 * scale
        )
        board.add(area, chips=box.at(0.8))
    pays = ratio(KINDS[Kind.PLACE].prize(Bet(Kind.PLACE, number), rules).pays)
    label = pgettext("printed", _SPELT_OUT[number]) if number in _SPELT_OUT and not is_narrow else str(number)
    size = scale * (22 if is_narrow else 30 if label.isdigit() else 17)
    area = Area(key=f"place {number}", box=place, look="box", label=label, caption=pays, size=size)
    board.add(area, chips=place.at(0.76, 0.82))
    board.anchors[str(number)] = place.at(0.5, 0.02)
    for kind, lane in ((Kind.COME, come), *([(Kind.DONT_COME, dont)] if has_donts else ())):
        board.areas.append(
            Area(key=f"{kind} {number}", box=lane, look="lane", label=bet_label(kind).upper(), size=8 * scale)
        )
        flat, odds = lane.rows(1, 1) if is_narrow else lane.columns(1, 1)
        board.spots.append(Spot(bet=f"{kind} {number}", box=flat, shy=True))
        board.spots.append(
            Spot(bet=f"{ODDS_BEHIND[kind]} {number}", box=odds, shy=True, hint=pgettext("printed", "odds"))
        )
