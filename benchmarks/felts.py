"""The web felt: how soon a bet reaches every page, what a viewer costs, and the size of the page."""

import asyncio
import statistics
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.felt_pages import Page, Server, bet, serving
from benchmarks.figures import Figure, medians, ratio

_FELTS, _VIEWERS_A_TABLE = 200, 20
_TURNS, _BETS_A_TURN = 5, 100
"""The two sides of a comparison take turns, so that a busy moment weighs on both."""


def measure() -> Iterator[Figure]:
    found = medians(_run)
    ours, bare, many, few = found["ours"], found["bare"], found["many"], found["few"]
    yield Figure(
        "A bet reaches 200 felts at one table, against a bare aiohttp broadcast",
        ratio(ours, bare, "ms", 2),
        "2x or less",
        ours <= 2 * bare,
    )
    yield Figure("The server's CPU time for that", ratio(found["our cpu"], found["bare cpu"], "ms", 2))
    yield Figure(
        "CPU time for each viewer of a bet, with 2,000 on 100 tables against 200 on 10",
        ratio(many, few, "µs"),
        "1.5x or less",
        many <= 1.5 * few,
    )
    size = found["page"]
    yield Figure("The page as it is sent, with its fonts", f"{size:.0f} KB", "under 200 KB", size < 200)


async def _run() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        return await _one_table(Path(folder)) | await _many_tables(Path(folder))


async def _one_table(folder: Path) -> dict[str, float]:
    async with serving("felt", folder / "one.db", 1, _FELTS) as felt:
        pages = await felt.open_table(felt.sessions[0])
        (folder / "message").write_text((await bet(pages[0], pages))[1])
        async with serving("bare", folder / "message") as bare:
            listeners = [await bare.connect() for _ in pages]
            turns = [(await _turn(felt, [pages]), await _turn(bare, [listeners])) for _ in range(_TURNS)]
        found = {"page": await _page_kilobytes(felt)}
    (found["ours"], found["our cpu"]), (found["bare"], found["bare cpu"]) = _usual(turns)
    return found


async def _many_tables(folder: Path) -> dict[str, float]:
    async with (
        serving("felt", folder / "many.db", 100, _VIEWERS_A_TABLE) as many,
        serving("felt", folder / "few.db", 10, _VIEWERS_A_TABLE) as few,
    ):
        hundred = await asyncio.gather(*map(many.open_table, many.sessions))
        ten = await asyncio.gather(*map(few.open_table, few.sessions))
        turns = [(await _turn(many, hundred), await _turn(few, ten)) for _ in range(_TURNS)]
    (_, many_cpu), (_, few_cpu) = _usual(turns)
    return {"many": many_cpu * 1000 / _VIEWERS_A_TABLE, "few": few_cpu * 1000 / _VIEWERS_A_TABLE}


async def _turn(server: Server, tables: Sequence[Sequence[Page]]) -> tuple[float, float]:
    """Bet at each table in turn, one bet at a time. Returns a bet's median wait and mean CPU time, in ms."""
    before, waits = await server.cpu_seconds(), []
    for number in range(_BETS_A_TURN):
        seat, table = divmod(number, len(tables))
        waits.append((await bet(tables[table][seat], tables[table]))[0])
    return statistics.median(waits) * 1000, (await server.cpu_seconds() - before) * 1000 / _BETS_A_TURN


def _usual(turns: Sequence[Sequence[tuple[float, float]]]) -> list[list[float]]:
    """For each side, the median of each of its figures."""
    sides = zip(*turns, strict=True)
    return [[statistics.median(figure) for figure in zip(*side, strict=True)] for side in sides]


async def _page_kilobytes(server: Server) -> float:
    """Every file that the page can load, the Activity's SDK among them."""
    names = [file.name for file in (files("bot.web") / "static").iterdir()]
    paths = ["/", *(f"/assets/{name}" for name in names if not name.endswith((".html", ".json", ".txt")))]
    size = 0
    for path in paths:
        async with server.http.get(server.url + path, auto_decompress=False, raise_for_status=True) as answer:
            size += len(await answer.read())
    return size / 1000
