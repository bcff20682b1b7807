"""/balance, /leaderboard and /history on a large server, against one a tenth of its size."""

import asyncio
import random
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from bot.games.catalogue import GAMES
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.reports import HOST, Caller, Member
from bot.service.results import SecureResults
from bot.ui import chronicle_notes, wallet_notes
from bot.ui.notes import Note

_WALLETS, _TRANSFERS = 100_000, 5_000_000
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
    sizes = [await _casino(folder / f"{n}.db", _WALLETS // n, _TRANSFERS // n) for n in (10, 1)]
    times = {}
    for index, (command, answer) in enumerate(_COMMANDS.items()):
        _cache(folder)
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


def _cache(folder: Path) -> None:
    """Have the system hold both files in its disk cache, which it may or may not do after the fill.

    Another process reads them, since closing a file here would release SQLite's locks on it.
    """
    subprocess.run(["cat", *folder.glob("*.db")], stdout=subprocess.DEVNULL, check=True)  # noqa: S603, S607


async def _casino(path: Path, wallets: int, transfers: int) -> tuple[Casino, list[int]]:
    chance = random.Random(1)  # noqa: S311
    casino = await Casino.open(path, GAMES.values(), SystemClock(), SecureResults())
    casino.sweeps.step = 10_000
    rows = [(user, "player", int(chance.lognormvariate(7, 1))) for user in range(1, wallets + 1)]
    await casino.sweeps.load(Caller("fill", 1, 1, HOST), rows)
    await casino.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        accounts = [account for (account,) in connection.execute("SELECT account FROM wallets")]
        [(made,)] = connection.execute("SELECT COUNT(*) FROM transfers")
        connection.execute("PRAGMA cache_size = -500000")
        connection.executemany(
            "INSERT INTO transfers VALUES (1, ?, '', 0, ?, ?, 10, ?, ?, 'red', NULL)",
            _play(accounts, transfers - made),
        )
    casino = await Casino.open(path, GAMES.values(), SystemClock(), SecureResults())
    return casino, chance.sample(range(1, wallets + 1), _CALLS * len(_COMMANDS))


def _play(accounts: list[int], count: int) -> Iterator[tuple[int, int, int, int, str]]:
    """Bets made and taken back, with each player's scattered through the ledger."""
    table = 10**8
    for number in range(count):
        lap, index = divmod(number, len(accounts))
        player = accounts[index]
        source, target, reason = (table, player, "take back") if lap % 2 else (player, table, "stake")
        yield table + 1 + number, source, target, player, reason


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
