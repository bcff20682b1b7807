"""Markov chains: found by trying every result in every state, and solved exactly."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)
Value = TypeVar("Value", bound=Hashable)


@dataclass(frozen=True)
class Chain(Generic[State, Value]):
    states: list[State]
    """Every state that can be reached, less those that are endings. The first is the start."""
    endings: list[Value]
    moves: list[list[int]]
    """For each state and equally likely result: the index of the next state, or `~index` of an ending."""


def explore(
    start: State, step: Callable[[State], Iterable[State]], ending: Callable[[State], Value | None]
) -> Chain[State, Value]:
    """Find the chain. `step` gives the state after each result, and `ending` the value of a last state."""
    states: list[State] = []
    endings: dict[Value, int] = {}

    @cache
    def index_of(state: State) -> int:
        if (value := ending(state)) is not None:
            return ~endings.setdefault(value, len(endings))
        states.append(state)
        return len(states) - 1

    index_of(start)
    # The list of states grows while it is walked.
    moves = [list(map(index_of, step(state))) for state in states]
    return Chain(states, list(endings), moves)


def solve(chain: Chain[State, Value]) -> dict[Value, Fraction]:
    """Return each ending's chance. The latest state is eliminated first, to keep the equations sparse.

    A row holds whole numbers of ways, which are much quicker than fractions. A chance is a share of its row.
    """
    rows: list[dict[int, int]] = [Counter(moves) for moves in chain.moves]
    sources: defaultdict[int, set[int]] = defaultdict(set)
    for state, row in enumerate(rows):
        for to in row:
            sources[to].add(state)
    for state in reversed(range(len(rows))):
        # To stay in a state changes nothing about where it is left for.
        rows[state].pop(state, None)
        common = math.gcd(*rows[state].values())
        row = {to: ways // common for to, ways in rows[state].items()}
        total = sum(row.values())
        for source in (source for source in sources.pop(state, ()) if source < state):
            reaches = rows[source].pop(state)
            common = math.gcd(reaches, total)
            scale, reaches = total // common, reaches // common
            merged = rows[source] = {to: ways * scale for to, ways in rows[source].items()}
            for to, ways in row.items():
                merged[to] = merged.get(to, 0) + reaches * ways
                sources[to].add(source)
    total = sum(rows[0].values())
    return {value: Fraction(rows[0][~index], total) for index, value in enumerate(chain.endings)}
