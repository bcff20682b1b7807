"""A player's private slip: what they just did, how they stand, and perhaps a page of controls."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.language import _
from bot.service.views import TableView
from bot.service.wallets.claims import next_claim
from bot.text.claims import daily_offer
from bot.text.formatting import fit, length
from bot.text.message import Button, Message, Row, SlipTag
from bot.text.table.card import tip
from bot.text.table.game_words import GameWords, chips_at
from bot.text.table.keypad import CHIP_PAGE, MORE_PAGE, buttons, chip_menu, join_with_wallet, menu
from bot.text.table.narration import HELD, stakes
from bot.text.table.receipts import receipt_line
from bot.text.table.result import told, with_receipts

_ROOM = 1_500
_SHORT_OF_CHIPS = ("share_too_small", "no_chips", "too_few_chips", "below_table_minimum")


def slip_message(view: TableView, words: GameWords, page: str | None = None) -> Message:
    seat = view.own_seat
    story = fit([*_story(view, words), *([_(HELD)] if view.table.seal else [])], 1_100)
    standing = _standing(view, words, _ROOM - length(story))
    title, rows = _page(view, words, page) if page else ("", [])
    advice = private_tip(view, words)
    tag = SlipTag(view.key.game, shows_bets=bool(seat and seat.wagers), has_tip=bool(advice), page=page)
    text = "\n".join(filter(None, [story, standing, advice, title]))
    return Message(text, rows=tuple(rows), private=True, in_place=True, slip=tag)


def private_tip(view: TableView, words: GameWords) -> str:
    """Return the actor's tip, unless they play alone and have it on the card."""
    seat = view.own_seat
    return tip(view, words, seat) if seat and len(view.table.active_seats) > 1 else ""


def with_way_back(message: Message, code: str, view: TableView) -> Message:
    """Add a button to a table's refusal, for a player who has nothing left to bet with."""
    assert view.actor is not None
    player = view.players[view.actor]
    if code in ("buy_in_spent", "contest_just_ended"):
        return replace(message, rows=([join_with_wallet(view.key.game)],))
    if code in _SHORT_OF_CHIPS and player.balance < view.table.rules.min_bet and not view.table.contest:
        offer, row = daily_offer(next_claim(player, view.settings, view.now), chips_at(view))
        return replace(message, text=f"{message.text} {offer}".rstrip(), rows=(row,) if row else ())
    return message


def _standing(view: TableView, words: GameWords, room: int) -> str:
    """Tell the actor their chips, and their bets in up to `room` characters."""
    assert view.actor is not None
    seat, balance = view.own_seat, view.players[view.actor].balance
    if seat and view.table.contest:
        chips = _("Stack: **{stack}**.", stack=view.funds(view.actor))
    elif seat and seat.stack is not None and view.table_id:
        chips = _("Left of your buy-in: **{left}**.", left=seat.chips(balance))
    else:
        chips = _("Balance: **{balance}**.", balance=balance)
    if not (seat and seat.wagers):
        return chips
    bets = stakes(seat.wagers, words, room)
    if words.hands(seat) and len(view.table.seats) > 1:
        return chips + " " + _("You have {bets}, at seat {seat}.", bets=bets, seat=seat.number)
    return chips + " " + _("You have {bets}.", bets=bets)


def _story(view: TableView, words: GameWords) -> Iterator[str]:
    for event, receipts in with_receipts(view):
        yield from told(event, view, words)
        yield from (
            receipt_line(r, view.players, 600, balance=False) for r in receipts if r.account == view.actor
        )


def _page(view: TableView, words: GameWords, name: str) -> tuple[str, list[Row]]:
    if name == CHIP_PAGE:
        return _("A tap on a bet stakes your chip size."), [chip_menu(view)]
    if view.table_id is None:
        return "", []
    if name == MORE_PAGE:
        return _more(view, words)
    if (page := words.page(view, name)) is None:
        raise Refusal("unknown_button")
    rows = [*menu(view, _("Change a bet"), page.menu, name), *buttons(view, page.keys, name)]
    reminder = " " + _("Your chip size is {size}.", size=view.chip) if page.takes_bets else ""
    return page.title + reminder, rows


def _more(view: TableView, words: GameWords) -> tuple[str, list[Row]]:
    """Give what the card leaves out: the next result's hash, and the buttons that are seldom needed."""
    game = view.key.game
    text = _(
        "The next result's seed is already chosen. Its SHA-256 is `{hash}`\n"
        "After the result, `/verify` shows the seed, and how the result follows from it.",
        hash=view.seed_hash,
    )
    looks = [
        Button(_("Check the last result"), (game, "verify"), enabled=bool(view.table.played)),
        Button(_("Players"), (game, "players", 0)),
    ]
    return text, [looks, *buttons(view, [words.more_keys(view.moves)])]
