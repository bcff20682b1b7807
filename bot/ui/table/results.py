"""The public message that tells a spin, a throw or the end of a game."""

import discord

from bot.core.events import Departure, Ended, Played, WentInactive
from bot.core.receipts import receipts_of
from bot.service.reports import Report
from bot.service.wallets import next_claim
from bot.ui.controls import Button
from bot.ui.notes import SLATE, Note
from bot.ui.proof_notes import footer
from bot.ui.table.narration import narrate
from bot.ui.table.receipts import SHOWN, receipt_lines
from bot.ui.table.summary import summary
from bot.ui.text import fit
from bot.ui.views.base import GameView
from bot.ui.wallet_notes import CLAIM_DAILY

# A message's embeds may hold 6,000 characters in all, and the summary of players needs its share.
_STORY_ROOM = 3_100


def played_in(report: Report) -> Played | None:
    return next((event for event in report.events if isinstance(event, Played)), None)


def result_note(report: Report, view: GameView) -> Note:
    played, lines, crowd = played_in(report), [], False
    for event in report.events:
        lines += narrate(event, report, view)
        results = [event] if isinstance(event, Played) else event.play_out if isinstance(event, Ended) else ()
        receipts = receipts_of(results, report.table)
        lines += receipt_lines(receipts, report.players)
        crowd |= len(receipts) > SHOWN
    learners = [seat for seat in report.table.active_seats if report.is_learning(seat.account, view.game)]
    if played and learners:
        newest = min(learners, key=lambda seat: report.players[seat.account].lessons)
        lines.append(view.lesson(played, report, newest))
    title = view.headline(played) if played else None
    embeds = [
        discord.Embed(
            title=title, description=fit(filter(None, lines), _STORY_ROOM), colour=view.colour(played)
        )
    ]
    embeds[0].set_footer(text=footer(report.rounds, report.seed_hash) or None)
    if report.table_id is None:
        embeds.append(discord.Embed(description=summary(report, view), colour=SLATE))
    return Note("", tuple(embeds), rows=(_buttons(report, view, crowd=crowd),))


def _buttons(report: Report, view: GameView, *, crowd: bool) -> list[Button]:
    game = view.game.name
    buttons = [Button("Keep playing", (game, "stay")), Button("Leave", (game, "leave", *report.stamp))]
    if report.table_id is None:
        buttons = [Button("Join", (game, "join"), discord.ButtonStyle.primary)]
    if crowd:
        span = report.rounds[0].number, report.rounds[-1].number
        buttons += [
            Button("My result", (game, "mine", *span)),
            Button("All results", (game, "results", *span, 0)),
        ]
    broke = (e.account for e in report.events if isinstance(e, WentInactive) and e.why is Departure.BROKE)
    players = (report.players[account] for account in broke)
    if any(
        p.balance < report.table.rules.min_bet and next_claim(p, report.house, report.now).at is None
        for p in players
    ):
        buttons.append(CLAIM_DAILY)
    return buttons
