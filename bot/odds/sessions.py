"""Playing a betting system for many sessions, side by side."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.odds.exact import Odds
from bot.odds.systems import Terms, Trial

Integers = NDArray[np.int64]

CHUNK = 1 << 15
"""Sessions played side by side. Memory follows this, not the number of sessions."""
_WATCHED, _PATHS, _MOST_MARKS = 4_000, 36, 256
"""How many sessions give the picture's bands, how many of them it draws, and its most points on each."""
_PERCENTILES = (5, 25, 50, 75, 95)
_STRAGGLERS = 0.02
"""The picture ends when less than this share of the sessions is still going."""
_RUNGS = 64
"""A table's maximum is far below this many doublings, or Fibonacci numbers."""


class System(NamedTuple):
    """A ladder of steps, which starts at 0. Each function takes an array of steps."""

    units: Callable[[Integers], Integers]
    after_loss: Callable[[Integers], Integers]
    after_win: Callable[[Integers], Integers]


def _doubling(steps: Integers) -> Integers:
    # Steps go on being counted, but units stop growing once they are past any table's maximum.
    return 1 << np.minimum(steps, _RUNGS - 2)


def _fibonacci(steps: Integers) -> Integers:
    units = [1, 1]
    while len(units) < _RUNGS:
        units.append(units[-2] + units[-1])
    return np.array(units).take(steps, mode="clip")


_SYSTEMS = {
    "flat": System(np.ones_like, np.zeros_like, np.zeros_like),
    "martingale": System(_doubling, lambda steps: steps + 1, np.zeros_like),
    "paroli": System(_doubling, np.zeros_like, lambda steps: (steps + 1) % 3),
    "dalembert": System(
        lambda steps: steps + 1, lambda steps: steps + 1, lambda steps: np.maximum(steps - 1, 0)
    ),
    "fibonacci": System(_fibonacci, lambda steps: steps + 1, lambda steps: np.maximum(steps - 2, 0)),
}


def _goes_on(chips: Integers, terms: Terms) -> NDArray[np.bool_]:
    return (terms.stake <= chips) & (chips < terms.goal)


class _Player:
    """Plays chunks of sessions, and keeps the totals of them all."""

    def __init__(self, system: System, odds: Odds, terms: Terms, seed: int | None) -> None:
        self._terms, self._dice = terms, np.random.default_rng(seed)
        steps = np.arange(terms.rounds + 1)
        self._stakes = np.minimum(system.units(steps), terms.max_bet // terms.stake) * terms.stake
        self._next = np.stack([system.after_loss(steps), steps, system.after_win(steps)], axis=1).ravel()
        self._thresholds = np.cumsum([float(chance) for chance in odds.chances.values()])[:-1]
        # A payout with very large terms needs Python's own integers, which cannot overflow.
        fits = all(abs(net.numerator) * terms.max_bet < 2**63 for net in odds.chances)
        ratios = [net.as_integer_ratio() for net in odds.chances]
        self._over, self._under = np.array(ratios, dtype=np.int64 if fits else object).T.copy()
        self.played, self.staked, self.squares = 0, 0, 0.0

    def play(self, finals: Integers) -> Iterator[int]:
        """Play a session for each item of `finals`, which keeps their chips. Yield each round's number."""
        terms, live = self._terms, np.arange(finals.size)
        chips, steps = finals.copy(), np.zeros_like(finals)
        for played in range(1, terms.rounds + 1):
            stakes = np.minimum(self._stakes.take(steps), chips // terms.stake * terms.stake)
            results = self._thresholds.searchsorted(self._dice.random(live.size), side="right")
            nets = (stakes * self._over.take(results) // self._under.take(results)).astype(np.int64)
            chips += nets
            steps = self._next.take(3 * steps + np.sign(nets) + 1)
            finals[live] = chips
            self.played += live.size
            self.staked += int(stakes.sum())
            self.squares += float(np.square(stakes, dtype=np.float64).sum())
            yield played
            if not (goes_on := _goes_on(chips, terms)).all():
                live, chips, steps = live[goes_on], chips[goes_on], steps[goes_on]
                if not live.size:
                    return


def try_system(
    system: str,
    odds: Odds,
    terms: Terms,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda _sessions: None,
) -> Trial:
    """Play all the sessions. `progress` is told of each batch of them as it is done."""
    player, counts = _Player(_SYSTEMS[system], odds, terms, seed), Counter[int]()
    watched: dict[int, Integers] = {}
    for done in range(0, terms.sessions, CHUNK):
        finals = np.full(min(CHUNK, terms.sessions - done), terms.bankroll)
        rounds = player.play(finals)
        watched = watched or _watch(rounds, finals[:_WATCHED], terms)
        for _played in rounds:
            pass
        counts.update(dict(np.transpose(np.unique(finals, return_counts=True)).tolist()))
        progress(finals.size)
    history = np.array(list(watched.values()))
    return Trial(
        system=system,
        odds=odds,
        terms=terms,
        finals=dict(sorted(counts.items())),
        played=player.played,
        staked=player.staked,
        squares=player.squares,
        marks=list(watched),
        paths=history[:, :_PATHS].T.tolist(),
        bands=np.percentile(history, _PERCENTILES, axis=1).tolist(),
    )


def _watch(rounds: Iterator[int], chips: Integers, terms: Terms) -> dict[int, Integers]:
    """Play until the rounds or nearly all the sessions end, and copy the chips at even intervals."""
    copies, every, played = {0: chips.copy()}, 1, 0
    for played in rounds:
        if played % every == 0:
            copies[played] = chips.copy()
            if _goes_on(chips, terms).mean() < _STRAGGLERS:
                break
        if len(copies) > _MOST_MARKS:
            every *= 2
            copies = {mark: copy for mark, copy in copies.items() if mark % every == 0}
    return copies | {played: chips.copy()}
