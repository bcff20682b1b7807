"""What a result did to each player, in words. A crowd's is summed up, and can be read in pages."""

from collections.abc import Mapping, Sequence

from bot.core.receipts import Line, Receipt
from bot.service.wallets.queries import Receipts
from bot.store.records import Player
from bot.text.formatting import bold, counted, fit
from bot.text.message import SLATE, Card, Message, Route
from bot.text.table.players import paged

SHOWN = 8


def receipt_lines(receipts: Sequence[Receipt], players: Mapping[int, Player]) -> list[str]:
    if len(receipts) <= SHOWN:
        return [_told(receipt, players, 1_000 // len(receipts)) for receipt in receipts]
    ranked = sorted(receipts, key=lambda receipt: -receipt.net)
    won, lost = ([abs(r.net) for r in receipts if r.net * sign > 0] for sign in (1, -1))
    return [
        f"Won: **{sum(won):,}** by {counted(len(won), 'player')}. Lost: **{sum(lost):,}** by {len(lost):,}. "
        "Press **My result** for yours.",
        *(_told(receipt, players, 0) for receipt in ranked[:3] if receipt.net > 0),
    ]


def own_receipt(found: Receipts, user_id: int) -> Message:
    receipts, players = found
    own = [
        _told(receipt, players, 1_700) for receipt in receipts if players[receipt.account].user_id == user_id
    ]
    return Message(own[0] if own else "That result decided no bet of yours.", private=True)


def receipts_page(found: Receipts, page: int, route: Route) -> Message:
    receipts, players = found
    shown, rows = paged(
        sorted(receipts, key=lambda receipt: -receipt.net), page, lambda number: (*route, number)
    )
    text = fit((_told(receipt, players, 220) for receipt in shown), 4_000) or "That result decided no bet."
    return Message("", (Card(description=text, colour=SLATE),), rows=rows, private=True, in_place=True)


def _told(receipt: Receipt, players: Mapping[int, Player], room: int) -> str:
    net, text = receipt.net, f"`{receipt.seat}` {bold(players[receipt.account].name)}"
    if not all(line.moved_to for line in receipt.lines):
        text += f" **won {net:,}**" if net > 0 else f" **lost {-net:,}**" if net else " broke even"
    if room:
        text += f": {fit(map(_line, receipt.lines), room, ', ')}"
    return f"{text}. Balance: **{receipt.wallet:,}**"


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
