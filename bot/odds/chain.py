"""Markov chains: found by trying every result in every state, and solved in fractions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)
Result = TypeVar("Result")
Value = TypeVar("Value", bound=Hashable)


@dataclass(frozen=True)
class End(Generic[Value]):
    value: Value


@dataclass(frozen=True)
class Chain(Generic[State, Value]):
    states: list[State]
    """Every state that can be reached. The first is the start."""
    endings: list[Value]
    moves: list[list[int]]
    """For each state and equally likely result: the index of the next state, or `~index` of an ending."""


def explore(
    start: State, results: Sequence[Result], step: Callable[[State, Result], State | End[Value]]
) -> Chain[State, Value]:
    states, index_of = [start], {start: 0}
    endings: dict[Value, int] = {}
    moves = []
    for state in states:
        row = []
        for result in results:
            after = step(state, result)
            if isinstance(after, End):
                row.append(~endings.setdefault(after.value, len(endings)))
                continue
            row.append(index_of.setdefault(after, len(states)))
            if row[-1] == len(states):
                states.append(after)
        moves.append(row)
    return Chain(states, list(endings), moves)


def solve(chain: Chain[State, Value]) -> dict[Value, Fraction]:
    """Return each ending's chance. The latest state is eliminated first, to keep the equations sparse."""
    rows: list[dict[int, Fraction]] = []
    sources: defaultdict[int, set[int]] = defaultdict(set)
    for state, moves in enumerate(chain.moves):
        rows.append({to: Fraction(ways, len(moves)) for to, ways in Counter(moves).items()})
        for to in rows[state]:
            sources[to].add(state)
    for state in reversed(range(len(rows))):
        leaves = 1 - rows[state].pop(state, Fraction(0))
        row = rows[state] = {to: chance / leaves for to, chance in rows[state].items()}
        for source in (source for source in sources.pop(state, ()) if source < state):
            reaches = rows[source].pop(state)
            for to, chance in row.items():
                rows[source][to] = rows[source].get(to, 0) + reaches * chance
                sources[to].add(source)
    return {value: rows[0][~index] for index, value in enumerate(chain.endings)}
