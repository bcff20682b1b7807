"""The real process, stopped under load."""

import asyncio
import random
import signal
import sqlite3
from contextlib import closing

from loopback.server import loopback_discord, until
from loopback.world import Fault
from tests.support.live import Load, prepare, rows


async def test_kill_9_loses_no_bet_pays_none_twice_and_redraws_no_result(tmp_path, request):
    database, chance = tmp_path / "data" / "croupier.db", random.Random(1)
    async with loopback_discord(tmp_path) as discord:
        load = Load(discord, [discord.add_channel(1 + n % 4) for n in range(12)])
        await prepare(database, load.channels)
        for _ in range(request.config.getoption("kills")):
            bot = await discord.start(CROUPIER_FLOOD_RATE="0")
            # Whatever was under way comes again, whether or not it was stored.
            for asked in load.asked[-50:]:
                await discord.tell(asked.channel, "INTERACTION_CREATE", asked.payload)
            shown = len(discord.rest.shown) + chance.randint(3, 40)
            async with load.running():
                await until(lambda shown=shown: len(discord.rest.shown) >= shown and load.results_shown)
                await asyncio.sleep(chance.random() / 10)
                await bot.kill()
            assert "Traceback" not in bot.log
        print(await load.check(database))  # noqa: T201


async def test_sigterm_waits_neither_for_a_locked_database_nor_for_discord(tmp_path):
    async with loopback_discord(tmp_path) as discord:
        channel, bot = discord.add_channel(), await discord.start()
        await discord.ask(1, channel, "daily")
        with closing(sqlite3.connect(tmp_path / "data" / "croupier.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            for user in range(2, 6):
                asked = await discord.slash(user, channel, "daily")
                discord.rest.faults.append(Fault(f"POST /interactions/{asked.id}/", delay=60))
                await asyncio.sleep(0.1)
            bot.process.terminate()
            await asyncio.sleep(0.1)
            late = await discord.slash(9, channel, "daily")
            assert await asyncio.wait_for(bot.ended(), 4.9) == 0
        assert ("restarting" in late.answer.result(), "Traceback" in bot.log) == (True, False), bot.log


async def test_sigterm_answers_every_bet_that_it_took_and_exits_with_0(tmp_path):
    database = tmp_path / "data" / "croupier.db"
    async with loopback_discord(tmp_path) as discord:
        load = Load(discord, [discord.add_channel(1 + n % 4) for n in range(12)])
        await prepare(database, load.channels)
        bot = await discord.start(CROUPIER_FLOOD_RATE="0")
        await discord.slash(3, load.channels[0], "craps simulate", on="fire", rounds="100m")
        async with load.running():
            await until(lambda: load.results_shown)
            for _ in range(2):
                bot.process.send_signal(signal.SIGTERM)
                await asyncio.sleep(0.005)
            assert await asyncio.wait_for(bot.ended(), 5) == 0
        assert "Traceback" not in bot.log
        await load.check(database)
        stored = await rows(database, "SELECT action_id FROM transfers WHERE reason = 'stake'")
        assert set(stored) == {(asked.id,) for asked in load.bets_acknowledged}
