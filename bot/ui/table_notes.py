"""From a report on a table to the messages that tell it."""

from typing import Any

import discord

from bot.core.chips import counted
from bot.core.events import Departure, Played, WentInactive
from bot.core.refusal import Refusal, ShortOfChips
from bot.core.table import Seat
from bot.service.reports import Report
from bot.service.wallets import next_daily
from bot.ui.narration import narrate, stakes
from bot.ui.notes import SLATE, Button, Note, refused
from bot.ui.text import fit
from bot.ui.views.base import GameView, who
from bot.ui.wallet_notes import CLAIM_DAILY, daily_offer

# A message's embeds may hold 6,000 characters in all.
_STORY_ROOM = 2_800
_PLAYERS_ROOM = 2_200


def action_notes(report: Report, view: GameView) -> list[Note]:
    """Tell what an action did, in public, and why it was refused, in private."""
    notes = [_refusal(report, report.refusal)] if report.refusal else []
    if not report.events:
        return notes
    played = next((event for event in report.events if isinstance(event, Played)), None)
    story = fit((line for event in report.events for line in narrate(event, report, view)), _STORY_ROOM)
    status = "\n".join(view.status(report)) if report.table_id else ""
    embed = discord.Embed(title=view.headline(played) if played else None, colour=view.colour(played))
    if report.table_id is None or view.shows_players(report):
        embed.description = story
        embeds = [embed, _players(report, view, status)]
    else:
        embed.description = f"{story}\n\n{status}"
        embeds = [embed]
    ping = _ping(report, view)
    return [
        *notes,
        Note(f"<@{ping}>, your turn." if ping else "", tuple(embeds), _buttons(report, view), ping=ping),
    ]


def table_note(report: Report, view: GameView) -> Note:
    """Show a table as it stands."""
    if report.table_id is None:
        text = f"No {view.game.name} table is open here. Press **Join**, or bet, to open one."
        return Note(text, buttons=_buttons(report, view), private=True)
    embed = _players(report, view, "\n".join(view.status(report)))
    embed.title = f"{view.title} ({report.table.rules.name})"
    return Note(embeds=(embed,), buttons=_buttons(report, view))


def _refusal(report: Report, refusal: Refusal) -> Note:
    message = refusal.message
    if refusal.player is not None:
        message = message.replace("{player}", who(report, refusal.player))
    assert report.actor is not None
    player = report.players[report.actor]
    if isinstance(refusal, ShortOfChips) and player.balance < report.table.rules.min_bet:
        offer, buttons = daily_offer(next_daily(player, report.now))
        return refused(f"{message} {offer}", *buttons)
    return refused(message)


def _players(report: Report, view: GameView, status: str) -> discord.Embed:
    seats = report.table.seats
    heading = "Players" if report.table_id else "The game is over. Final standing"
    heading = f"**{heading}: {len(report.table.active_seats)} active**"
    if len(seats) > 20:
        seats = tuple(sorted(seats, key=lambda seat: not seat.active))
    rows = fit((_seat(report, view, seat) for seat in seats), _PLAYERS_ROOM)
    return discord.Embed(description=f"{heading}\n{rows}\n\n{status}".strip(), colour=SLATE)


def _seat(report: Report, view: GameView, seat: Seat[Any]) -> str:
    wallet = report.players[seat.account].balance
    chips = counted(seat.chips(wallet)) + ("" if seat.stack is None else f" of a buy-in (wallet {wallet:,})")
    facts = [f"`{seat.number}` {who(report, seat.account)}", chips, "Active" if seat.active else "Inactive"]
    if seat.account == report.table.turn:
        facts.append(view.turn_label)
    if seat.wagers:
        few = len(report.table.seats) <= 8
        facts.append(
            stakes(seat.wagers, 1_400 // len(report.table.seats)) if few else f"{seat.staked:,} at stake"
        )
    return " · ".join(facts)


def _ping(report: Report, view: GameView) -> int | None:
    turn = report.table.turn
    if (
        turn is None
        or turn == report.actor
        or len(report.table.active_seats) < 2
        or not view.turn_began(report)
    ):
        return None
    return report.players[turn].user_id


def _buttons(report: Report, view: GameView) -> tuple[Button, ...]:
    buttons = view.buttons(report) if report.table_id else [view.button("Join", "join", main=True)]
    broke = (
        report.players[e.account]
        for e in report.events
        if isinstance(e, WentInactive) and e.why is Departure.BROKE
    )
    if any(p.balance < report.table.rules.min_bet and next_daily(p, report.now) is None for p in broke):
        buttons.append(CLAIM_DAILY)
    return tuple(buttons)
