"""A queue in which important things go first, and yet nothing waits for ever."""

from collections import OrderedDict
from collections.abc import Hashable
from enum import IntEnum
from typing import Generic, TypeVar

V = TypeVar("V")

MOST_OVERTAKES = 10
"""When this many items have gone ahead of a lower priority, it gets one turn."""


class Priority(IntEnum):
    LOW = 1
    NORMAL = 2
    HIGH = 3


class PriorityQueue(Generic[V]):
    """Items of one priority leave in the order in which they came."""

    def __init__(self) -> None:
        self._lanes: dict[Priority, OrderedDict[Hashable, V]] = {p: OrderedDict() for p in Priority}
        self._overtakes = dict.fromkeys(Priority, 0)

    def __len__(self) -> int:
        return sum(map(len, self._lanes.values()))

    def put(self, key: Hashable, item: V, priority: Priority) -> None:
        """Add an item. It replaces one with the same key, and keeps that place unless its priority rises."""
        current = next((p for p, lane in self._lanes.items() if key in lane), priority)
        if priority > current:
            self.discard(key)
        self._lanes[max(priority, current)][key] = item

    def discard(self, key: Hashable) -> None:
        for lane in self._lanes.values():
            lane.pop(key, None)

    def pop(self) -> V:
        """Take the next item. The queue must not be empty."""
        waiting = [priority for priority, lane in self._lanes.items() if lane]
        overdue = [priority for priority in waiting if self._overtakes[priority] >= MOST_OVERTAKES]
        chosen = max(overdue or waiting)
        for priority in Priority:
            if priority == chosen or priority not in waiting:
                self._overtakes[priority] = 0
            elif priority < chosen:
                self._overtakes[priority] += 1
        _, item = self._lanes[chosen].popitem(last=False)
        return item
