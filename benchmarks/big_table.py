"""What a bet costs at a full table, in the real process."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.casinos import accepted, open_casino
from benchmarks.figures import Figure, medians, ratio
from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeSettings
from bot.service.commands import Play
from loopback.server import Discord, loopback_discord
from loopback.world import Channel

_SEATS, _SMALL = 200, 8
_SPOTS = [*map(str, range(1, 37)), "red", "odd", "low", "dozen 1"]
_BETS = 300


def measure() -> Iterator[Figure]:
    found = medians(_run)
    big, small = found["big"], found["small"]
    yield Figure(
        "A bet at 200 seats of 40 bets, against 8 seats of one",
        ratio(big, small, "ms", 2),
        "1.5x or less",
        big <= 1.5 * small,
    )


async def _run() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        async with loopback_discord(Path(folder)) as discord:
            big, small = discord.add_channel(1), discord.add_channel(2)
            casino = await open_casino(Path(folder, "data", "croupier.db"))
            for table, seats, on in ((big, _SEATS, ", ".join(_SPOTS)), (small, _SMALL, "red")):
                await accepted(
                    casino, ChangeSettings({"mode": "shared", "countdown_seconds": "300"}), table.guild_id
                )
                for user in range(1, seats + 1):
                    await accepted(
                        casino, Play("roulette", PlaceBets("1", on)), table.guild_id, table.id, user
                    )
            await casino.close()
            await discord.start(CROUPIER_FLOOD_RATE="0")
            pairs = [(await _bet(discord, big), await _bet(discord, small)) for _ in range(_BETS)]
    big_bets, small_bets = zip(*pairs, strict=True)
    return {"big": statistics.median(big_bets), "small": statistics.median(small_bets)}


async def _bet(discord: Discord, table: Channel) -> float:
    """Make a bet, and return the milliseconds until it is answered."""
    started = time.perf_counter()
    answer = await discord.ask(1, table, "roulette bet", amount="1", on="red")
    assert "bets **1**" in answer, answer
    return (time.perf_counter() - started) * 1000
