"""A player's private slip, and their refusals."""

from collections.abc import Hashable
from dataclasses import replace

from bot.core.refusal import BuyInSpent, Refusal, ShortOfChips
from bot.service.reports import Report
from bot.service.wallets import next_claim
from bot.store.records import Place, Player
from bot.ui.controls import Button, Row
from bot.ui.notes import Note, SlipTag, refused
from bot.ui.table.keypad import chip_menu, keys
from bot.ui.table.narration import HELD, narrate, stakes
from bot.ui.text import fit, length
from bot.ui.views.base import GameView, who
from bot.ui.wallet_notes import daily_offer

_ROOM = 1_750


def slip_owner(place: Place, player: Player) -> Hashable:
    return place, player.user_id


def slip_note(report: Report, view: GameView, under: int | None = None, *, reuse: bool = True) -> Note:
    """What the player just did, then their balance and bets."""
    assert report.actor is not None
    seat, wallet = report.own_seat, report.players[report.actor].balance
    story = fit((line for event in report.events for line in narrate(event, report, view)), 1_100)
    if report.table.seal:
        story += f"\n{HELD}"
    standing = f"Balance: **{wallet:,}**"
    if seat and seat.chips(wallet) != wallet:
        standing += f", with {seat.chips(wallet):,} left of the buy-in"
    if seat and seat.wagers:
        standing += f". Seat {seat.number} has {stakes(seat.wagers, _ROOM - length(story))}"
    rows: list[Row] = [[Button("Join", (view.game.name, "join"))]]
    if report.table_id and (seat is None or seat.active):
        rows = [*keys(report, view, [seat] if seat else [], own=True), chip_menu(report, view)]
    elif not report.events:
        rows.append(chip_menu(report, view))
    tag = SlipTag(
        slip_owner(report.place, report.players[report.actor]), under, reuse, bool(seat and seat.wagers)
    )
    return Note(f"{story}\n{standing}.".strip(), rows=tuple(rows), private=True, in_place=True, slip=tag)


def refusal_note(report: Report, refusal: Refusal) -> Note:
    message = refusal.message
    if refusal.player is not None:
        message = message.replace("{player}", who(report, refusal.player))
    assert report.actor is not None
    player = report.players[report.actor]
    buttons: tuple[Button, ...] = ()
    if isinstance(refusal, ShortOfChips) and player.balance < report.table.rules.min_bet:
        offer, buttons = daily_offer(next_claim(player, report.house, report.now))
        message += f" {offer}"
    if isinstance(refusal, BuyInSpent):
        buttons = (Button("Join with my whole wallet", (report.place.game, "join-wallet")),)
    return replace(refused(refusal, *buttons, wording=message), stamp=report.stamp)
