"""Provably fair results. docs/players/fairness.md has the recipe, which must never change."""

import hashlib
import hmac
import itertools
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from bot.core.game import Game, R, ResultStream
from bot.service.results import Results
from bot.store.records import Drawn, OpenTable, TableKey

_RANGE = 2**32


class Attempt(NamedTuple):
    digest: str
    value: int


class DrawProof(NamedTuple):
    drawn: Drawn
    attempts: list[Attempt]
    label: str
    """What the seed yields, worked out again."""


@lru_cache(maxsize=1_024)
def hash_of(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def limit_for(outcomes: int) -> int:
    """Return the first value that is drawn again, because it would favour the first outcomes."""
    return _RANGE - _RANGE % outcomes


def keyed(seed: str, inputs: Sequence[str]) -> hmac.HMAC:
    """Start the HMAC that every draw after these interactions goes on from."""
    return hmac.new(seed.encode(), ",".join(inputs).encode(), "sha256")


def attempts(start: hmac.HMAC, draw: int, outcomes: int) -> list[Attempt]:
    """Return every attempt at a draw. The last is the one that counts."""
    made = []
    for attempt in itertools.count():
        mac = start.copy()
        mac.update(f":{draw}:{attempt}".encode())
        digest = mac.hexdigest()
        made.append(Attempt(digest, int(digest[:8], 16)))
        if made[-1].value < limit_for(outcomes):
            break
    return made


def fair_stream(seed: str, inputs: Sequence[str]) -> ResultStream:
    start = keyed(seed, inputs)

    def draw(index: int, outcomes: Sequence[R], /) -> R:
        return outcomes[attempts(start, index, len(outcomes))[-1].value % len(outcomes)]

    return draw


def prove(
    game: Game, rule_set: str, seed: str, inputs: Sequence[str], draws: Iterable[Drawn]
) -> list[DrawProof]:
    """Work a round's draws out again, hashing each interaction only once."""
    outcomes, start, used, proofs = game.outcomes(rule_set), keyed(seed, ()), 0, []
    for drawn in draws:
        if new := ",".join(inputs[used : drawn.inputs]):
            start.update((f",{new}" if used else new).encode())
        made, used = attempts(start, drawn.number, len(outcomes)), drawn.inputs
        proofs.append(DrawProof(drawn, made, game.label(outcomes[made[-1].value % len(outcomes)])))
    return proofs


def redraw(game: Game, table: OpenTable) -> OpenTable:
    """Work out a stored round's draws again from its seed, and give the table its hidden cards back."""
    rule_set = table.state.rules.name
    by_label = {game.label(outcome): outcome for outcome in game.outcomes(rule_set)}
    proofs = prove(game, rule_set, table.seed, table.inputs, table.draws)
    draws = tuple(drawn if drawn.queued else drawn._replace(label=label) for drawn, _, label in proofs)
    by_move = itertools.groupby(draws, key=lambda drawn: drawn.inputs)
    values = [[by_label[drawn.label] for drawn in move] for _, move in by_move]
    return table._replace(draws=draws, state=game.reveal(table.state, values))


class Recorder:
    """Passes one action's draws on from a stream, and keeps a record of each."""

    def __init__(self, game: Game, results: Results, key: TableKey, record: OpenTable, unspent: int) -> None:
        """`unspent` draws were made here earlier in the batch, and a script's queue still holds theirs."""
        self._game, self._record, self._unspent = game, record, unspent
        self._stream, self._from_seed = results.stream(key, self._fair), False
        self.draws: list[Drawn] = []

    def __call__(self, index: int, outcomes: Sequence[R], /) -> R:
        if tuple(outcomes) != tuple(self._game.outcomes(self._record.state.rules.name)):
            raise ValueError("Only a draw from the game's own `outcomes` can be verified")
        self._from_seed = False
        outcome, number = self._stream(self._unspent + index, outcomes), len(self._record.draws) + index
        label, inputs = self._game.label(outcome), len(self._record.inputs)
        self.draws.append(Drawn(number=number, inputs=inputs, label=label, queued=not self._from_seed))
        return outcome

    def _fair(self, index: int, outcomes: Sequence[R], /) -> R:
        self._from_seed = True
        number = len(self._record.draws) + index - self._unspent
        return self._seeded(number, outcomes)

    @cached_property
    def _seeded(self) -> ResultStream:
        return fair_stream(self._record.seed, self._record.inputs)
