"""The summary of players: short on the live message, and whole in pages."""

from collections.abc import Callable, Sequence
from typing import Any

import discord

from bot.core.chips import counted
from bot.core.table import Seat
from bot.service.reports import Report
from bot.ui.controls import Button, Route, Row
from bot.ui.notes import SLATE, Note
from bot.ui.table.narration import stakes
from bot.ui.text import fit
from bot.ui.views.base import GameView, who

PAGE = 10
SHOWN = 8
_ROOM = 1_900


def summary(report: Report, view: GameView) -> str:
    """Everyone at a small table. At a crowded one, the first Active seats and the totals."""
    seats = report.table.seats
    shown = seats if len(seats) <= SHOWN else sorted(seats, key=lambda seat: not seat.active)[:SHOWN]
    lines = [_heading(report), fit((_row(report, view, seat, 800 // len(shown)) for seat in shown), _ROOM)]
    if rest := len(seats) - len(shown):
        staked = sum(seat.staked for seat in seats)
        lines.append(
            f"… and {counted(rest, 'more seat')}." + (f" {staked:,} at stake in all." if staked else "")
        )
    return "\n".join(lines)


def players_page(report: Report, view: GameView, page: int) -> Note:
    seats, rows = paged(report.table.seats, page, lambda number: (view.game.name, "players", number))
    text = fit([_heading(report), *(_row(report, view, seat, 220) for seat in seats)], 4_000)
    return Note("", (discord.Embed(description=text, colour=SLATE),), rows=rows, private=True, in_place=True)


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


def _heading(report: Report) -> str:
    heading = "Players" if report.table_id else "The game is over. Final standing"
    return f"**{heading}: {len(report.table.active_seats)} active**"


def _row(report: Report, view: GameView, seat: Seat[Any], room: int) -> str:
    wallet = report.players[seat.account].balance
    chips = counted(seat.chips(wallet)) + ("" if seat.stack is None else f" of a buy-in (wallet {wallet:,})")
    facts = [f"`{seat.number}` {who(report, seat.account)}", chips, "Active" if seat.active else "Inactive"]
    if seat.account == report.table.turn:
        facts.append(view.turn_label)
    if seat.ready:
        facts.append("ready")
    if seat.wagers:
        facts.append(stakes(seat.wagers, room))
    return " · ".join(facts)
