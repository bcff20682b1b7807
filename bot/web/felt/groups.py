"""Finding the bets, such as voisins, that a player made as one and that lie on several spots."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import gcd
from typing import Any

from bot.core.bets import Choice
from bot.core.table import Seat

Shape = frozenset[tuple[str, int]]
"""The names of some bets, each with its share of a stake, in lowest terms."""


def by_shape(choices: Iterable[Choice[Any]]) -> dict[Shape, str]:
    """Return the name of each choice that has several parts."""
    groups = (choice for choice in choices if len(choice.parts) > 1)
    return {_shape({bet.name: weight for bet, weight in one.parts}): one.name for one in groups}


def groups_staked(seat: Seat[Any], groups: Mapping[Shape, str]) -> dict[str, int]:
    """Return what a seat has put on each group since the last result, going back through its undo history."""
    stakes, times = {wager.bet.name: wager.stake for wager in seat.wagers}, 1
    found: Counter[str] = Counter()
    for raised in reversed(seat.undo):
        before = {wager.bet.name: wager.stake for wager in raised}
        added = {bet: stakes.get(bet, 0) - stake for bet, stake in before.items()}
        if name := groups.get(_shape(added)):
            found[name] += times * sum(added.values())
        elif added == before:
            # Every earlier bet was doubled.
            times *= 2
        stakes |= before
    return dict(found)


def _shape(stakes: Mapping[str, int]) -> Shape:
    unit = gcd(*stakes.values()) or 1
    return frozenset((bet, stake // unit) for bet, stake in stakes.items())
