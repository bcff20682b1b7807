"""What only a real process shows of the disk: a commit being flushed, and a write being refused."""

import os
import re
import resource
import shutil
import subprocess
import sys

import pytest

from loopback.server import loopback_discord, until
from tests.support.books import assert_books_balance, query

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="This uses Linux's strace and prlimit")

BETTING = """
import asyncio, os, pathlib, sys
from bot.core.actions import PlaceBets
from bot.service.commands import Play
from tests.conftest import Host

async def main():
    host = Host(pathlib.Path(sys.argv[1]))
    await host.open()
    for bet in range(10):
        if bet == 5:
            await host.services.cache.database.driver.fetch("PRAGMA synchronous = NORMAL")
        await host.services.tables.play(host.request(), Play("roulette", PlaceBets("1", "red")))
        os.write(1, b"acknowledged")
    await host.casino.close()

asyncio.run(main())
"""


@pytest.mark.skipif(not (shutil.which("strace") or os.environ.get("CI")), reason="strace is not installed")
def test_a_bet_is_flushed_to_the_disk_before_it_is_acknowledged(tmp_path):
    """The last five bets, under a weaker setting, show that the check can fail."""
    trace, calls = tmp_path / "trace", "trace=pwrite64,write,fsync,fdatasync"
    command = [sys.executable, "-c", BETTING, tmp_path / "casino.db"]
    strace = ["strace", "-fy", "--seccomp-bpf", "-e", calls, "-o", trace]
    subprocess.run([*strace, *command], check=True, timeout=60)
    before_each = trace.read_text().split('"acknowledged"')[:-1]
    last_calls = [re.findall(r"(\w+)\(\d+<[^>]+-wal>", calls)[-1] for calls in before_each]
    assert ["sync" in call for call in last_calls] == [True] * 5 + [False] * 5


async def test_with_no_room_bets_are_refused_and_with_room_play_goes_on(tmp_path):
    database = tmp_path / "data" / "croupier.db"
    async with loopback_discord(tmp_path) as discord:
        channel, bet = discord.add_channel(), {"amount": "10", "on": "pass"}
        doomed = discord.add_channel()
        bot = await discord.start()
        await discord.ask(2, doomed, "craps bet", **bet)
        await discord.ask(1, channel, "craps bet", **bet)
        # Room for part of the next commit.
        room = database.with_name("croupier.db-wal").stat().st_size + 5_000
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        assert "nothing was changed" in await discord.ask(1, channel, "craps bet", **bet)
        assert "990" in await discord.ask(1, channel, "balance")
        await discord.tell(channel, "CHANNEL_DELETE", doomed.payload())
        assert "nothing was changed" in await discord.ask(1, channel, "daily")
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert "Balance: **980**" in await discord.ask(1, channel, "craps bet", **bet)
        # What Discord said only once, while there was no room, is acted on now.
        await until(lambda: query(database, "SELECT channel_id FROM open_tables") == [(channel.id,)], 20)
        await bot.kill()
    assert query(database, "SELECT balance, staked FROM wallets ORDER BY account") == [(1000, 0), (980, 20)]
    assert_books_balance(database)
