"""Just enough of Discord, on loopback, for the unmodified `croupier run` to log in."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager

from aiohttp import web

TOKEN = "a.secret.token"
_USER = {"id": "42", "username": "Croupier", "discriminator": "0", "avatar": None, "bot": True}
_APPLICATION = {
    **dict.fromkeys(["name", "description", "verify_key"], ""),
    **dict.fromkeys(["bot_public", "bot_require_code_grant"], False),
    "id": "42",
    "icon": None,
    "owner": _USER,
    "flags": 0,
}
_LAUNCHER = """
import sys, discord, yarl
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[1].replace("http", "ws") + "/gateway")
from bot.cli import main
main(["run"])
"""


def _json(body, status=200):
    # discord.py reads JSON only when the type has no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json"}
    )


class LoopbackDiscord:
    def __init__(self):
        self.url, self.syncs, self.identified = "", 0, asyncio.Queue()

    async def start_bot(self, folder, **environment):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("CROUPIER_", "DISCORD_"))}
        pipe = asyncio.subprocess.PIPE
        return await asyncio.create_subprocess_exec(
            sys.executable,
            "-c",
            _LAUNCHER,
            self.url,
            cwd=folder,
            env=inherited | environment,
            stdout=pipe,
            stderr=pipe,
        )

    async def _rest(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        self.syncs += request.path.endswith("/commands")
        return _json({"/users/@me": _USER, "/oauth2/applications/@me": _APPLICATION}.get(request.path, []))

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if (payload := message.json())["op"] == 2:
                self.identified.put_nowait(payload["d"])
        return socket


@asynccontextmanager
async def loopback_discord():
    discord, app = LoopbackDiscord(), web.Application()
    app.add_routes([web.get("/gateway", discord._gateway), web.route("*", "/{path:.*}", discord._rest)])
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        await runner.cleanup()
