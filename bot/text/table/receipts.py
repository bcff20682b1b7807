"""What a result did to each player, in words. A crowd's is summed up, and can be read in pages."""

from collections.abc import Mapping, Sequence

from bot.core.receipts import Line, Receipt
from bot.service.tables.past import Receipts
from bot.store.records import Player
from bot.text.formatting import ChipName, counted, fit, short_name
from bot.text.message import SLATE, Card, Message, Route
from bot.text.table.pictures import seat_mark
from bot.text.table.players import SHOWN, paged

ITEMISED = 2
"""Up to this many players have each of their bets on the card."""
_ROOM = 100
"""For those bets, in all."""


def receipt_lines(receipts: Sequence[Receipt], players: Mapping[int, Player], chips: ChipName) -> list[str]:
    """For the card: a short line for each player or, in a crowd, the totals and those who won most."""
    lines, ranked = [], sorted(receipts, key=lambda receipt: -receipt.net)
    if len(receipts) > SHOWN:
        won, lost = ([abs(r.net) for r in receipts if r.net * sign > 0] for sign in (1, -1))
        lines.append(
            f"{counted(len(won), 'player')} won **{sum(won):,}**. {len(lost):,} lost **{sum(lost):,}**."
        )
        ranked = [receipt for receipt in ranked[: SHOWN - 1] if receipt.net > 0]
    for receipt in ranked:
        lines.append(f"{_outcome(receipt, players)} · {chips(receipt.wallet)}")
        if len(receipts) <= ITEMISED:
            lines.append(f"-# {fit(map(_line, _best_first(receipt)), _ROOM // len(receipts), ', ')}")
    return lines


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
    text = f"{_outcome(receipt, players)}: {fit(map(_line, _best_first(receipt)), room, ', ')}."
    return f"{text} Balance: **{receipt.wallet:,}**" if balance else text


def _outcome(receipt: Receipt, players: Mapping[int, Player]) -> str:
    net, name = receipt.net, f"{seat_mark(receipt.seat)} {short_name(players[receipt.account].name)}"
    if all(line.moved_to for line in receipt.lines):
        return name
    return name + (f" **won {net:,}**" if net > 0 else f" lost {-net:,}" if net else " broke even")


def _best_first(receipt: Receipt) -> list[Line]:
    return sorted(receipt.lines, key=lambda line: -line.net)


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
