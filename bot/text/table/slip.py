"""A player's private slip, and their refusals."""

from collections.abc import Hashable
from dataclasses import replace

from bot.service.views import TableView
from bot.service.wallets.balances import next_claim
from bot.store.records import Player, TableKey
from bot.text.formatting import fit, length
from bot.text.message import Button, Message, Row, SlipTag
from bot.text.table.game_words import GameWords, chips_at
from bot.text.table.keypad import chip_menu, keys
from bot.text.table.narration import HELD, narrate, stakes
from bot.text.wallets import daily_offer

_ROOM = 1_750
_SHORT_OF_CHIPS = ("share_too_small", "no_chips", "too_few_chips", "below_table_minimum")


def slip_owner(key: TableKey, player: Player) -> Hashable:
    return key, player.user_id


def slip_message(
    view: TableView, words: GameWords, under: int | None = None, *, reuse: bool = True
) -> Message:
    """What the player just did, then their balance and bets."""
    assert view.actor is not None
    seat, wallet = view.own_seat, view.players[view.actor].balance
    story = fit((line for event in view.events for line in narrate(event, view, words)), 1_100)
    if view.table.seal:
        story += f"\n{HELD}"
    standing = f"Balance: **{wallet:,}**"
    if seat and seat.chips(wallet) != wallet:
        standing += f", with {seat.chips(wallet):,} left of the buy-in"
    if seat and seat.wagers:
        standing += f". Seat {seat.number} has {stakes(seat.wagers, words, _ROOM - length(story))}"
    rows: list[Row] = [[Button("Join", (words.game.name, "join"))]]
    if view.table_id and (seat is None or seat.active):
        rows = [*keys(view, words), chip_menu(view)]
    elif not view.events:
        rows.append(chip_menu(view))
    tag = SlipTag(slip_owner(view.key, view.players[view.actor]), under, reuse, bool(seat and seat.wagers))
    return Message(f"{story}\n{standing}.".strip(), rows=tuple(rows), private=True, in_place=True, slip=tag)


def with_way_back(message: Message, code: str, view: TableView) -> Message:
    """A table's refusal, with a button for a player who has nothing left to bet with."""
    assert view.actor is not None
    player = view.players[view.actor]
    if code == "buy_in_spent":
        return replace(message, rows=([Button("Join with my whole wallet", (view.key.game, "join-wallet"))],))
    if code in _SHORT_OF_CHIPS and player.balance < view.table.rules.min_bet:
        offer, buttons = daily_offer(next_claim(player, view.settings, view.now), chips_at(view))
        return replace(message, text=f"{message.text} {offer}", rows=(buttons,) if buttons else ())
    return message
