"""What results did to each player, as plain values that can be stored and told again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.core.events import BetResult, Played, PlayerResult
from bot.core.groups import Group, merged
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
    """One for each spot."""
    house_moves: tuple[str, ...] = ()
    """The moves of the round that a timer made for the player."""
    grouped: tuple[Line, ...] = ()
    """The same chips, with one line for each bet such as voisins. It is empty if there was no such bet."""

    @property
    def as_made(self) -> tuple[Line, ...]:
        """The bets as the player named them."""
        return self.grouped or self.lines

    @cached_property
    def net(self) -> int:
        return sum(line.net for line in self.lines)


def receipts_of(played: Played, before: Table[Any], after: Table[Any]) -> tuple[Receipt, ...]:
    seats, moves = {seat.account: seat.number for seat in after.seats}, defaultdict(list)
    for account, move in before.house_moves:
        moves[account].append(move)
    return tuple(_receipt(one, seats[one.account], tuple(moves[one.account])) for one in played.players)


def _receipt(player: PlayerResult, seat: int, house_moves: tuple[str, ...]) -> Receipt:
    lines = tuple(map(_line, player.bets))
    grouped = _grouped(lines, player.groups) if player.groups else ()
    return Receipt(player.account, seat, player.wallet, lines, house_moves, grouped)


def _grouped(lines: Sequence[Line], groups: Iterable[Group]) -> tuple[Line, ...]:
    """Give a line to each group whose parts all came down, and leave on each spot what is not a group's."""
    rest, named = [replace(line) for line in lines], []
    down = {line.name: line for line in rest if not (line.moved_to or line.stays_up)}
    for group in merged(groups):
        if all(bet in down for bet, _chips in group.parts):
            net = sum(_take(down[bet], chips) for bet, chips in group.parts)
            named.append(Line(group.name, group.stake, net))
    return (*named, *(line for line in rest if line.stake)) if named else ()


def _take(line: Line, chips: int) -> int:
    """Take chips off a line, and return their share of its net. Any odd chip stays with the line."""
    share = line.net * chips // line.stake
    line.stake, line.net = line.stake - chips, line.net - share
    return share


def _line(result: BetResult) -> Line:
    wager, net, moved_to, stays_up = result
    return Line(wager.bet.name, wager.stake, net, moved_to.name if moved_to else None, stays_up)


def combined(receipts: Iterable[Receipt]) -> tuple[Receipt, ...]:
    """Join each player's receipts, which come oldest first."""
    joined: dict[int, Receipt] = {}
    for receipt in receipts:
        earlier = joined.get(receipt.account)
        joined[receipt.account] = _joined(earlier, receipt) if earlier else receipt
    return tuple(joined.values())


def _joined(earlier: Receipt, later: Receipt) -> Receipt:
    grouped = earlier.as_made + later.as_made if earlier.grouped or later.grouped else ()
    return replace(later, lines=earlier.lines + later.lines, grouped=grouped)
