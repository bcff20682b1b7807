"""The bets, such as voisins, that a player made as one and whose chips lie on several spots."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

MOST_APART = 12
"""How many groups a seat keeps apart, for Undo. Beyond that, those with one name become one."""


@dataclass(frozen=True)
class Group:
    """A name for some of a seat's chips. It decides nothing: each part plays as the bet that it lies on."""

    name: str
    parts: tuple[tuple[str, int], ...]
    """The key of each bet, with the chips that the group has on it."""

    @property
    def stake(self) -> int:
        return sum(chips for _bet, chips in self.parts)


def whole(groups: Iterable[Group], stakes: Iterable[tuple[str, int]]) -> tuple[Group, ...]:
    """Return the groups whose chips are all among these stakes. An earlier group has the first claim."""
    left, found = dict(stakes), []
    for group in groups:
        if all(left.get(bet, 0) >= chips for bet, chips in group.parts):
            left |= {bet: left[bet] - chips for bet, chips in group.parts}
            found.append(group)
    return tuple(found)


def merged(groups: Iterable[Group]) -> tuple[Group, ...]:
    """Add up the groups that have the same name."""
    parts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for group in groups:
        parts[group.name].update(dict(group.parts))
    return tuple(Group(name, tuple(chips.items())) for name, chips in parts.items())
