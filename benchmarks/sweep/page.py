"""An open felt, which reads as little as it can, so that 200 of them hardly slow the sweep's own process."""

import asyncio
import re
import secrets
import time

import aiohttp

from benchmarks.sweep.recipe import NotMeasured
from loopback.payloads import Json
from loopback.world import Channel

_STEP = re.compile(r'"step":\[(\d+),(\d+)\]')


class Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, channel: Channel) -> None:
        self._socket, self._channel = socket, channel
        self.step: list[int] = []
        """The table's ID and its step, as the page last heard them."""
        self._answers: asyncio.Queue[str] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())

    async def ask(self, message: Json) -> None:
        """Send a message, and wait until the bot has dealt with it."""
        await self._socket.send_json({"nonce": secrets.token_hex(8), "step": self.step} | message)
        # A socket's messages are dealt with in order, and an accepted move gets no answer of its own.
        if message.get("type") != "ping":
            await self._socket.send_json({"type": "ping"})
        if not (answer := await self._answers.get()).startswith('{"type":"pong"'):
            raise NotMeasured(answer)

    async def close(self) -> None:
        await self._socket.close()
        await self._listening

    async def _listen(self) -> None:
        async for message in self._socket:
            self._channel.heard_at = time.monotonic()
            if message.data.startswith(('{"type":"pong"', '{"type":"refused"', '{"type":"goodbye"')):
                self._answers.put_nowait(message.data)
            elif step := _STEP.search(message.data, 0, 100):
                self.step = [int(step[1]), int(step[2])]
        self._answers.put_nowait("The bot closed the felt")
