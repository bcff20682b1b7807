import asyncio
import socket
from contextlib import AsyncExitStack

import aiohttp
import discord
import pytest
from yarl import URL

from bot.app import build_app
from bot.practice.clock import PracticeClock
from bot.service.results import SecureResults
from bot.settings import Settings
from loopback.activities import CLIENT_SECRET
from loopback.payloads import BOT_ID
from loopback.rest import TOKEN
from loopback.server import loopback_discord, until

DISCORDS_PROXY = f"https://{BOT_ID}.discordsays.com"


@pytest.fixture
async def server(tmp_path):
    async with loopback_discord(tmp_path) as server:
        yield server


@pytest.fixture
def channel(server):
    return server.add_channel()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Site:
    """The felt's port, as an Activity's page reaches it. Time stands still but during `sign_in`."""

    def __init__(self, bot, clock, client):
        self.bot, self.clock, self.client = bot, clock, client

    async def post(self, code, instance_id, origin=DISCORDS_PROXY):
        """The status, and the answer's JSON or its text."""
        grant = {"code": code, "instance_id": instance_id}
        async with self.client.post("/felt/0/activity", json=grant, headers={"Origin": origin}) as response:
            return response.status, await (response.json() if response.ok else response.text())

    async def sign_in(self, code, instance_id):
        async with self.clock.running():
            return await self.post(code, instance_id)


@pytest.fixture
async def open_site(server, channel, port, tmp_path, monkeypatch):
    """Starts the real bot, in this process, on the loopback Discord."""
    monkeypatch.setattr(discord.http.Route, "BASE", server.url)
    gateway = URL(server.url).with_scheme("ws") / "gateway"
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)

    async def open_site(secret=CLIENT_SECRET):
        settings = Settings(
            database=tmp_path / "casino.db", backups=0, web_port=port, DISCORD_CLIENT_SECRET=secret
        )
        clock = PracticeClock()
        bot = await stack.enter_async_context(build_app(settings, clock, SecureResults()))
        # Or discord.py waits 2 s for more servers.
        bot._connection.guild_ready_timeout = 0.05
        await bot.login(TOKEN)
        stack.callback(asyncio.create_task(bot.connect()).cancel)
        await bot.wait_until_ready()
        await until(lambda: all(bot.get_channel(known) for known in server.channels))
        return Site(bot, clock, await stack.enter_async_context(aiohttp.ClientSession(bot.web.url)))

    async with AsyncExitStack() as stack:
        yield open_site


@pytest.fixture
async def site(open_site):
    return await open_site()


@pytest.fixture
def activities(server):
    return server.rest.activities
