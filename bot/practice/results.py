"""Results that a script has chosen."""

from collections import defaultdict
from collections.abc import Sequence

from bot.core.game import R, ResultStream
from bot.practice.steps import StepError
from bot.service.results import SecureResults
from bot.store.records import TableKey


class QueuedResults(SecureResults):
    """Gives each table its queued results first, then those of its seed."""

    def __init__(self) -> None:
        self._queues: defaultdict[TableKey, list[object]] = defaultdict(list)

    def queue(self, key: TableKey, *results: object) -> None:
        self._queues[key] += results

    def stream(self, key: TableKey, fair: ResultStream) -> ResultStream:
        queue = self._queues[key]

        def draw(index: int, outcomes: Sequence[R], /) -> R:
            if index >= len(queue):
                return fair(index, outcomes)
            for outcome in outcomes:
                if outcome == queue[index]:
                    return outcome
            # Dropped, so that someone at the prompt can play on.
            del queue[index]
            raise StepError("The result queued with `next` is not on this table's wheel.")

        return draw

    def spend(self, key: TableKey, count: int) -> int:
        queued = min(count, len(self._queues[key]))
        del self._queues[key][:count]
        return queued
