"""What results did to each player, as plain values that can be stored and told again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from bot.core.events import Played
from bot.core.table import Table


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    stake: int
    net: int
    moved_to: str | None = None
    stays_up: bool = False


@dataclass(frozen=True, slots=True)
class Receipt:
    account: int
    seat: int
    wallet: int
    lines: tuple[Line, ...]

    @property
    def net(self) -> int:
        return sum(line.net for line in self.lines)


def receipts_of(results: Iterable[Played], table: Table[Any]) -> tuple[Receipt, ...]:
    """One receipt for each player, over one result or several."""
    seats, receipts = {seat.account: seat.number for seat in table.seats}, []
    for player in (player for played in results for player in played.players):
        lines = tuple(
            Line(
                bet.wager.bet.name,
                bet.wager.stake,
                bet.net,
                bet.moved_to.name if bet.moved_to else None,
                bet.stays_up,
            )
            for bet in player.bets
        )
        receipts.append(Receipt(player.account, seats[player.account], player.wallet, lines))
    return combined(receipts)


def combined(receipts: Iterable[Receipt]) -> tuple[Receipt, ...]:
    """Join each player's receipts, which come oldest first."""
    joined: dict[int, Receipt] = {}
    for receipt in receipts:
        earlier = joined.get(receipt.account)
        joined[receipt.account] = (
            replace(receipt, lines=earlier.lines + receipt.lines) if earlier else receipt
        )
    return tuple(joined.values())
