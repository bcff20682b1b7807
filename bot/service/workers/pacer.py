"""Work that must be done on the event loop, and that many may ask for at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Pacer:
    """Gives turns one at a time. After each, it leaves the loop free for as long as it was kept busy."""

    def __init__(self) -> None:
        self._lock, self._began = asyncio.Lock(), 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Take a turn. Whatever the caller goes on to do before it next waits counts as part of it."""
        has_queued = self._lock.locked()
        async with self._lock:
            if has_queued:
                # Not the bot's Clock, which stands still in the practice room.
                await asyncio.sleep(time.thread_time() - self._began)
            self._began = time.thread_time()
            yield
