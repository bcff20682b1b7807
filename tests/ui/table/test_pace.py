from functools import partial

from bot.practice.clock import PracticeClock
from bot.service.priority_queue import Priority
from bot.ui.table.pace import Pace


async def test_requests_keep_to_the_rate_and_urgent_ones_go_first():
    clock, started = PracticeClock(), []
    pace = Pace(clock, 40)

    async def job(key):
        started.append((key, clock.now()))

    for key in range(100):
        pace.add(key, 2, partial(job, key), Priority.LOW)
    await clock.advance(1.01)
    pace.add(99, 2, partial(job, "urgent"), Priority.NORMAL)
    await clock.advance(10)
    assert [key for key, _ in started] == [*range(21), "urgent", *range(21, 99)]
    assert round(started[-1][1], 2) == 4.95
