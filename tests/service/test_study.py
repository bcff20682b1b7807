import asyncio
import os

import pytest

from bot.core.actions import PlaceBets
from bot.core.house import House
from bot.core.refusal import Refusal
from bot.games.craps.game import CRAPS
from bot.service.workers import Worker

MODEL = CRAPS.model(House())


async def test_a_server_runs_one_simulation_at_a_time_then_rests(host):
    study = host.casino.study
    with pytest.raises(Refusal, match="1 to 100,000,000"):
        await study.simulate(1, MODEL, "pass", "101m")
    first = asyncio.create_task(study.simulate(1, MODEL, "pass", "1k"))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="is running"):
        await study.simulate(1, MODEL, "pass", "1k")
    await asyncio.gather(first, study.simulate(2, MODEL, "pass", "1k"))
    await host.clock.advance(29)
    with pytest.raises(Refusal, match="in 1 s"):
        await study.simulate(1, MODEL, "pass", "1k")
    await host.clock.advance(1)
    assert (await study.simulate(1, MODEL, "pass", "1k"))[0].rounds == 1000


async def test_tables_play_on_during_a_simulation_and_stopping_does_not_wait_for_it(host):
    simulation = asyncio.create_task(host.casino.study.simulate(1, MODEL, "all", "max"))
    await host.casino.tables.play(host.caller(), "craps", PlaceBets("10", "pass"))
    assert not simulation.done()
    await host.restart()
    with pytest.raises(Refusal, match="interrupted"):
        await simulation


async def test_a_worker_is_another_process_and_is_replaced_when_it_dies():
    worker = Worker(most_waiting=1, most_seconds=60, niceness=0)
    try:
        first, second = await asyncio.gather(
            worker.run(os.getpid), worker.run(os.getpid), return_exceptions=True
        )
        assert isinstance(second, Refusal)
        with pytest.raises(Refusal, match="interrupted"):
            await worker.run(os._exit, 1)
        assert len({first, await worker.run(os.getpid), os.getpid()}) == 3
    finally:
        worker.close()
