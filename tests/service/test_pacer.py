import asyncio
import itertools

from bot.service.workers import pacer


async def test_a_turn_that_had_to_queue_first_rests_for_as_long_as_the_last_one_worked(monkeypatch):
    log, sleep, cpu = [], asyncio.sleep, itertools.count(step=0.25)

    async def rest(seconds):
        log.append(seconds)

    async def work(name):
        async with turns.turn():
            await sleep(0)
            log.append(name)

    monkeypatch.setattr(pacer.time, "thread_time", lambda: next(cpu))
    monkeypatch.setattr(pacer.asyncio, "sleep", rest)
    turns = pacer.Pacer()
    await asyncio.gather(work("a"), work("b"))
    await work("c")
    assert log == ["a", 0.25, "b", "c"]
