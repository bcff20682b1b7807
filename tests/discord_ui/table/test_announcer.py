from unittest.mock import AsyncMock, Mock

from bot.discord_ui.table import announcer
from bot.discord_ui.table.request_budget import RequestBudget
from bot.practice.clock import PracticeClock
from bot.service.workers.priority_queue import Priority
from bot.store.records import TableKey


async def test_messages_past_the_limit_are_not_posted(monkeypatch):
    monkeypatch.setattr(announcer, "MOST_WAITING", 3)
    clock, sender = PracticeClock(), Mock(send=AsyncMock())
    announcing = announcer.Announcer(sender, RequestBudget(clock, 40), clock)
    for channel in range(5):
        announcing.post(TableKey(1, channel, "craps"), Mock())
    await clock.advance(1)
    assert sender.send.await_count == 3


async def test_a_message_is_posted_ahead_of_the_updates_of_150_busy_tables():
    clock, sender, update = PracticeClock(), Mock(send=AsyncMock()), AsyncMock()
    budget = RequestBudget(clock, 40)
    for table in range(150):
        budget.add(table, 2, update, Priority.NORMAL)
    await clock.advance(0)
    announcer.Announcer(sender, budget, clock).post(TableKey(1, 1, "craps"), Mock())
    await clock.advance(0.06)
    assert (sender.send.await_count, update.await_count) == (1, 1)
