from functools import partial

from bot.discord_ui.table.request_budget import RequestBudget
from bot.practice.clock import PracticeClock
from bot.service.workers.priority_queue import Priority


async def test_requests_keep_to_the_rate_and_urgent_ones_go_first():
    clock, started = PracticeClock(), []
    budget = RequestBudget(clock, 40)

    async def job(key):
        started.append((key, clock.now()))

    for key in range(100):
        budget.add(key, 2, partial(job, key), Priority.LOW)
    await clock.advance(1.01)
    budget.add(99, 2, partial(job, "urgent"), Priority.NORMAL)
    await clock.advance(10)
    assert [key for key, _ in started] == [*range(21), "urgent", *range(21, 99)]
    assert round(started[-1][1], 2) == 4.95
