"""The web server on a real casino, and a page that speaks to it without a browser."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack, suppress

import aiohttp
from yarl import URL

from bot.core.refusal import Refusal
from bot.features.api.http.server import ApiRoutes
from bot.installed import GAMES, feature_felts
from bot.service.commands import IssueLink
from bot.service.wallets.sessions import Visit
from bot.web.server import WebServer
from tests.support.refusals import PHRASEBOOK

PATIENCE_SECONDS = 20
"""After this, a test that waits in vain fails."""


class Page:
    def __init__(self, socket, clock):
        self.socket, self._clock = socket, clock
        self.heard, self.seats, self.is_closed = [], {}, False

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def balance(self):
        return int(self.last("you")["balance"].removesuffix(" chips").replace(",", ""))

    @property
    def stacks(self):
        """By player and bet, as a page pieces them together from the changes."""
        return {(seat["name"], s["bet"]): s["stake"] for seat in self.seats.values() for s in seat["stacks"]}

    async def until(self, kind):
        """Listen for a kind of message. Returns None if the connection ends first."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._note(message := json.loads(frame.data))
                    if message["type"] == kind:
                        return message
        self.is_closed = True
        return None

    async def ending(self):
        """Wait for the connection to end, and return the goodbye, if there was one."""
        await self.until(None)
        return next(iter(self.all("goodbye")), None)

    async def catch_up(self):
        """Hear all that has happened by now. The server answers a page's messages in order."""
        await self._ping()
        await self._clock.advance(0)
        await self._ping()
        return self

    def request(self, kind, **fields):
        return {"type": kind, "nonce": secrets.token_hex(8), "step": self.last("table")["step"]} | fields

    async def ask(self, request):
        """Returns the code of its refusal, if it is refused."""
        known = len(self.all("refused"))
        await self.socket.send_json(request)
        await self.catch_up()
        return next((message["code"] for message in self.all("refused")[known:]), None)

    async def drop(self, bet, chip=10):
        return await self.ask(self.request("drop", bet=bet, chip=chip))

    async def move(self, verb, **fields):
        return await self.ask(self.request("move", verb=verb, **fields))

    async def _ping(self):
        with suppress(ConnectionError):
            await self.socket.send_json({"type": "ping"})
        await self.until("pong")

    def _note(self, message):
        self.heard.append(message)
        if message["type"] == "table":
            gone = self.seats if message["gone"] is None else message["gone"]
            kept = {number: seat for number, seat in self.seats.items() if number not in gone}
            self.seats = kept | {seat["number"]: seat for seat in message["seats"]}


class Browser:
    def __init__(self, url, clock):
        self.url, self._clock, self._open = url, clock, AsyncExitStack()

    async def __aenter__(self):
        self.http = await self._open.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))
        )
        return self

    async def __aexit__(self, *_):
        await self._open.aclose()

    @property
    def origin(self):
        return {"Origin": self.url}

    async def fetch(self, path, method="GET", **options):
        """The response, with its body read."""
        response = await self.http.request(method, self.url + path, **options)
        await response.read()
        return response

    async def redeem(self, token):
        return await self.fetch("/felt/0/session", "POST", json={"token": token}, headers=self.origin)

    async def session_for(self, token):
        return (await (await self.redeem(token)).json())["session"]

    async def stranger(self, **options):
        """A page that has connected, and said nothing."""
        options = {"headers": self.origin} | options
        return Page(await self.http.ws_connect(f"{self.url}/felt/0/socket", **options), self._clock)

    async def connect(self, session, game="roulette", **options):
        """A page that has been shown its table, or turned away."""
        page = await self.stranger(**options)
        await page.socket.send_json({"session": session, "game": game})
        await page.until("you")
        return page

    async def say_raw(self, request):
        """Send bytes that need not be HTTP, and nothing more. Returns the answer."""
        reader, writer = await asyncio.open_connection("127.0.0.1", URL(self.url).port)
        writer.write(request)
        writer.write_eof()
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer = await reader.read()
        writer.close()
        return answer


class OpenGate:
    """Lets everyone in, except those that a test has given a refusal's code."""

    def __init__(self, host):
        self._host, self.refusals, self.asked = host, {}, asyncio.Queue()

    async def admit(self, guild_id, channel_id, user_id):
        self.asked.put_nowait(user_id)
        if user_id in self.refusals:
            raise Refusal(self.refusals[user_id])
        request = self._host.request(user_id, channel_id, guild_id)
        return Visit(request.actor, request.channel)


class Site(Browser):
    """Serves a Host's casino."""

    def __init__(self, host):
        super().__init__("", host.clock)
        self.host, self.gate = host, OpenGate(host)

    async def start(self, url=None, shard_count=1):
        self.server = WebServer(
            casino=self.host.casino,
            felts={game.words.game.name: game.felt for game in GAMES if game.felt},
            phrasebook=PHRASEBOOK,
            gate=self.gate,
            activity=None,
            practice=None,
            clock=self.host.clock,
            shard_count=shard_count,
            features=[ApiRoutes(self.host.casino, PHRASEBOOK, self.host.clock)],
            feature_felts=feature_felts(self.host.casino),
        )
        await self.server.start("127.0.0.1", URL(self.url).port or 0, url)
        self.url = self.url or self.server.url

    async def restart(self, **options):
        await self.server.stop()
        await self.host.restart()
        await self.start(**options)

    async def link(self, user=1, **place):
        return (await self.host.submit(IssueLink(), user=user, **place)).value

    async def session(self, user=1, **place):
        return await self.session_for(await self.link(user, **place))

    async def page(self, user=1, game="roulette", **place):
        return await self.connect(await self.session(user, **place), game)
