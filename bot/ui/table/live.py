"""What a table's live message says."""

from collections.abc import Iterable

import discord

from bot.core.chips import counted
from bot.service.reports import Report
from bot.ui.controls import Button
from bot.ui.notes import GREEN, Note
from bot.ui.table.keypad import bet_menu, keys
from bot.ui.table.narration import HELD
from bot.ui.table.summary import SHOWN, summary
from bot.ui.text import fit
from bot.ui.views.base import GameView


def live_note(report: Report, view: GameView, news: Iterable[str]) -> Note:
    table, game = report.table, view.game.name
    parts = [
        "" if table.played else view.greeting(report),
        fit(news, 700),
        HELD if table.seal else "\n".join(view.status(report)),
        summary(report, view),
    ]
    embed = discord.Embed(
        title=f"{view.title} ({table.rules.name})", description="\n".join(filter(None, parts)), colour=GREEN
    ).set_footer(
        text=f"{table.rules.min_bet:,} to {counted(table.rules.max_bet)} a spot. /help teaches the game.\n"
        f"Next hash: {report.seed_hash}"
    )
    others = [
        Button("Join", (game, "join")),
        Button("Chip size", (game, "slip")),
        Button("Other bet", (game, "other", *report.stamp)),
        Button("Leave", (game, "leave", *report.stamp)),
    ]
    if len(table.seats) > SHOWN or any(len(seat.wagers) > 3 for seat in table.seats):
        others.append(Button("Players", (game, "players", 0)))
    return Note("", (embed,), rows=(*keys(report, view, table.seats), bet_menu(report, view), others))
