"""Playing a bet millions of times: real throws, looked up in the chain that the settlement code gives."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.core.bets import Choice
from bot.core.model import Model
from bot.odds.exact import chain_of, odds_of
from bot.odds.rounds import round_odds
from bot.odds.runs import Run

CHUNK = 1 << 16
"""Rounds played side by side. Memory follows this, not the number of rounds."""
_CHECKPOINTS = 400


class _Tables:
    """The chain as flat arrays, indexed by `state * results + result`."""

    def __init__(self, model: Model, choice: Choice[Any]) -> None:
        chain = chain_of(model, choice)
        self.results = len(model.outcomes)
        points = {state.point for state in chain.states}
        calls = {point: [model.advance(point, result)[1] for result in model.outcomes] for point in points}
        kinds: dict[tuple[Fraction | None, str | None], int] = {}
        marks = [
            kinds.setdefault((chain.endings[~to] if to < 0 else None, call), len(kinds))
            for state, moves in zip(chain.states, chain.moves, strict=True)
            for to, call in zip(moves, calls[state.point], strict=True)
        ]
        self.kinds = list(kinds)
        """What a throw can do: the net result that it ends a bet's run with, and its call."""
        self.marks = np.array(marks, dtype=np.intp)
        self.moves = np.array(chain.moves, dtype=np.intp).ravel() * self.results

    def play(self, rounds: int, dice: np.random.Generator) -> NDArray[np.int64]:
        """Count the throws of each kind in this many rounds."""
        counts = np.zeros(len(self.kinds), dtype=np.int64)
        states = np.zeros(rounds, dtype=np.intp)
        while states.size:
            states += dice.integers(self.results, size=states.size, dtype=np.uint16)
            counts += np.bincount(self.marks.take(states), minlength=counts.size)
            states = self.moves.take(states)
            states = states.compress(states >= 0)
        return counts


def simulate(
    model: Model,
    choice: Choice[Any],
    rounds: int,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda _rounds: None,
) -> Run:
    """Make the bet `rounds` times. `progress` is told of each batch of rounds as it is done."""
    tables, dice = _Tables(model, choice), np.random.default_rng(seed)
    nets = np.array([float(net or 0) for net, _ in tables.kinds])
    counts = np.zeros(len(tables.kinds), dtype=np.int64)
    played, averages = 0, []
    for checkpoint in sorted({*np.geomspace(1, rounds, _CHECKPOINTS).astype(int).tolist(), rounds}):
        while played < checkpoint:
            size = min(CHUNK, checkpoint - played)
            counts += tables.play(size, dice)
            played += size
            progress(size)
        averages.append((played, float(counts @ nets) / played))
    results: Counter[Fraction] = Counter()
    calls: Counter[str] = Counter()
    for (net, call), count in zip(tables.kinds, counts.tolist(), strict=True):
        if net is not None:
            results[net] += count
        if call is not None:
            calls[call] += count
    return Run(
        odds_of(model, choice), round_odds(model), dict(results), dict(calls), int(counts.sum()), averages
    )
