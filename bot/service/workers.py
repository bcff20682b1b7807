"""Work in another process. One busy Python thread would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from bot.core.refusal import Refusal

P = ParamSpec("P")
V = TypeVar("V")


class Worker:
    """One process, started on first use, that takes jobs in order. `most_waiting` bounds its queue."""

    def __init__(self, *, most_waiting: int, niceness: int) -> None:
        self._most_waiting, self._niceness = most_waiting, niceness
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Any, ...] = ()
        self._closed = False

    async def run(self, job: Callable[P, V], *args: P.args, **kwargs: P.kwargs) -> V:
        if self._closed or self._waiting >= self._most_waiting:
            raise Refusal("I have too much to work out just now. Try again in a minute.")
        pool = self._pool or self._start()
        self._waiting += 1
        try:
            future = pool.submit(job, *args, **kwargs)
            # The process has its end of the pipe by now. While this one stays open too, a process that dies
            # halfway through an answer leaves the pool waiting for the rest for ever.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            return await asyncio.wrap_future(future)
        except BrokenExecutor:
            if pool is self._pool:
                self._stop()
            raise Refusal("That was interrupted before I could finish it. Try again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Stop at once, whatever the process is doing."""
        self._closed = True
        self._stop()

    def _start(self) -> ProcessPoolExecutor:
        # Not fork, which would copy the database connection and its lock.
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, context, _begin, (self._lifeline[0], self._niceness))
        return self._pool

    def _stop(self) -> None:
        for end in self._lifeline:
            end.close()
        if self._pool:
            # One that is starting, or deep in numpy, would not notice its lifeline for seconds.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown()
        self._pool, self._lifeline = None, ()


def _begin(lifeline: Any, niceness: int) -> None:  # noqa: ANN401 - the type of a pipe's end differs by platform
    def end_with_the_bot() -> None:
        """The pipe closes when the bot stops, however it stops."""
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=end_with_the_bot, daemon=True).start()
