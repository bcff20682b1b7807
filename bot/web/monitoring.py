"""The port that a host watches: /healthz and /metrics."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest

from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.metrics import Metrics
from bot.store.engines.driver import StoreError
from bot.web.listening import listen

PATIENCE_SECONDS = 2
_FRESH_SECONDS = 1


class Monitored(Protocol):
    metrics: Metrics

    @property
    def casino(self) -> Casino: ...

    @property
    def is_open(self) -> bool: ...

    def is_connected(self) -> bool: ...


class _Health:
    def __init__(self, bot: Monitored) -> None:
        self._bot = bot
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = -math.inf

    async def serve(self, _: web.Request) -> web.Response:
        # Only one trial write runs at a time, however often /healthz is asked.
        is_stale = time.monotonic() > self._probed_at + _FRESH_SECONDS
        if self._probe is None or (self._probe.done() and is_stale):
            self._probe, self._probed_at = asyncio.create_task(self._can_write()), time.monotonic()
        probe = self._probe
        await asyncio.wait([probe], timeout=PATIENCE_SECONDS)
        found = {"gateway": self._bot.is_connected(), "store": probe.done() and probe.result()}
        return web.json_response(found, status=200 if all(found.values()) else 503)

    async def _can_write(self) -> bool:
        if not self._bot.is_open:
            return False
        try:
            await self._bot.casino.notebook.try_writing()
        except (StoreError, Refusal):
            return False
        return True


@asynccontextmanager
async def monitored(bot: Monitored, host: str, port: int | None) -> AsyncIterator[None]:
    """Serve /healthz and /metrics, if a port is set."""
    if port is None:
        yield
        return

    async def metrics(_: web.Request) -> web.Response:
        body = generate_latest(bot.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    ProcessCollector(registry=bot.metrics.registry)
    app = web.Application()
    app.add_routes([web.get("/healthz", _Health(bot).serve), web.get("/metrics", metrics)])
    runner = await listen(app, host, port, "HEALTH")
    try:
        yield
    finally:
        await runner.cleanup()
