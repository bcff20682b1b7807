from unittest.mock import AsyncMock, Mock

from bot.practice.clock import PracticeClock
from bot.service.priority_queue import Priority
from bot.store.records import Place
from bot.ui.table import crier
from bot.ui.table.pace import Pace


async def test_results_past_the_limit_are_not_posted_but_their_tables_are_still_updated(monkeypatch):
    monkeypatch.setattr(crier, "MOST_RESULTS_WAITING", 3)
    clock, courier, then = PracticeClock(), Mock(send=AsyncMock()), Mock()
    town = crier.Crier(courier, Pace(clock, 40), clock)
    for channel in range(5):
        town.cry(Place(1, channel, "craps"), AsyncMock(), then)
    await clock.advance(1)
    assert (courier.send.await_count, then.call_count) == (3, 5)


async def test_a_result_is_posted_ahead_of_the_updates_of_150_busy_tables():
    clock, courier, update = PracticeClock(), Mock(send=AsyncMock()), AsyncMock()
    pace = Pace(clock, 40)
    for table in range(150):
        pace.add(table, 2, update, Priority.NORMAL)
    await clock.advance(0)
    crier.Crier(courier, pace, clock).cry(Place(1, 1, "craps"), AsyncMock(), Mock())
    await clock.advance(0.06)
    assert (courier.send.await_count, update.await_count) == (1, 1)
