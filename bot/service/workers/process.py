"""A child process that runs one job at a time, and is killed if a job takes too long."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from typing import Any, TypeVar

from bot.core.refusal import Refusal

log = logging.getLogger(__name__)

V = TypeVar("V")

START_SECONDS = 60


class WorkerProcess:
    """Its methods block, and belong to one thread. Only `kill` may be called from another."""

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

    def run(self, job: Callable[[], V], seconds: float) -> V:
        """Return what the job returns, or raise what it raises. Refuses if it is too slow, or is killed."""
        if not self._started:
            # Starting Python is no part of the job, so it has a time limit of its own.
            self._exchange(pickle.dumps(os.getpid), START_SECONDS)
            self._started = True
        result: V
        result, error = pickle.loads(self._exchange(pickle.dumps(job), seconds))  # noqa: S301 - our own child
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

    def _exchange(self, request: bytes, seconds: float) -> bytes:
        timed_out = threading.Event()

        def time_out() -> None:
            timed_out.set()
            self.kill()

        # Not the bot's Clock, which stands still in the practice room while a job runs.
        timer = threading.Timer(seconds, time_out)
        timer.start()
        try:
            self._pipe.send_bytes(request)
            return self._pipe.recv_bytes()
        except (EOFError, OSError):
            self.kill()
            if timed_out.is_set():
                log.warning("A job ran for more than %g s, so its worker was stopped", seconds)
                raise Refusal("job_too_slow") from None
            raise Refusal("job_interrupted") from None
        finally:
            timer.cancel()
            timer.join()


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
