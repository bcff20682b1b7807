"""The practice clock while it runs. Scripts show how it behaves when it is moved by hand."""

import asyncio
from functools import partial

from bot.practice.clock import PracticeClock


async def signal(event):
    event.set()


async def test_a_slow_callback_holds_up_neither_the_next_nor_the_time():
    clock, released, ended = PracticeClock(), asyncio.Event(), asyncio.Event()

    async def slow():
        await released.wait()
        ended.set()

    async with clock.running():
        clock.call_at(0, slow)
        clock.call_at(0.05, partial(signal, released))
        await asyncio.wait_for(ended.wait(), 5)


async def test_a_callback_that_is_due_runs_within_20_ms():
    clock, waits = PracticeClock(), []
    async with clock.running():
        for _ in range(11):
            ran, asked = asyncio.Event(), clock.now()
            clock.call_at(asked, partial(signal, ran))
            await ran.wait()
            waits.append(clock.now() - asked)
    assert sorted(waits)[5] < 0.02


async def test_a_running_clock_can_be_moved_on():
    clock, rang = PracticeClock(), asyncio.Event()
    clock.call_at(59.05, partial(signal, rang))
    async with clock.running():
        await clock.advance(59)
        await asyncio.wait_for(rang.wait(), 5)
    assert 59.05 <= clock.now() < 64


async def test_a_clock_that_has_stopped_stands_still():
    clock, rang = PracticeClock(), asyncio.Event()
    async with clock.running():
        await asyncio.sleep(0.03)
    stopped_at = clock.now()
    clock.call_at(stopped_at, partial(signal, rang))
    await asyncio.sleep(0.03)
    assert clock.now() == stopped_at
    assert not rang.is_set()


async def test_stopping_cancels_a_callback_that_never_ends(monkeypatch):
    monkeypatch.setattr("bot.practice.clock.PARTING_SECONDS", 0.01)
    clock, began, cancelled = PracticeClock(), asyncio.Event(), asyncio.Event()

    async def stuck():
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    async with clock.running():
        clock.call_at(0, stuck)
        await began.wait()
    await asyncio.wait_for(cancelled.wait(), 5)
