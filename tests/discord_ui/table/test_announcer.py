from unittest.mock import AsyncMock, Mock

from bot.discord_ui.table import announcer
from bot.discord_ui.table.request_budget import RequestBudget
from bot.practice.clock import PracticeClock
from bot.service.workers.priority_queue import Priority
from bot.store.records import TableKey


async def test_results_past_the_limit_are_not_posted_but_their_tables_are_still_updated(monkeypatch):
    monkeypatch.setattr(announcer, "MOST_RESULTS_WAITING", 3)
    clock, sender, then = PracticeClock(), Mock(send=AsyncMock()), Mock()
    town = announcer.Announcer(sender, RequestBudget(clock, 40), clock)
    for channel in range(5):
        town.post(TableKey(1, channel, "craps"), AsyncMock(), then)
    await clock.advance(1)
    assert (sender.send.await_count, then.call_count) == (3, 5)


async def test_a_result_is_posted_ahead_of_the_updates_of_150_busy_tables():
    clock, sender, update = PracticeClock(), Mock(send=AsyncMock()), AsyncMock()
    budget = RequestBudget(clock, 40)
    for table in range(150):
        budget.add(table, 2, update, Priority.NORMAL)
    await clock.advance(0)
    announcer.Announcer(sender, budget, clock).post(TableKey(1, 1, "craps"), AsyncMock(), Mock())
    await clock.advance(0.06)
    assert (sender.send.await_count, update.await_count) == (1, 1)
