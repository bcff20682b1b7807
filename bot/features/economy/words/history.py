"""A player's lines of the ledger, in words: for themselves, or for an admin."""

from collections.abc import Mapping

from bot.core.chips import GIFT_REASONS, Reason, Transfer
from bot.features.api.transfers import API_MEMO
from bot.features.economy.records import History
from bot.store.records import Player
from bot.text.formatting import ChipName, bold, moment
from bot.text.message import GOLD, Button, Card, Message

_OWN = {"They": "You", "they": "you", "them": "you", "Their": "Your", "their": "your"}
_ANOTHERS = {word: word for word in _OWN}
_WORDS = {
    Reason.WELCOME: "{Their} wallet was opened",
    Reason.DAILY: "{They} took the daily",
    Reason.RESCUE: "{They} took the hourly rescue",
    Reason.ERASE: "{Their} data was erased",
    Reason.SET: "An admin set {their} balance",
    Reason.GRANT: "An admin gave {them} some",
    Reason.TAKE: "An admin took some",
    Reason.IMPORT: "{Their} balance was imported",
    Reason.UNDO: "An admin undid an earlier action",
    Reason.RESET: "An admin reset {their} wallet",
    Reason.SEASON: "A new season began",
    Reason.STAKE: "{They} bet on {memo}",
    Reason.TAKE_BACK: "{They} took back {their} bet on {memo}",
    Reason.VOID: "An admin voided {their} bet on {memo}",
    Reason.RETURN: "{Their} stake on {memo} came back",
    Reason.WIN: "{They} won on {memo}",
    Reason.LOSS: "{They} lost the {amount:,} that {they} had on {memo}",
    Reason.ENTRY: "{They} entered a {memo} tournament",
    Reason.ENTRY_BACK: "{Their} entry to a {memo} tournament came back",
    Reason.ENTRY_SPENT: "{Their} entry of {amount:,} went into a {memo} tournament's pot",
    Reason.PRIZE: "{They} won a prize in a {memo} tournament",
    Reason.PURCHASE: "{They} bought the role <@&{memo}>",
    Reason.REFUND: "{Their} chips for the role <@&{memo}> came back",
}
_GIFTS = {
    (Reason.GIFT, True): "{other} gave {them} a gift",
    (Reason.GIFT, False): "{They} gave {other} a gift",
    (Reason.GIFT_BACK, True): "An admin took back {their} gift to {other}",
    (Reason.GIFT_BACK, False): "An admin took back {other}'s gift to {them}",
}
"""By the transfer's reason, and whether it added to the wallet."""
_BY_ANOTHER_BOT = {Reason.GRANT: "Another bot paid {them}", Reason.TAKE: "Another bot took some"}


def history(found: History, _chips: ChipName) -> Message:
    owner = found.owner
    pronouns, whose = (_ANOTHERS, (owner.user_id,)) if owner else (_OWN, ())
    lines = [f"{moment(entry.at)} {_told(entry.transfer, found.others, pronouns)}" for entry in found.entries]
    card = Card(
        title="Your history", description="\n".join(lines) or "Nothing has happened yet.", colour=GOLD
    )
    if owner:
        card.title, card.description = "A member's history", f"{bold(owner.name)}\n{card.description}"
    buttons = [
        Button("Previous", ("history", found.page - 1, *whose), enabled=found.page > 0),
        Button("Next", ("history", found.page + 1, *whose), enabled=found.more),
    ]
    card.footer = f"Page {found.page + 1:,}, newest first."
    return Message(
        "", (card,), rows=(buttons,) if found.page or found.more else (), private=True, in_place=True
    )


def offer_history(found: History, chips: ChipName) -> Message:
    """For an answer that the whole channel sees. Another member's history waits behind a button."""
    if found.owner is None:
        return history(found, chips)
    return Message(
        f"An admin can read {bold(found.owner.name)}'s history in private.",
        rows=([Button("Show history", ("history", 0, found.owner.user_id))],),
    )


def _told(transfer: Transfer, others: Mapping[int, Player], pronouns: Mapping[str, str]) -> str:
    if transfer.reason in GIFT_REASONS:
        wording = _GIFTS[transfer.reason, transfer.gain > 0]
        words = wording.format(other=bold(others[int(transfer.memo)].name), **pronouns)
    elif transfer.memo == API_MEMO and transfer.reason in _BY_ANOTHER_BOT:
        words = _BY_ANOTHER_BOT[transfer.reason].format(**pronouns)
    else:
        words = _WORDS[transfer.reason].format(memo=transfer.memo, amount=transfer.amount, **pronouns)
    words += f" (action #{transfer.admin_action})" if transfer.admin_action else ""
    return f"{words}: **{transfer.gain:+,}**" if transfer.gain else words
