"""What results did to each player, as plain values that can be stored and told again."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.core.events import BetResult, Played
from bot.core.table import Table

PLAYED_OUT = "played out"
"""The house's move when a game ends with bets that ride on. Each game names its timers' moves itself."""


@dataclass(slots=True)
class Line:
    """One bet of a receipt. It is not frozen, as a full table makes thousands, at four times the cost."""

    name: str
    stake: int
    net: int
    moved_to: str | None = None
    stays_up: bool = False


@dataclass(frozen=True)
class Receipt:
    account: int
    seat: int
    wallet: int
    lines: tuple[Line, ...]
    house_moves: tuple[str, ...] = ()
    """The moves of the round that a timer made for the player."""

    @cached_property
    def net(self) -> int:
        return sum(line.net for line in self.lines)


def receipts_of(played: Played, before: Table[Any], after: Table[Any]) -> tuple[Receipt, ...]:
    seats, moves = {seat.account: seat.number for seat in after.seats}, defaultdict(list)
    for account, move in before.house_moves:
        moves[account].append(move)
    return tuple(
        Receipt(p.account, seats[p.account], p.wallet, tuple(map(_line, p.bets)), tuple(moves[p.account]))
        for p in played.players
    )


def _line(result: BetResult) -> Line:
    wager, net, moved_to, stays_up = result
    return Line(wager.bet.name, wager.stake, net, moved_to.name if moved_to else None, stays_up)


def combined(receipts: Iterable[Receipt]) -> tuple[Receipt, ...]:
    """Join each player's receipts, which come oldest first."""
    joined: dict[int, Receipt] = {}
    for receipt in receipts:
        earlier = joined.get(receipt.account)
        joined[receipt.account] = (
            replace(receipt, lines=earlier.lines + receipt.lines) if earlier else receipt
        )
    return tuple(joined.values())
