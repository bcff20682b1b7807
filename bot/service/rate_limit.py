"""Stopping floods and replayed requests before they cost anything."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.core.refusal import Refusal
from bot.service.clock import Clock

MOST_REMEMBERED = 20_000
"""How many of the latest requests are remembered, and how many of the latest players."""
WARNING_SECONDS = 2


class RateLimit:
    """Lets each player make `burst` requests at once, and `rate` a second. A rate of 0 is no limit."""

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._admitted: LRUCache[tuple[str, int], bool] = LRUCache(MOST_REMEMBERED)
        """Each request lately seen, and whether it has been admitted and not yet carried out."""
        self._rested_at: LRUCache[int, float] = LRUCache(MOST_REMEMBERED)
        self._warned_at: LRUCache[int, float] = LRUCache(MOST_REMEMBERED)
        self._unanswered: Counter[int] = Counter()

    def admit(self, request_id: str, user_id: int) -> None:
        """Count a request, or raise a Refusal. A player who floods is told so only now and then."""
        # The store knows the IDs that it has decided, but not those that only looked or were turned away.
        if (request_id, user_id) in self._admitted:
            raise Refusal("repeated")
        admitted = self._admitted[request_id, user_id] = self.has_room(user_id)
        if admitted:
            return
        now, warned_at = self._clock.now(), self._warned_at.get(user_id, -math.inf)
        if now < warned_at + WARNING_SECONDS or self._unanswered[user_id] > self._burst:
            raise Refusal("flooding")
        self._warned_at[user_id] = now
        raise Refusal("too_fast")

    def begin(self, request_id: str, user_id: int) -> None:
        """Start a request.

        One that `admit` has counted passes, and one that is too fast may be sent again.
        """
        try:
            if not self._admitted.get((request_id, user_id)):
                self.admit(request_id, user_id)
        except Refusal as refusal:
            if refusal.code != "repeated":
                self.forget(request_id, user_id)
            raise
        self._admitted[request_id, user_id] = False

    def forget(self, request_id: str, user_id: int) -> None:
        """Let a request come again, because it was never carried out."""
        self._admitted.pop((request_id, user_id), None)

    def has_room(self, user_id: int) -> bool:
        """Count one request of a player's, if their limit allows it."""
        if not self._rate:
            return True
        # Counted in requests, not seconds, so that a whole burst adds up exactly.
        now = self._clock.now() * self._rate
        rested_at = max(now, self._rested_at.get(user_id, now)) + 1
        if rested_at - now > self._burst + 1e-3 or self._unanswered[user_id] >= self._burst:
            return False
        self._rested_at[user_id] = rested_at
        return True

    @contextmanager
    def answering(self, user_id: int) -> Iterator[None]:
        """Count an answer against the player's limit while it is sent, so slow answers cannot pile up."""
        self._unanswered[user_id] += 1
        try:
            yield
        finally:
            self._unanswered[user_id] -= 1
            if not self._unanswered[user_id]:
                del self._unanswered[user_id]
