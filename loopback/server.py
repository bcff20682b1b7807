"""The loopback Discord as its users see it: start bots, act as members, and break things."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from loopback import inputs, payloads
from loopback.gateway import Gateway
from loopback.payloads import Json
from loopback.rest import TOKEN, Rest
from loopback.world import Asked, Channel

PATIENCE_SECONDS = 60

_COMMAND, _PRESS, _AUTOCOMPLETE, _SUBMIT = 2, 3, 4, 5
_ROOT = Path(__file__).parent.parent


@dataclass
class Bot:
    process: asyncio.subprocess.Process
    log_file: Path

    @property
    def log(self) -> str:
        return self.log_file.read_text()

    async def ended(self) -> int:
        return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)

    async def stop(self) -> int:
        self.process.terminate()
        return await self.ended()

    async def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    def family(self) -> list[int]:
        """The IDs of its process and of its workers. Linux only."""
        family = [self.process.pid]
        for children in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
                family += map(int, children.read_text().split())
        return family

    def megabytes(self, field: str = "VmRSS") -> float:
        """Resident memory, or with VmHWM its peak, with that of its workers. Linux only."""
        return sum(megabytes_of(pid, field) for pid in self.family())


class Discord:
    def __init__(self, folder: Path) -> None:
        self.folder, self.url = folder, ""
        self.channels: dict[int, Channel] = {}
        self.rest, self.gateway = Rest(self.channels), Gateway(self._guilds)
        self.bots: list[Bot] = []
        self.admins: set[int] = set()
        """The users who have Manage Server, on every server."""

    def add_channel(self, server: int = 1, parent: Channel | None = None) -> Channel:
        """A channel, or a thread, for bots that connect later. Server n belongs to shard n % count."""
        channel = Channel(server << 22, payloads.snowflake(), parent.id if parent else None)
        self.channels[channel.id] = channel
        return channel

    async def add_role(self, channel: Channel) -> inputs.Role:
        """Make a role on a channel's server. Only the bots that are connected hear of it."""
        role = inputs.Role(payloads.snowflake())
        created = {"guild_id": str(channel.guild_id), "role": payloads.role(role.id)}
        await self.tell(channel, "GUILD_ROLE_CREATE", created)
        return role

    def upload(self, name: str, content: bytes) -> inputs.Upload:
        """Keep a file, to give to a command or a form."""
        number = payloads.snowflake()
        self.rest.uploads[str(number)] = content
        return inputs.Upload(number, name, len(content), f"{self.url}/attachments/{number}/{name}")

    async def launch(self, *arguments: str, module: str = "bot", **settings: str) -> Bot:
        """Start a process, by default `croupier run`. `settings` are its environment."""
        command = [sys.executable, "-m", "loopback.launcher", self.url, module, "run", *arguments]
        log_file = self.folder / f"bot-{len(self.bots)}.log"
        with log_file.open("wb") as log:
            process = await asyncio.create_subprocess_exec(
                *command, cwd=self.folder, env=environment(settings), stdout=log, stderr=log
            )
        self.bots.append(Bot(process, log_file))
        return self.bots[-1]

    async def start(self, *arguments: str, module: str = "bot", **settings: str) -> Bot:
        """Launch a bot, and wait until its first shard is connected."""
        bot = await self.launch(*arguments, module=module, **settings)
        await until(lambda: self.gateway.identified.qsize() or bot.process.returncode is not None)
        assert bot.process.returncode is None, bot.log
        self.gateway.identified.get_nowait()
        return bot

    async def slash(self, user: int, channel: Channel, name: str, /, **options: object) -> Asked:
        """Give a command. An option is text, a boolean, a Channel, or a User, Role or Upload."""
        return await self._interact(_COMMAND, user, channel, inputs.command(name, options))

    async def complete(
        self, user: int, channel: Channel, name: str, focused: str, /, **options: object
    ) -> Asked:
        """Ask for the choices of the option that is being typed."""
        data = inputs.command(name, {focused: ""} | options, focused)
        return await self._interact(_AUTOCOMPLETE, user, channel, data)

    async def press(self, user: int, channel: Channel, label: str, on: Json | None = None) -> Asked:
        """Press a button on a message, by default the newest public one that has it."""
        message, button = next(
            (message, button)
            for message in ([on] if on else reversed(channel.messages.values()))
            for button in payloads.components_in(message)
            if button.get("label") == label
        )
        return await self.use(user, channel, message, button)

    async def use(self, user: int, channel: Channel, message: Json, control: Json, *picked: str) -> Asked:
        """Press one of a message's buttons, or pick from one of its menus."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": picked}
        return await self._interact(_PRESS, user, channel, data, message=message)

    async def submit(self, opened: Asked, **fields: str | inputs.Upload) -> Asked:
        """Send the form that answered a press. Its other fields are left empty."""
        assert opened.form, "No form was opened"
        user, data = int(opened.payload["member"]["user"]["id"]), inputs.form(opened.form, fields)
        return await self._interact(_SUBMIT, user, opened.channel, data, message=opened.payload["message"])

    async def ask(self, user: int, channel: Channel, name: str, **options: object) -> str:
        """Give a command, and return the words of its answer."""
        asked = await self.slash(user, channel, name, **options)
        return await asyncio.wait_for(asked.answer, PATIENCE_SECONDS)

    async def tell(self, channel: Channel, event: str, data: Json) -> None:
        """Send an event to the shard that has a channel's server."""
        await self.gateway.dispatch(channel.guild_id, event, data)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await (self.gateway if request.path.startswith("/gateway") else self.rest).serve(request)
        except ConnectionError:
            return web.Response(status=499)  # The bot was killed halfway through its request.

    async def _interact(self, kind: int, user: int, channel: Channel, data: Json, **more: Json) -> Asked:
        allowed = payloads.PERMISSIONS & ~channel.denied
        payload = payloads.interaction(
            kind, channel.payload(), user, data, allowed, is_admin=user in self.admins
        )
        asked = Asked(payload | more, channel)
        self.rest.asked[asked.id] = asked
        await self.tell(channel, "INTERACTION_CREATE", asked.payload)
        return asked

    def _guilds(self) -> list[Json]:
        rooms: dict[int, list[Json]] = {}
        for channel in self.channels.values():
            rooms.setdefault(channel.guild_id, []).extend([channel.payload()] * channel.has_bot)
        forbidden = self.rest.events.forbidden
        return [payloads.guild(guild, channels, guild not in forbidden) for guild, channels in rooms.items()]


def environment(settings: Mapping[str, str]) -> dict[str, str]:
    """A process's environment: these settings and the loopback's token, and none of the host's."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("CROUPIER_", "DISCORD_"))}
    return inherited | {"PYTHONPATH": str(_ROOT), "DISCORD_TOKEN": TOKEN, **settings}


def megabytes_of(pid: int, field: str) -> float:
    """One field of a process's memory, or 0 if the process has ended. Linux only."""
    try:
        return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024
    except (FileNotFoundError, ProcessLookupError, IndexError):
        return 0


async def until(happened: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    """Wait for something that another process brings about."""
    give_up = time.monotonic() + seconds
    while not happened():
        assert time.monotonic() < give_up, "It never happened"
        await asyncio.sleep(0.01)


@asynccontextmanager
async def loopback_discord(folder: Path) -> AsyncIterator[Discord]:
    """Serve a stand-in Discord. Its bots run in `folder`, and any that still run at the end are killed."""
    discord = Discord(folder)
    runner = web.ServerRunner(web.Server(discord.serve, access_log=None), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        for bot in discord.bots:
            await bot.kill()
        await runner.cleanup()
