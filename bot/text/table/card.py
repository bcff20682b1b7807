"""A table's card: the one message that shows it."""

from collections.abc import Sequence

from bot.service.views import TableView
from bot.text.formatting import fit, listed
from bot.text.message import GREEN, Button, Message, Panel, Style
from bot.text.table.game_words import GameWords, who
from bot.text.table.keypad import buttons, menu
from bot.text.table.narration import HELD
from bot.text.table.players import is_abridged, summary
from bot.text.table.result import Result

TABLE_IS_BELOW = Message("The table is below.", private=True)
ANSWER_IS_IN_CHANNEL = "Done. It is in the channel."
TEXT_ROOM = 3_600
"""Of the 4,000 characters that a card may hold. Its footnote has the rest."""
HASH_SHOWN = 12
_MOST_TIPS = 3
_MOST_COACHED = 8


def card(
    view: TableView, words: GameWords, result: Result | None = None, news: Sequence[str] = ()
) -> Message:
    """`view` is an onlooker's. `result` is the latest, while it is still on show."""
    table, recent = view.table, words.recent(view)
    is_new = not table.played and not any(seat.wagers for seat in table.seats)
    lines = [
        words.greeting(view) if is_new else "",
        *(result.lines if result else ()),
        *news,
        *([HELD] if table.seal else words.status(view)),
        *summary(view, words, told=result.balances if result else {}),
        *([] if table.seal else _tips(view, words)),
        f"-# Last {words.result_noun}s: {recent}" if recent else "",
    ]
    about = f"{words.title} ({table.rules.name}), bets {table.rules.min_bet:,} to {table.rules.max_bet:,}"
    panel = Panel(
        colour=result.colour if result else GREEN,
        text=fit(filter(None, lines), TEXT_ROOM),
        footnote=f"-# {result.standing if result else about}. {len(table.active_seats)} active. "
        f"Next hash `{view.seed_hash[:HASH_SHOWN]}`",
        button=Button("Verify", (view.key.game, "hash")),
    )
    rows = (
        *buttons(view, words.keypad(table, view.moves)),
        *menu(view, "More bets", words.menu(view.offers)),
        _seat_buttons(view),
        _passing_buttons(view, result),
    )
    return Message(panel=panel, rows=rows)


def ping(user_id: int) -> Message:
    return Message(f"<@{user_id}>, your turn.", ping=user_id)


def no_table(game: str) -> Message:
    join = Button("Join", (game, "join"), Style.PRIMARY)
    return Message(
        f"No {game} table is open here. Press **Join**, or bet, to open one.", rows=([join],), private=True
    )


def _tips(view: TableView, words: GameWords) -> list[str]:
    """Newcomers who need the same tip share a line."""
    learners: dict[str, list[str]] = {}
    for seat in view.table.active_seats[-_MOST_COACHED:]:
        if tip := words.coach(view, seat):
            learners.setdefault(tip, []).append(who(view, seat.account))
    if len(view.table.active_seats) == 1:
        return [f"💡 {tip}" for tip in learners]
    return [f"💡 {listed(names)}: {tip}" for tip, names in learners.items()][:_MOST_TIPS]


def _seat_buttons(view: TableView) -> list[Button]:
    game = view.key.game
    return [
        Button("Join", (game, "join")),
        Button("Chip size", (game, "slip")),
        Button("Other bet", (game, "other", *view.step)),
        Button("Leave", (game, "leave", *view.step)),
    ]


def _passing_buttons(view: TableView, result: Result | None) -> list[Button]:
    """Those that are there only while they are of use."""
    game, found = view.key.game, list(result.buttons if result else ())
    if is_abridged(view):
        found.append(Button("Players", (game, "players", 0)))
    if not all(seat.active for seat in view.table.seats):
        found.append(Button("Keep playing", (game, "stay")))
    return found
