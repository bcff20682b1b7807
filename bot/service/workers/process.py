"""A child process that runs one job at a time, and is killed if a job takes too much time or memory."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from bot.core.refusal import Refusal

log = logging.getLogger(__name__)

V = TypeVar("V")

START_SECONDS = 60
_SECONDS_BETWEEN_CHECKS = 0.005


class WorkerProcess:
    """A child process. Its methods block, and belong to one thread: only `kill` may come from another."""

    def __init__(self, niceness: int) -> None:
        # Not fork, which would copy the database connection and its lock.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        # With only the child holding the far end, its death ends a read even halfway through an answer.
        with far_end:
            self._process.start()
        self._started = self._killed = False

    @property
    def is_alive(self) -> bool:
        return not self._killed and self._process.is_alive()

    def run(self, job: Callable[[], V], seconds: float, most_memory: int | None) -> V:
        """Return what the job returns, or raise what it raises. Refuse it if its process is killed."""
        if not self._started:
            # Starting Python is no part of the job, so it has a time limit of its own.
            self._exchange(pickle.dumps(os.getpid), START_SECONDS)
            self._started = True
        result: V
        answer = self._exchange(pickle.dumps(job), seconds, most_memory)
        result, error = pickle.loads(answer)  # noqa: S301 - our own child
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    def _exchange(self, request: bytes, seconds: float, most_memory: int | None = None) -> bytes:
        # Not the bot's Clock, which stands still in the practice room while a job runs.
        deadline, answered = time.monotonic() + seconds, threading.Event()
        passed: str | None = None

        def watch() -> None:
            nonlocal passed
            while not passed and not answered.wait(_SECONDS_BETWEEN_CHECKS if most_memory else seconds):
                if not most_memory or time.monotonic() >= deadline:
                    log.warning("A job ran for more than %g s, so its worker was stopped", seconds)
                    passed = "job_too_slow"
                elif self._memory() > most_memory:
                    passed = "job_too_large"
            if passed:
                self.kill()

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            self._pipe.send_bytes(request)
            return self._pipe.recv_bytes()
        except (EOFError, OSError):
            # A process dies by itself if it asks at once for more memory than the system has.
            cause = passed or ("job_too_large" if most_memory and not self._killed else "job_interrupted")
            self.kill()
            raise Refusal(cause) from None
        finally:
            answered.set()
            watcher.join()

    def _memory(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self._process.pid).memory_info().rss
        return 0


def _serve(pipe: Any, niceness: int) -> None:  # noqa: ANN401 - the type of a pipe's end differs by platform
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    try:
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
    except (EOFError, OSError):
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        job = pickle.loads(request)  # noqa: S301 - our own parent
        return pickle.dumps((job(), None))
    except Exception as error:  # noqa: BLE001 - the parent raises it again
        if not isinstance(error, Refusal):
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _end_with_the_bot() -> None:
    """Exit when the bot does, however it stops, and even in the middle of a job."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
