"""Starting the real process with 10,000 open tables whose timers are overdue, against 1,000."""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.casinos import accepted, open_casino
from benchmarks.figures import Figure, medians, ratio
from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeSettings
from bot.practice.clock import PracticeClock
from bot.service.commands import Play
from loopback.rest import REQUESTS_A_SECOND
from loopback.server import loopback_discord
from loopback.world import Channel

_TABLES_A_SERVER, _SEATS = 10, 3
_WATCHED_SECONDS = 15


def measure() -> Iterator[Figure]:
    found = medians(_run, worst=("10000 MB", "10000 requests"))
    many, few, memory, busiest = (found[name] for name in ("10000 s", "1000 s", "10000 MB", "10000 requests"))
    name = "Start-up to the first answer with 10,000 open tables, against 1,000"
    yield Figure(name, ratio(many, few, "s", 1), "10x or less", many <= 10 * few)
    yield Figure("Its peak memory, workers included", f"{memory:.0f} MB", "under 300 MB", memory < 300)
    yield Figure(
        "Its busiest second", f"{busiest:.0f} requests", "within Discord's 50", busiest <= REQUESTS_A_SECOND
    )


async def _run() -> dict[str, float]:
    found = {}
    for tables in (1_000, 10_000):
        with TemporaryDirectory() as folder:
            async with loopback_discord(Path(folder)) as discord:
                channels = [discord.add_channel(1 + n // _TABLES_A_SERVER) for n in range(tables)]
                await _open_tables(Path(folder, "data", "croupier.db"), channels)
                started = time.monotonic()
                bot = await discord.start()
                answer = await discord.ask(1, channels[-1], "craps bet", amount="5", on="pass")
                assert "bets **5**" in answer, answer
                found[f"{tables} s"] = time.monotonic() - started
                await asyncio.sleep(_WATCHED_SECONDS)
                found[f"{tables} MB"] = bot.megabytes("VmHWM")
                found[f"{tables} requests"] = discord.rest.busiest_second()
                assert {request.status for request in discord.rest.requests} <= {200, 204}
    return found


async def _open_tables(database: Path, channels: list[Channel]) -> None:
    """Open tables, half roulette and half craps, each with bets that went down an hour ago."""
    casino = await open_casino(database, PracticeClock(time.time() - 3_600))
    for guild_id in {channel.guild_id for channel in channels}:
        await accepted(casino, ChangeSettings({"mode": "shared"}), guild_id)
    for user in range(1, _SEATS + 1):
        for first, game, on in ((0, "roulette", "red, 17"), (1, "craps", "pass, field")):
            bet = Play(game, PlaceBets("5", on))
            await asyncio.gather(*(accepted(casino, bet, c.guild_id, c.id, user) for c in channels[first::2]))
    await casino.close()
