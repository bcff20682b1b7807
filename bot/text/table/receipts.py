"""What a result did to each player, in words. A crowd's is summed up, and can be read in pages."""

from collections.abc import Mapping, Sequence

from bot.core.receipts import Line, Receipt
from bot.service.wallets.queries import Receipts
from bot.store.records import Player
from bot.text.formatting import bold, counted, fit
from bot.text.message import SLATE, Card, Message, Route
from bot.text.table.pictures import seat_mark
from bot.text.table.players import paged

SHOWN = 4
_ROOM = 160
"""For the bets of all the players on a card."""


def receipt_lines(receipts: Sequence[Receipt], players: Mapping[int, Player]) -> list[str]:
    if len(receipts) <= SHOWN:
        return [receipt_line(receipt, players, max(60, _ROOM // len(receipts))) for receipt in receipts]
    ranked = sorted(receipts, key=lambda receipt: -receipt.net)
    won, lost = ([abs(r.net) for r in receipts if r.net * sign > 0] for sign in (1, -1))
    return [
        f"Won: **{sum(won):,}** by {counted(len(won), 'player')}. Lost: **{sum(lost):,}** by {len(lost):,}. "
        "Press **My result** for yours.",
        *(receipt_line(receipt, players, 0) for receipt in ranked[:3] if receipt.net > 0),
    ]


def own_receipt(found: Receipts, user_id: int) -> Message:
    receipts, players = found
    own = [
        receipt_line(receipt, players, 1_700)
        for receipt in receipts
        if players[receipt.account].user_id == user_id
    ]
    return Message(own[0] if own else "That result decided no bet of yours.", private=True)


def receipts_page(found: Receipts, page: int, route: Route) -> Message:
    receipts, players = found
    shown, rows = paged(
        sorted(receipts, key=lambda receipt: -receipt.net), page, lambda number: (*route, number)
    )
    text = (
        fit((receipt_line(receipt, players, 220) for receipt in shown), 4_000)
        or "That result decided no bet."
    )
    return Message("", (Card(description=text, colour=SLATE),), rows=rows, private=True, in_place=True)


def receipt_line(receipt: Receipt, players: Mapping[int, Player], room: int, *, balance: bool = True) -> str:
    net, text = receipt.net, f"{seat_mark(receipt.seat)} {bold(players[receipt.account].name)}"
    if not all(line.moved_to for line in receipt.lines):
        text += f" **won {net:,}**" if net > 0 else f" **lost {-net:,}**" if net else " broke even"
    if room and len(receipt.lines) == 1 and net and not receipt.lines[0].stays_up:
        text += f" on {receipt.lines[0].name}"
    elif room:
        text += f": {fit(map(_line, receipt.lines), room, ', ')}"
    return f"{text}. Balance: **{receipt.wallet:,}**" if balance else f"{text}."


def _line(line: Line) -> str:
    if line.moved_to is not None:
        where = line.moved_to.removeprefix(line.name).strip().removeprefix("in ")
        return f"{line.name} goes to {where}" if where else f"{line.name} is under way"
    if not line.net:
        return f"{line.name} is returned"
    if line.net > 0:
        return f"{line.name} won {line.net:,}{' and stays up' if line.stays_up else ''}"
    back = line.stake + line.net
    return f"{line.name} lost {-line.net:,}" + (f" and got {back:,} back" if back else "")
