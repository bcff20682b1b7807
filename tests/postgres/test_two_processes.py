import asyncio

import pytest

from bot.store.engines.location import PostgresUrl
from loopback.postgres import programs, throwaway_postgres
from loopback.server import loopback_discord, until
from tests.support.live import Load, prepare, rows, until_settled
from tests.support.stores import need_postgres


@pytest.fixture
def server():
    """One of its own, as the test restarts it."""
    need_postgres()
    assert programs(), "This test needs PostgreSQL's initdb and pg_ctl"
    with throwaway_postgres() as server:
        yield server


async def test_two_processes_outlast_a_kill_and_a_restart_of_the_database(server, tmp_path):
    database, settings = (
        PostgresUrl(server.url),
        {"CROUPIER_DATABASE": server.url, "CROUPIER_FLOOD_RATE": "0"},
    )
    async with loopback_discord(tmp_path) as discord:
        load = Load(discord, [discord.add_channel(n) for n in range(1, 7)])
        # Nobody calls the spin at these, so only a timer can end their rounds.
        even, odd = discord.add_channel(8), discord.add_channel(9)
        quiet = discord.add_channel(10)
        await prepare(database, discord.channels.values())

        def run(shard):
            return "--shards", str(shard), "--shard-count", "2"

        async def play_on(*shards):
            seen = len(discord.rest.shown)
            servers = {c.guild_id for c in load.channels if (c.guild_id >> 22) % 2 in shards}
            await until(
                lambda: servers <= {guild for guild, text in discord.rest.shown[seen:] if "Result #" in text}
            )

        async def bet(channel):
            return await discord.ask(1, channel, "roulette bet", amount="1", on="red")

        first, second = await asyncio.gather(*(discord.start(*run(shard), **settings) for shard in (0, 1)))
        intruder = await discord.launch(*run(1), **settings)
        await discord.ask(1, quiet, "craps join")
        async with load.running():
            await play_on(0, 1)
            assert (await intruder.ended(), "using shard 1 of 2" in intruder.log) == (1, True)

            assert "bets **" in await bet(odd)
            await second.kill()
            await play_on(0)
            second = await discord.start(*run(1), **settings)
            await play_on(0, 1)

            assert ["bets **" in await bet(channel) for channel in (even, odd)] == [True, True]
            await asyncio.to_thread(server.crash)
            await until(
                lambda: all("connection to the database is lost" in bot.log for bot in (first, second))
            )
            assert ["nothing was changed" in await bet(channel) for channel in (even, odd)] == [True, True]
            drawn = len(discord.rest.shown)
            await asyncio.to_thread(server.start)
            # Nothing has happened at this table, but its message may no longer be true.
            await until(lambda: any(guild == quiet.guild_id for guild, _ in discord.rest.shown[drawn:]))
            await play_on(0, 1)

        for channel in discord.channels.values():
            await until_settled(database, channel)
        for bot in (first, second):
            assert (await bot.stop(), "Traceback" in bot.log) == (0, False), bot.log
        await load.check(database)
        stakes = await rows(database, "SELECT action_id FROM transfers WHERE reason = 'stake'")
        refused = {
            (a.id,) for a in load.asked if a.answer.done() and "nothing was changed" in a.answer.result()
        }
        assert (bool(refused), refused & set(stakes), discord.rest.syncs) == (True, set(), 1)
