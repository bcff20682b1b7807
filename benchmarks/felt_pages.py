"""A server in a process of its own, and pages that watch it and bet."""

import asyncio
import json
import secrets
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import aiohttp

from bot.web.listening import allow_connections

Page = aiohttp.ClientWebSocketResponse


class Server:
    def __init__(
        self, process: asyncio.subprocess.Process, http: aiohttp.ClientSession, about: bytes
    ) -> None:
        found = json.loads(about)
        self._process, self.http, self.url = process, http, found["url"]
        self.sessions: list[list[str]] = found.get("sessions", [])
        """For each table, the sessions of its viewers."""

    async def connect(self) -> Page:
        return await self.http.ws_connect(f"{self.url}/felt/0/socket", origin=self.url)

    async def open_table(self, sessions: Sequence[str]) -> list[Page]:
        """A page for each session. Each has a chip down, and has heard of the others'."""
        pages = []
        for session in sessions:
            pages.append(page := await self.connect())
            await page.send_json({"session": session})
            await _until(page, "you")
        for page in pages:
            await bet(page, pages)
        return pages

    async def cpu_seconds(self) -> float:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(b"\n")
        return float(await self._process.stdout.readline())


@asynccontextmanager
async def serving(*arguments: object) -> AsyncIterator[Server]:
    """Run benchmarks.felt_process with these arguments."""
    allow_connections(3_000)
    command, pipe = [sys.executable, "-m", "benchmarks.felt_process"], asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command, *map(str, arguments), stdin=pipe, stdout=pipe, limit=2**20
    )
    assert process.stdout
    try:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            yield Server(process, http, await process.stdout.readline())
    finally:
        await process.communicate(b"")


async def bet(bettor: Page, pages: Sequence[Page]) -> tuple[float, str]:
    """The seconds until a chip on red has reached every page, and the message that told them."""
    request = {"type": "drop", "nonce": secrets.token_hex(8), "step": (0, 0), "bet": "red", "chip": 1}
    started = time.perf_counter()
    await bettor.send_json(request)
    async with asyncio.timeout(60):
        told = {await _until(page, "table") for page in pages}
    seconds = time.perf_counter() - started
    [message] = told
    assert '"bet":"red"' in message, message
    return seconds, message


async def _until(page: Page, kind: str) -> str:
    """Wait for a message without parsing JSON, so that the pages' own work hides little of the server's."""
    while not (message := await page.receive_str()).startswith(f'{{"type":"{kind}"'):
        assert not message.startswith('{"type":"refused"'), message
    return message
