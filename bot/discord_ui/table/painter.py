"""Getting a table's pictures drawn, in another process."""

import asyncio
import logging

from bot.core.refusal import Refusal
from bot.language import in_this_language
from bot.service.clock import Clock
from bot.service.workers.priority_queue import Priority
from bot.service.workers.worker import Worker
from bot.text.message import Attachment
from bot.text.table.game_words import PendingPicture

log = logging.getLogger(__name__)

MOST_WAITING = 64
DRAWING_SECONDS = 10
"""A picture that takes longer to draw has hung, and its worker is replaced."""
PATIENCE_SECONDS = 5
"""How long a card waits for its picture, the queue included, before it goes without."""


class Painter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._worker = Worker(most_waiting=MOST_WAITING, most_seconds=DRAWING_SECONDS, niceness=5)

    def close(self) -> None:
        self._worker.close()

    async def draw(
        self, picture: PendingPicture, priority: Priority, patience: float = PATIENCE_SECONDS
    ) -> Attachment | None:
        """Draw a picture, or return None if it cannot be had in time."""
        try:
            return Attachment(picture.name, await self._draw(picture, priority, patience), picture.alt)
        except (Refusal, TimeoutError):
            log.info("A card goes without its picture: the worker is busy, slow or stopped")
        except Exception:
            log.exception("The picture %s could not be drawn", picture.name)
        return None

    async def _draw(self, picture: PendingPicture, priority: Priority, patience: float) -> bytes:
        drawing = self._worker.submit(in_this_language(picture.draw), priority)

        async def give_up() -> None:
            drawing.cancel()

        alarm = self._clock.call_at(self._clock.now() + patience, give_up)
        try:
            await asyncio.wait([drawing])
        finally:
            alarm.cancel()
            drawing.cancel()
        if drawing.cancelled():
            raise TimeoutError
        return drawing.result()
