"""/balance, /leaderboard and /history on a large server, against one a tenth of its size."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from benchmarks.large_server import TRANSFERS, WALLETS, cache, fill
from bot.games.catalogue import GAMES
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.reports import Caller, Member
from bot.service.results import SecureResults
from bot.ui import chronicle_notes, wallet_notes
from bot.ui.notes import Note

_CALLS = 500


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
    for index, (command, answer) in enumerate(_COMMANDS.items()):
        cache(folder)
        seen: list[list[float]] = [[], []]
        for call in range(index * _CALLS, (index + 1) * _CALLS):
            # Each goes first half of the time, as the second call of a pair meets other conditions.
            for (casino, users), spent in list(zip(sizes, seen, strict=True))[:: 1 if call % 2 else -1]:
                caller, started = Caller(str(call), 1, 1, Member(users[call], "player")), time.perf_counter()
                await answer(casino, caller)
                spent.append((time.perf_counter() - started) * 1000)
        times[command] = [statistics.median(spent) for spent in seen]
    for casino, _ in sizes:
        await casino.close()
    return times


async def _casino(path: Path, wallets: int, transfers: int) -> tuple[Casino, list[int]]:
    await fill(path, wallets, transfers)
    casino = await Casino.open(path, GAMES.values(), SystemClock(), SecureResults())
    return casino, random.Random(1).sample(range(1, wallets + 1), _CALLS * len(_COMMANDS))  # noqa: S311


async def _nobody_left(_: Collection[int]) -> dict[int, str | None]:
    return {}


async def _balance(casino: Casino, caller: Caller) -> Note:
    return wallet_notes.balance(await casino.wallets.balance(caller, caller.member), own=True)


async def _leaderboard(casino: Casino, caller: Caller) -> Note:
    return chronicle_notes.leaderboard(await casino.chronicle.leaderboard(caller, None, 0, _nobody_left))


async def _history(casino: Casino, caller: Caller) -> Note:
    return chronicle_notes.history(await casino.chronicle.history(caller, 0))


_COMMANDS: dict[str, Callable[[Casino, Caller], Awaitable[Note]]] = {
    "/balance": _balance,
    "/leaderboard": _leaderboard,
    "/history": _history,
}
