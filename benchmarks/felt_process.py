"""The servers that benchmarks.felts measures. Each prints where it listens, and runs until its input ends."""

import asyncio
import json
import sys
import time
from pathlib import Path

import uvloop
from aiohttp import WSMsgType, web

from benchmarks.casinos import accepted, open_casino
from bot.features.admin.commands import ChangeSettings
from bot.installed import GAMES, phrasebook
from bot.service.clock import SystemClock
from bot.service.commands import IssueLink
from bot.service.requests import Actor, Channel, Member
from bot.service.wallets.sessions import Visit
from bot.web.listening import listen
from bot.web.server import WebServer


class _OpenGate:
    async def admit(self, guild_id: int, channel_id: int, user_id: int) -> Visit:
        return Visit(Actor(Member(user_id, "player")), Channel(guild_id, channel_id))


async def _felt(database: str, tables: str, each: str) -> None:
    """The real web server and casino, with a session for each viewer. A server has ten tables."""
    clock = SystemClock()
    casino = await open_casino(Path(database), clock)
    server = WebServer(
        casino=casino,
        felts={game.words.game.name: game.felt for game in GAMES if game.felt},
        phrasebook=phrasebook(),
        gate=_OpenGate(),
        activity=None,
        practice=None,
        clock=clock,
        shard_count=1,
    )
    await server.start("127.0.0.1", 0, None)
    await casino.start()

    async def session(table: int, seat: int) -> str:
        user = 1 + table * int(each) + seat
        link = await accepted(casino, IssueLink(), 1 + table // 10, 1 + table, user)
        return await casino.sessions.redeem(link)

    for table in range(0, int(tables), 10):
        await accepted(casino, ChangeSettings({"countdown_seconds": "300"}), 1 + table // 10)
    sessions = [await asyncio.gather(*(session(t, s) for s in range(int(each)))) for t in range(int(tables))]
    await _obey({"url": server.url, "sessions": sessions})
    await server.stop()
    await casino.close()


async def _bare(file: str) -> None:
    """The baseline: whatever any socket says, every socket is sent the bytes in the file."""
    message = await asyncio.to_thread(Path(file).read_bytes)
    sockets: list[web.WebSocketResponse] = []

    async def serve(request: web.Request) -> web.WebSocketResponse:
        own = web.WebSocketResponse(compress=False)
        await own.prepare(request)
        sockets.append(own)
        async for _ in own:
            for socket in sockets:
                await socket.send_frame(message, WSMsgType.TEXT)
        return own

    app = web.Application()
    app.router.add_get("/felt/0/socket", serve)
    runner = await listen(app, "127.0.0.1", 0, "WEB")
    await _obey({"url": f"http://127.0.0.1:{runner.addresses[0][1]}"})
    await runner.cleanup()


async def _obey(about: object) -> None:
    """Answer each line with the CPU seconds used so far, until the input ends."""
    print(json.dumps(about), flush=True)
    while await asyncio.to_thread(sys.stdin.readline):
        print(time.process_time(), flush=True)


if __name__ == "__main__":
    kind, *arguments = sys.argv[1:]
    uvloop.run(_felt(*arguments) if kind == "felt" else _bare(*arguments))
