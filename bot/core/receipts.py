"""What results did to each player, as plain values that can be stored and told again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from bot.core.events import BetResult, Played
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


def receipts_of(played: Played, table: Table[Any]) -> tuple[Receipt, ...]:
    seats = {seat.account: seat.number for seat in table.seats}
    return tuple(
        Receipt(account=p.account, seat=seats[p.account], wallet=p.wallet, lines=tuple(map(_line, p.bets)))
        for p in played.players
    )


def _line(result: BetResult) -> Line:
    wager, moved_to = result.wager, result.moved_to.name if result.moved_to else None
    return Line(
        name=wager.bet.name, stake=wager.stake, net=result.net, moved_to=moved_to, stays_up=result.stays_up
    )


def combined(receipts: Iterable[Receipt]) -> tuple[Receipt, ...]:
    """Join each player's receipts, which come oldest first."""
    joined: dict[int, Receipt] = {}
    for receipt in receipts:
        earlier = joined.get(receipt.account)
        joined[receipt.account] = (
            replace(receipt, lines=earlier.lines + receipt.lines) if earlier else receipt
        )
    return tuple(joined.values())
