"""The real process on the loopback Discord at one size, and what the steps taken on it have left behind."""

import asyncio
import itertools
import math
import shutil
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.sweep import history
from benchmarks.sweep.bot_log import BotLog
from benchmarks.sweep.page import Page
from benchmarks.sweep.recipe import NotMeasured
from benchmarks.sweep.shell import croupier
from benchmarks.sweep.size import ADMIN, BYSTANDERS_SERVER, SERVER, Size
from bot.web.listening import allow_connections
from loopback.activities import CLIENT_SECRET
from loopback.inputs import Role
from loopback.postgres import free_port
from loopback.server import Bot, Discord, loopback_discord
from loopback.world import Asked, Channel

FIRST_DATABASE = "first.db"
"""A copy of the database as it was before any action, in the bot's folder."""


@dataclass(kw_only=True)
class Stage:
    size: Size
    discord: Discord
    bot: Bot
    log: BotLog
    http: aiohttp.ClientSession
    cleanup: ExitStack
    """Ends what a step has started, when the stage ends."""
    web_url: str
    health_url: str
    database: str
    fair: Channel
    stacked: Channel
    office: Channel
    """A channel with no table, for the admin log."""
    elsewhere: Channel
    """The bystander's channel, on another server."""
    others: list[Channel]
    """A channel on each of the other servers."""
    old_resets: list[int]
    channel: Channel
    """Where the steps are taken now: `fair` or `stacked`."""
    since: int = 0
    """Messages with lower IDs than this are out of date, and their controls are not used."""
    player: int = 0
    """A player who has not yet acted in the situation."""
    latest: dict[int, Asked] = field(default_factory=dict)
    """Each user's latest interaction."""
    felts: dict[int, Page] = field(default_factory=dict)
    role: Role | None = None
    shell_megabytes: float = 0
    """The peak memory of the shell command that is being measured."""
    counter: "itertools.count[int]" = field(default_factory=lambda: itertools.count(2))
    """Gives a value that has not been used, so that a second try changes something too."""

    async def answered(self, sending: Awaitable[Asked]) -> Asked:
        """Send a command or a press, and wait for its answer."""
        self.log.awaited += 1
        asked = await sending
        self.latest[int(asked.payload["member"]["user"]["id"])] = asked
        await asked.answer
        return asked

    async def check(self, user: int, intended: str = "") -> None:
        """Raise NotMeasured for any refusal or error since the last check, but a refusal with these words."""
        answer = self.latest[user].answer if user in self.latest else None
        words = answer.result() if answer and answer.done() and not answer.cancelled() else ""
        faults = await self.log.faults()
        if len(faults) > bool(intended and intended in words):
            raise NotMeasured(f"{faults[0]}. The latest answer to user {user} was {words[:200]!r}")

    async def close_felts(self) -> None:
        await asyncio.gather(*(page.close() for page in self.felts.values()))
        self.felts.clear()

    def quiet_seconds(self) -> float:
        """How long it is since the bot last sent anything to the server's channels or felts."""
        return time.monotonic() - max(one.heard_at for one in (self.fair, self.stacked, self.office))


@asynccontextmanager
async def staged(size: Size, postgres_url: str | None) -> AsyncIterator[Stage]:
    """Start a bot on a new database. With the URL of an empty PostgreSQL one, it is moved there first."""
    allow_connections(1_000)
    with TemporaryDirectory() as name, ExitStack() as cleanup:
        folder, database = Path(name), "croupier.db"
        connector = aiohttp.TCPConnector(limit=0)
        async with loopback_discord(folder) as discord, aiohttp.ClientSession(connector=connector) as http:
            fair, stacked, office = (discord.add_channel(SERVER) for _ in range(3))
            elsewhere = discord.add_channel(BYSTANDERS_SERVER)
            discord.admins.add(ADMIN)
            # A wait is measured to its end, however late that is.
            discord.rest.deadline_seconds = math.inf
            others = [discord.add_channel(server) for server in size.other_servers]
            old_resets = await history.fill(folder / database, size, others)
            shutil.copy(folder / database, folder / FIRST_DATABASE)
            if postgres_url:
                await croupier(discord, database, "migrate", "--to", postgres_url)
                database = postgres_url
            web_port, health_port = free_port(), free_port()
            bot = await discord.start(
                module="benchmarks.sweep.stacked_bot",
                STACKED_CHANNEL=str(stacked.id),
                STACKED_SEATS=str(len(size.players)),
                DISCORD_CLIENT_SECRET=CLIENT_SECRET,
                CROUPIER_DATABASE=database,
                CROUPIER_WEB_PORT=str(web_port),
                CROUPIER_HEALTH_PORT=str(health_port),
                CROUPIER_LOG_FORMAT="json",
                CROUPIER_BACKUPS="0",
                CROUPIER_FLOOD_RATE="0",
                # Each felt that opens asks Discord about its member. At the usual rate, 200 take 5 s.
                CROUPIER_REQUEST_RATE="1000",
            )
            with bot.log_file.open() as log:
                stage = Stage(
                    size=size,
                    discord=discord,
                    bot=bot,
                    log=BotLog(log),
                    http=http,
                    cleanup=cleanup,
                    web_url=f"http://127.0.0.1:{web_port}",
                    health_url=f"http://127.0.0.1:{health_port}",
                    database=database,
                    fair=fair,
                    stacked=stacked,
                    office=office,
                    elsewhere=elsewhere,
                    others=others,
                    old_resets=old_resets,
                    channel=fair,
                )
                yield stage
                await stage.close_felts()
