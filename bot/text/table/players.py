"""The summary of players: short on the live message, and whole in pages."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.service.views import TableView
from bot.text.formatting import counted, fit
from bot.text.message import SLATE, Button, Card, Message, Route, Row
from bot.text.table.game_words import GameWords, chips_at, who
from bot.text.table.narration import stakes

PAGE = 10
SHOWN = 8
_ROOM = 1_900


def summary(view: TableView, words: GameWords) -> str:
    """Everyone at a small table. At a crowded one, the first Active seats and the totals."""
    seats = view.table.seats
    shown = seats if len(seats) <= SHOWN else sorted(seats, key=lambda seat: not seat.active)[:SHOWN]
    lines = [_heading(view), fit((_row(view, words, seat, 800 // len(shown)) for seat in shown), _ROOM)]
    if rest := len(seats) - len(shown):
        staked = sum(seat.staked for seat in seats)
        lines.append(
            f"… and {counted(rest, 'more seat')}." + (f" {staked:,} at stake in all." if staked else "")
        )
    return "\n".join(lines)


def players_page(view: TableView, words: GameWords, page: int) -> Message:
    if view.table_id is None:
        raise Refusal("game_over", game=view.key.game)
    seats, rows = paged(view.table.seats, page, lambda number: (words.game.name, "players", number))
    text = fit([_heading(view), *(_row(view, words, seat, 220) for seat in seats)], 4_000)
    return Message("", (Card(description=text, colour=SLATE),), rows=rows, private=True, in_place=True)


def paged(
    items: Sequence[Any], page: int, route: Callable[[int], Route]
) -> tuple[Sequence[Any], tuple[Row, ...]]:
    """One page of the items, and the buttons that turn it."""
    pages = max(1, -(-len(items) // PAGE))
    page = min(max(page, 0), pages - 1)
    buttons = (
        Button("Previous", route(page - 1), enabled=page > 0),
        Button(f"{page + 1} of {pages}", route(page), enabled=False),
        Button("Next", route(page + 1), enabled=page + 1 < pages),
    )
    return items[page * PAGE : (page + 1) * PAGE], (buttons,) if pages > 1 else ()


def _heading(view: TableView) -> str:
    heading = "Players" if view.table_id else "The game is over. Final standing"
    return f"**{heading}: {len(view.table.active_seats)} active**"


def _row(view: TableView, words: GameWords, seat: Seat[Any], room: int) -> str:
    wallet = view.players[seat.account].balance
    chips = chips_at(view)(seat.chips(wallet)) + (
        "" if seat.stack is None else f" of a buy-in (wallet {wallet:,})"
    )
    facts = [f"`{seat.number}` {who(view, seat.account)}", chips, "Active" if seat.active else "Inactive"]
    if seat.account == view.table.turn:
        facts.append(words.turn_label)
    if seat.ready:
        facts.append("ready")
    if seat.wagers:
        facts.append(stakes(seat.wagers, words, room))
    return " · ".join(facts)
