"""The croupier's calls, and coaching for newcomers."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from bot.core.chips import ratio
from bot.core.lessons import Lesson
from bot.core.table import Seat
from bot.games.roulette.rules import lessons
from bot.games.roulette.rules.bets import Bet, Kind
from bot.games.roulette.rules.rule_sets import Mode, OnZero, RuleSet
from bot.games.roulette.rules.table import RouletteTable, Spun
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, colour
from bot.service.views import TableView
from bot.service.wallets.coaching import lesson_for
from bot.text.formatting import in_rotation

MARKS = {"red": "🔴", "black": "⚫", "green": "🟢"}

_ORDINALS = ("First", "Second", "Third")
_FRENCH = {"red": "Rouge", "black": "Noir", "odd": "impair", "even": "pair", "low": "manque", "high": "passe"}
_SHORTEST_RUN = 4


def headline(played: Spun, view: TableView) -> str:
    """One line: the number, its colour, and a croupier's word on it."""
    table, pocket, shade = view.table, played.pocket, colour(played.pocket)
    assert isinstance(table, RouletteTable)
    facts = f"{MARKS[shade]} **{played.label} {shade}**"
    if shade == "green":
        name = "Double zero" if pocket == DOUBLE_ZERO else "Zero"
        return f"{facts}. {name}! {in_rotation(_on_zero(table.rules.rule_set), table.played)}"
    parity, half = "odd" if pocket % 2 else "even", "low" if pocket <= 18 else "high"
    remarks = [
        f"{_ORDINALS[(pocket - 1) // 12]} dozen.",
        f"{_FRENCH[shade]}, {_FRENCH[parity]} et {_FRENCH[half]}.",
        f"The ball rests on {pocket}.",
    ]
    if Kind.COLUMN in table.rules.rule_set.kinds:
        remarks.append(f"{_ORDINALS[(pocket - 1) % 3]} column.")
    # A game that has ended may have been played out, and its last spin is then a later one.
    run = _run(table) if view.table_id and table.recent[-1:] == (pocket,) else None
    return f"{facts}, {parity} and {half}. {run or in_rotation(remarks, table.played)}"


def _on_zero(rule_set: RuleSet) -> Sequence[str]:
    if rule_set.on_zero is OnZero.HALF_BACK:
        return "Even-money bets get half back.", "La partage: half back on even money."
    if rule_set.on_zero is OnZero.PRISON:
        return "Even-money bets are held in prison.", "En prison: even-money bets are held."
    if not any(0 in bet.pockets for bet in rule_set.bets):
        return "Every bet loses.", "The house takes it all."
    return "Outside bets lose.", "Only bets that cover it win."


def _run(table: RouletteTable) -> str | None:
    """A remark on the last spins, if they deserve one."""
    last = table.recent[-1]
    if table.recent[-2:] == (last, last):
        return "The same number again!"
    shade = colour(last)
    run = len(list(takewhile(lambda pocket: colour(pocket) == shade, reversed(table.recent))))
    if run == len(table.recent) < table.played:
        return f"And still it comes {shade}!"
    return f"That's {run} {shade}s in a row!" if run >= _SHORTEST_RUN else None


def coach(view: TableView, seat: Seat[Bet]) -> str:
    """The next useful thing for this seat's player, or nothing if they know it all."""
    assert isinstance(view.table, RouletteTable)
    lesson = lesson_for(view, seat)
    return _SENTENCES[lesson](view.table, seat) if lesson else ""


def _prison(_table: RouletteTable, seat: Seat[Bet]) -> str:
    bet = lessons.bet_in_prison(seat)
    assert bet is not None
    return f"Your stake on {bet.kind} is in prison: you get it back if the next spin is {bet.kind}."


def _bet(table: RouletteTable, _seat: Seat[Bet]) -> str:
    example = "Red" if Kind.RED in table.rules.rule_set.kinds else "Odd"
    return f"Tap a bet such as **{example}** to put a chip down, then **Spin**."


def _spin(table: RouletteTable, _seat: Seat[Bet]) -> str:
    if table.mode is Mode.SHARED:
        return "Everyone shares this spin: tap **Spin** when your bets are down, to bring it sooner."
    return "Add more bets if you like, then tap **Spin**."


def _numbers(table: RouletteTable, _seat: Seat[Bet]) -> str:
    pays = ratio(table.rules.pays(Kind.STRAIGHT))
    return f"A single number pays {pays}: tap **0–12**, **13–24** or **25–36** to pick one."


_SENTENCES: dict[Lesson, Callable[[RouletteTable, Seat[Bet]], str]] = {
    lessons.PRISON: _prison,
    lessons.TURNS: lambda *_: "Players take turns here: when yours comes, tap a bet, then **Spin**.",
    lessons.BET: _bet,
    lessons.SPIN: _spin,
    lessons.NUMBERS: _numbers,
    lessons.REBET: lambda *_: "**Rebet** makes your last bets again, and **Undo** takes a tap back.",
}
