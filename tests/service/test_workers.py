import asyncio

import pytest

from bot.core.refusal import Refusal
from bot.service.workers import Worker

DIE_WHILE_SENDING = """
import os, sys, threading, time

def watch():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "_send":
        time.sleep(0.0001)
    time.sleep(0.002)
    os._exit(1)

threading.Thread(target=watch).start()
"""


async def test_a_worker_that_dies_halfway_through_its_answer_is_replaced():
    worker = Worker(most_waiting=1, niceness=0)
    dying = worker.run(eval, "exec(code, {}) or bytes(10**8)", {"code": DIE_WHILE_SENDING})
    with pytest.raises(Refusal, match="interrupted"):
        await asyncio.wait_for(dying, 30)
    assert await worker.run(abs, -1) == 1
    worker.close()
