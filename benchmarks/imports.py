"""How long the worker takes to read an ordinary upload, and to refuse one that is built to be costly."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing

from benchmarks.figures import Figure
from benchmarks.import_files import GUILD, HOSTILE, ORDINARY, content_of
from bot.core.refusal import Refusal
from bot.features.imports.readers.limits import IN_DISCORD
from bot.features.imports.uploads import read_in_worker
from bot.service.workers.worker import Worker


def measure() -> Iterator[Figure]:
    for name, make in (ORDINARY | HOSTILE).items():
        content = content_of(make)
        started = time.perf_counter()
        refusal = asyncio.run(_refusal_of(content))
        seconds = time.perf_counter() - started
        if name in HOSTILE:
            met = refusal is not None and seconds <= 5
            yield Figure(f"Refusing {name}", f"{seconds:.1f} s, as {refusal}", "5 s or less", met)
        else:
            yield Figure(f"Reading {name}", refusal or f"{seconds:.1f} s", "is read", refusal is None)


async def _refusal_of(content: bytes) -> str | None:
    with closing(Worker(most_waiting=1, most_seconds=IN_DISCORD.most_seconds, niceness=0)) as worker:
        try:
            await read_in_worker(worker, [("file", content)], GUILD, IN_DISCORD, ())
        except Refusal as refusal:
            return refusal.code
    return None
