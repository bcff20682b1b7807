import asyncio
import os
import signal
import time
from functools import partial

import pytest

from bot.service.workers.priority_queue import Priority
from bot.service.workers.worker import Worker
from tests.support.refusals import refused

DIE_WHILE_SENDING = """
import os, sys, threading, time

def watch():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "_send":
        time.sleep(0.0001)
    time.sleep(0.002)
    os._exit(1)

threading.Thread(target=watch).start()
"""


@pytest.fixture
def new_worker():
    workers = []

    def new(most_waiting=8, most_seconds=60):
        workers.append(Worker(most_waiting=most_waiting, most_seconds=most_seconds, niceness=0))
        return workers[-1]

    yield new
    for worker in workers:
        worker.close()


async def test_a_worker_that_dies_halfway_through_its_answer_is_replaced(new_worker):
    worker = new_worker(most_waiting=1)
    dying = worker.run(eval, "exec(code, {}) or bytes(10**8)", {"code": DIE_WHILE_SENDING})
    with refused("interrupted"):
        await asyncio.wait_for(dying, 30)
    assert await worker.run(abs, -1) == 1


async def test_a_hung_job_is_refused_and_a_new_process_does_the_jobs_that_waited_past_the_limit(new_worker):
    worker = new_worker(most_seconds=0.5)
    before, hung, after = await asyncio.gather(
        worker.run(os.getpid), worker.run(time.sleep, 600), worker.run(os.getpid), return_exceptions=True
    )
    assert hung.code == "job_too_slow"
    assert isinstance(after, int)
    assert after != before


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot freeze a process")
async def test_a_frozen_process_that_cannot_even_take_its_job_is_killed(new_worker):
    worker = new_worker(most_seconds=0.5)
    frozen = await worker.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    with refused("took too long"):
        await worker.run(len, bytes(10**7))
    worker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(frozen, 0)


async def test_a_jobs_own_error_reaches_the_caller_and_the_process_lives_on(new_worker, tmp_path):
    worker = new_worker()
    process = await worker.run(os.getpid)
    with pytest.raises(FileNotFoundError, match="In the worker"):
        await worker.run(os.stat, tmp_path / "missing")
    with pytest.raises(TypeError, match="pickle"):
        await worker.run(memoryview, b"")
    assert await worker.run(os.getpid) == process


async def test_closing_refuses_the_running_job_and_those_behind_it(new_worker):
    worker = new_worker()
    jobs = [worker.submit(partial(time.sleep, 600), Priority.NORMAL) for _ in range(2)]
    worker.close()
    for job in jobs:
        with refused("interrupted"):
            await job
