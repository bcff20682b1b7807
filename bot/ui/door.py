"""Who gets in to the desk. Replayed events and floods stop here, before they cost anything."""

from collections import Counter
from enum import Enum, auto

from cachetools import LRUCache

from bot.service.clock import Clock

MOST_REMEMBERED = 20_000
"""Of the latest events, and of the latest players."""
WARNING_SECONDS = 2


class Admission(Enum):
    ADMITTED = auto()
    REPLAYED = auto()
    WARNED = auto()
    """Over the limit, and to be told so."""
    IGNORED = auto()
    """Over the limit, and told so a moment ago."""


class Door:
    """Lets each player make `burst` actions at once, and `rate` a second. A rate of 0 is no limit."""

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._seen: LRUCache[int, None] = LRUCache(MOST_REMEMBERED)
        self._rested_at: LRUCache[int, float] = LRUCache(MOST_REMEMBERED)
        self._warned_at: LRUCache[int, float] = LRUCache(MOST_REMEMBERED)
        self.in_hand: Counter[int] = Counter()
        """Each player's unanswered actions. These count too, or answers that Discord holds up would pile."""

    def admit(self, event_id: int, user_id: int) -> Admission:
        # The store knows the IDs that it has decided, but not those that only looked or were turned away.
        if event_id in self._seen:
            return Admission.REPLAYED
        self._seen[event_id] = None
        if self.has_room(user_id):
            return Admission.ADMITTED
        now, warned_at = self._clock.now(), self._warned_at.get(user_id)
        if warned_at is not None and now < warned_at + WARNING_SECONDS:
            return Admission.IGNORED
        if self.in_hand[user_id] > self._burst:
            return Admission.IGNORED
        self._warned_at[user_id] = now
        return Admission.WARNED

    def has_room(self, user_id: int) -> bool:
        """Count one action of a player's, if their limit allows it."""
        if not self._rate:
            return True
        # Counted in actions, not seconds, so that a whole burst adds up exactly.
        now = self._clock.now() * self._rate
        rested_at = max(now, self._rested_at.get(user_id, now)) + 1
        if rested_at - now > self._burst + 1e-3 or self.in_hand[user_id] >= self._burst:
            return False
        self._rested_at[user_id] = rested_at
        return True

    def leave(self, user_id: int) -> None:
        self.in_hand[user_id] -= 1
        if not self.in_hand[user_id]:
            del self.in_hand[user_id]
