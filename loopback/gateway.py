"""The gateway: a session for each shard, which a bot can resume."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import web

from loopback import payloads
from loopback.payloads import Json

_HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT, _FIND_MEMBERS = 1, 2, 6, 7, 8
_INVALID_SESSION, _HELLO, _ACK = 9, 10, 11


@dataclass
class Session:
    socket: web.WebSocketResponse
    shard: int
    count: int
    sequence: int = 0
    latest: deque[str] = field(default_factory=lambda: deque(maxlen=20))

    def has(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count == self.shard

    async def send(self, event: str, data: Json) -> None:
        self.sequence += 1
        text = orjson.dumps({"op": 0, "t": event, "s": self.sequence, "d": data}).decode()
        if event == "INTERACTION_CREATE":
            self.latest.append(text)
        with suppress(ConnectionError):
            await self.socket.send_str(text)


class Gateway:
    def __init__(self, guilds: Callable[[], list[Json]]) -> None:
        self._guilds = guilds
        self._sessions: dict[str, Session] = {}
        self.down = False
        self.refusal: int | None = None
        """The code with which to close the connection of any shard that identifies."""
        self.refused = 0
        self.identified: asyncio.Queue[Json] = asyncio.Queue()
        self.resumed: asyncio.Queue[Json] = asyncio.Queue()

    async def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        for session in list(self._sessions.values()):
            if session.has(guild_id) and not session.socket.closed:
                await session.send(event, data)

    async def ask_to_reconnect(self) -> None:
        """On resuming, a session gets its latest interactions again, whether or not it had them."""
        for session in self._sessions.values():
            await session.socket.send_json({"op": _RECONNECT, "d": None})

    async def end_sessions(self) -> None:
        """Each shard must identify anew, and hears nothing of what happened meanwhile."""
        for session in self._sessions.values():
            await session.socket.send_json({"op": _INVALID_SESSION, "d": False})

    async def go_down(self, code: int = 4000) -> None:
        """Close every session, and take no new one until `down` is cleared."""
        self.down = True
        for session in self._sessions.values():
            await session.socket.close(code=code)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
            async for message in socket:
                if message.type is not web.WSMsgType.TEXT:
                    break
                payload = message.json()
                if payload["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif payload["op"] == _IDENTIFY and self.refusal:
                    self.refused += 1
                    await socket.close(code=self.refusal)
                elif payload["op"] == _IDENTIFY:
                    await self._identify(socket, payload["d"], f"ws://{request.host}/gateway")
                elif payload["op"] == _RESUME:
                    await self._resume(socket, payload["d"])
                elif payload["op"] == _FIND_MEMBERS:
                    await self._find_members(payload["d"])
        return socket

    async def _find_members(self, query: Json) -> None:
        """Everyone who is asked about is a member."""
        members = [payloads.member(payloads.user(int(user))) for user in query["user_ids"]]
        chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": query["nonce"]}
        await self.dispatch(int(query["guild_id"]), "GUILD_MEMBERS_CHUNK", query | chunk)

    async def _identify(self, socket: web.WebSocketResponse, identity: Json, url: str) -> None:
        shard, count = identity.get("shard", (0, 1))
        session = self._sessions[f"{shard}/{count}"] = Session(socket, shard, count)
        guilds = [guild for guild in self._guilds() if session.has(int(guild["id"]))]
        ready = {
            "user": payloads.BOT,
            "session_id": f"{shard}/{count}",
            "resume_gateway_url": url,
            "shard": [shard, count],
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
        }
        await session.send("READY", ready)
        for guild in guilds:
            await session.send("GUILD_CREATE", guild)
        self.identified.put_nowait(identity)

    async def _resume(self, socket: web.WebSocketResponse, identity: Json) -> None:
        session = self._sessions.get(identity["session_id"])
        if session is None:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
            return
        session.socket = socket
        for text in list(session.latest):
            await socket.send_str(text)
        await session.send("RESUMED", {})
        self.resumed.put_nowait(identity)
