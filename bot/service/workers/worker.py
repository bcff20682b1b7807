"""Work in another process. One busy Python thread would hold up every table.

Pebble's pool would lose too much: it has no priorities and no memory cap, it polls while idle, and it never
times out a job whose process froze before taking it. Pictures would wait behind others, or for ever.
"""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from bot.core.refusal import Refusal
from bot.service.workers.priority_queue import Priority, PriorityQueue
from bot.service.workers.process import WorkerProcess

P = ParamSpec("P")
V = TypeVar("V")


class Worker:
    """A queue of jobs for one process, which is started on first use and replaced when it dies.

    `most_waiting` bounds the jobs of each priority. A job may run for `most_seconds`, not counting its wait.
    After that it is refused and its process is killed, and a new one takes the jobs behind it.
    """

    def __init__(self, *, most_waiting: int, most_seconds: float, niceness: int) -> None:
        self._most_waiting, self._most_seconds, self._niceness = most_waiting, most_seconds, niceness
        self._waiting: Counter[Priority] = Counter()
        # A thread feeds the process, so that the next job does not wait for a busy event loop.
        self._feeder = ThreadPoolExecutor(1, "worker")
        self._lock = threading.Lock()
        """The lock on the queue, which the thread shares with the event loop."""
        self._queue: PriorityQueue[tuple[Callable[[], Any], int | None, Future[Any]]] = PriorityQueue()
        self._process: WorkerProcess | None = None
        self._closed = False

    async def run(self, job: Callable[P, V], *args: P.args, **kwargs: P.kwargs) -> V:
        return await self.submit(partial(job, *args, **kwargs), Priority.NORMAL)

    def submit(
        self, job: Callable[[], V], priority: Priority, most_memory: int | None = None
    ) -> asyncio.Future[V]:
        """Queue a job. If its future is cancelled before its turn, it is not run.

        With `most_memory`, the job is refused as `job_too_large` if its process grows past that many bytes.
        """
        if self._closed or self._waiting[priority] >= self._most_waiting:
            raise Refusal("worker_busy")
        answer: Future[V] = Future()
        awaited = asyncio.wrap_future(answer)
        self._waiting[priority] += 1
        awaited.add_done_callback(lambda _: self._waiting.subtract([priority]))
        with self._lock:
            self._queue.put(answer, (job, most_memory, answer), priority)
        self._feeder.submit(self._run_next)
        return awaited

    def close(self) -> None:
        """Stop at once, whatever the process is doing. Unfinished jobs are refused."""
        self._closed = True
        if process := self._process:
            process.kill()
        self._feeder.shutdown()
        if self._process:
            self._process.close()
            self._process = None

    def _run_next(self) -> None:
        with self._lock:
            job, most_memory, answer = self._queue.pop()
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(self._live_process().run(job, self._most_seconds, most_memory))
            except Exception as error:  # noqa: BLE001 - whoever awaits the job hears of it
                answer.set_exception(error)
            if most_memory and self._process:
                # Python may keep the job's memory, which would count against the next job.
                self._process.kill()

    def _live_process(self) -> WorkerProcess:
        if self._process and not self._process.is_alive:
            self._process.close()
            self._process = None
        if self._process is None and not self._closed:
            self._process = WorkerProcess(self._niceness)
        # `close` may have come while the process was starting, too early to kill it.
        if self._process is None or self._closed:
            raise Refusal("job_interrupted")
        return self._process
