import asyncio
import os

from bot.core.actions import PlaceBets
from bot.core.refusal import Refusal
from bot.service.commands import Play
from bot.service.workers.worker import Worker
from bot.store.records import TableKey
from tests.support.refusals import refused


async def simulate(host, on, rounds, guild=1):
    view = await host.casino.table(TableKey(guild, 1, "craps"))
    return await host.services.odds.simulate(view, on, rounds, None)


async def test_a_server_runs_one_simulation_at_a_time_then_rests(host):
    with refused("1 to 100,000,000"):
        await simulate(host, "pass", "101m")
    first = asyncio.create_task(simulate(host, "pass", "1k"))
    await asyncio.sleep(0)
    with refused("is running"):
        await simulate(host, "pass", "1k")
    await asyncio.gather(first, simulate(host, "pass", "1k", guild=2))
    await host.clock.advance(29)
    with refused("in 1 s"):
        await simulate(host, "pass", "1k")
    await host.clock.advance(1)
    assert (await simulate(host, "pass", "1k")).run.rounds == 1000


async def test_tables_play_on_during_a_simulation_and_stopping_does_not_wait_for_it(host):
    simulation = asyncio.create_task(simulate(host, "all", "max"))
    await asyncio.sleep(0.05)
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("10", "pass")))
    assert not simulation.done()
    await host.restart()
    with refused("interrupted"):
        await simulation


async def test_a_worker_is_another_process_and_is_replaced_when_it_dies():
    worker = Worker(most_waiting=1, most_seconds=60, niceness=0)
    try:
        first, second = await asyncio.gather(
            worker.run(os.getpid), worker.run(os.getpid), return_exceptions=True
        )
        assert isinstance(second, Refusal)
        with refused("interrupted"):
            await worker.run(os._exit, 1)
        assert len({first, await worker.run(os.getpid), os.getpid()}) == 3
    finally:
        worker.close()
