"""Commands and the dashboard's pages on a large server, against one a tenth of its size."""

import asyncio
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import dashboard
from benchmarks.casinos import accepted, open_casino
from benchmarks.figures import Figure
from benchmarks.large_server import TRANSFERS, WALLETS, cache, fill
from bot.features.economy.commands import ShowBalance, ShowHistory, ShowLeaderboard
from bot.features.economy.words import history, standings, wallets
from bot.service.casino import Casino
from bot.service.requests import CasinoCommand
from bot.text.formatting import ChipName
from bot.text.message import Message

_CALLS = 500
_COMMANDS: dict[str, tuple[CasinoCommand[Any], Callable[[Any, ChipName], Message]]] = {
    "/balance": (ShowBalance(), partial(wallets.balance, own=True)),
    "/leaderboard": (ShowLeaderboard(), partial(standings.leaderboard, games=["roulette"])),
    "/history": (ShowHistory(), history.history),
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        times = asyncio.run(_time_both(Path(folder)))
    for command, (small, large) in times.items():
        ratio = f"{large / small:.2f}x a tenth of each ({large:.2f} against {small:.2f} ms)"
        yield Figure(
            f"{command} at 100,000 wallets and 5 million transfers", ratio, "2x or less", large <= 2 * small
        )


async def _time_both(folder: Path) -> dict[str, list[float]]:
    """The service call and its message, for players not yet in memory, the two sizes in turn."""
    sizes = [await _casino(folder / f"{n}.db", WALLETS // n, TRANSFERS // n) for n in (10, 1)]
    times = {}
    for index, (name, (command, word)) in enumerate(_COMMANDS.items()):
        cache(folder)
        seen: list[list[float]] = [[], []]
        for call in range(index * _CALLS, (index + 1) * _CALLS):
            # Each goes first half of the time, as the second call of a pair meets other conditions.
            for (casino, users), spent in list(zip(sizes, seen, strict=True))[:: 1 if call % 2 else -1]:
                started = time.perf_counter()
                word(await accepted(casino, command, 1, 1, users[call]), ChipName())
                spent.append((time.perf_counter() - started) * 1000)
        times[name] = [statistics.median(spent) for spent in seen]
    times |= await dashboard.time_pages([casino for casino, _ in sizes])
    for casino, _ in sizes:
        await casino.close()
    return times


async def _casino(path: Path, players: int, transfers: int) -> tuple[Casino, list[int]]:
    await fill(path, players, transfers)
    dashboard.add_dealings(path, transfers)
    casino = await open_casino(path)
    return casino, random.Random(1).sample(range(1, players + 1), _CALLS * len(_COMMANDS))  # noqa: S311
