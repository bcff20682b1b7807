"""Playing a bet millions of times, with real throws or cards."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from bot.core.bets import Choice
from bot.core.model import ChanceModel, Model, StrategyModel
from bot.odds.exact import chain_of, odds_of
from bot.odds.runs import Run

CHUNK = 1 << 16
"""Rounds played side by side. Memory follows this, not the number of rounds."""
_CHECKPOINTS = 400

_Kind = tuple[Fraction | None, str | None]
"""What a throw can do: the net result that it ends a bet's run with, and its call."""


class _Tables:
    """The chain that the settlement code gives, as flat arrays, indexed by `state * results + result`."""

    def __init__(self, model: ChanceModel, choice: Choice[Any]) -> None:
        chain = chain_of(model, choice, whole_rounds=True)
        self.results = len(model.outcomes)
        points = {state.point for state in chain.states}
        calls = {point: [model.advance(point, result)[1] for result in model.outcomes] for point in points}
        kinds: dict[_Kind, int] = {}
        marks = [
            kinds.setdefault((chain.endings[~to] if to < 0 else None, call), len(kinds))
            for state, moves in zip(chain.states, chain.moves, strict=True)
            for to, call in zip(moves, calls[state.point], strict=True)
        ]
        self.kinds = list(kinds)
        self.marks = np.array(marks, dtype=np.intp)
        self.moves = np.array(chain.moves, dtype=np.intp).ravel() * self.results

    def play(self, rounds: int, dice: np.random.Generator) -> dict[_Kind, int]:
        """Count the throws of each kind in this many rounds."""
        counts = np.zeros(len(self.kinds), dtype=np.int64)
        states = np.zeros(rounds, dtype=np.intp)
        while states.size:
            states += dice.integers(self.results, size=states.size, dtype=np.uint16)
            counts += np.bincount(self.marks.take(states), minlength=counts.size)
            states = self.moves.take(states)
            states = states.compress(states >= 0)
        return dict(zip(self.kinds, counts.tolist(), strict=True))


def _play_best(
    model: StrategyModel, choice: Choice[Any], rounds: int, dice: np.random.Generator
) -> dict[_Kind, int]:
    outcomes = len(model.outcomes)
    nets = model.play(choice, rounds, lambda size: dice.integers(outcomes, size=size, dtype=np.uint16))
    return {(net, None): count for net, count in nets.items()}


def simulate(
    model: Model,
    choice: Choice[Any],
    rounds: int,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda _rounds: None,
) -> Run:
    """Make the bet `rounds` times. `progress` is told of each batch of rounds as it is done."""
    play: Callable[[int, np.random.Generator], dict[_Kind, int]] = (
        partial(_play_best, model, choice)
        if isinstance(model, StrategyModel)
        else _Tables(model, choice).play
    )
    dice = np.random.default_rng(seed)
    results: Counter[Fraction] = Counter()
    calls: Counter[str] = Counter()
    played, throws, averages = 0, 0, []
    for checkpoint in sorted({*np.geomspace(1, rounds, _CHECKPOINTS).astype(int).tolist(), rounds}):
        while played < checkpoint:
            size = min(CHUNK, checkpoint - played)
            for (net, call), count in play(size, dice).items():
                throws += count
                if net is not None:
                    results[net] += count
                if call is not None:
                    calls[call] += count
            played += size
            progress(size)
        averages.append((played, sum(float(net) * count for net, count in results.items()) / played))
    return Run(odds_of(model, choice), dict(results), dict(calls), throws, averages)
