"""Setting the stage for the real process on the loopback Discord."""

import asyncio
import itertools
import re
from contextlib import asynccontextmanager

from bot.features.admin.commands import ChangeSettings
from bot.features.admin.feature import Admin
from bot.games.roulette.rules.game import ROULETTE
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.requests import HOST, Accepted, Channel, Request
from bot.service.results import SecureResults
from bot.service.services import Options
from bot.store.maintenance.audit import audit
from bot.store.schema import snapshot

COUNTDOWN = 5
# A card may tell several results. Its number is that of the last.
_RESULT = re.compile(r"(?ms).*^\S+ \*\*(\d+) (?:red|black|green)\*\*.*Result #(\d+)")


async def prepare(database, channels):
    """Give the channels' servers rich players, and shared tables that soon spin by themselves."""
    casino = await Casino.open(
        database, [ROULETTE], SystemClock(), SecureResults(), Options(features=[Admin])
    )
    for guild_id in {channel.guild_id for channel in channels}:
        settings = {"countdown_seconds": str(COUNTDOWN), "mode": "shared", "starting_chips": "1000000"}
        request = Request(f"prepare-{guild_id}", HOST, Channel(guild_id, 0), ChangeSettings(settings))
        assert isinstance(await casino.submit(request), Accepted)
    await casino.close()


async def rows(database, sql, *values):
    async with snapshot(database) as driver:
        return await driver.fetch(sql, *values)


async def until_rows(database, wanted, sql, *values):
    async with asyncio.timeout(60):
        while await rows(database, sql, *values) != wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.2)


async def until_settled(database, channel):
    sql = "SELECT account FROM wallets WHERE guild_id = ? AND staked > 0"
    await until_rows(database, [], sql, channel.guild_id)


class Load:
    """Two players at each table bet a chip on red and call the spin, over and over."""

    def __init__(self, discord, channels):
        self.discord, self.channels = discord, channels
        self.asked = []

    @property
    def bets_acknowledged(self):
        # The answer to a spin may be the table's card, which tells of earlier bets.
        bets = (asked for asked in self.asked if asked.payload["data"]["options"][0]["name"] == "bet")
        answered = (asked for asked in bets if asked.answer.done())
        return [asked for asked in answered if "bets **1** on **red**" in asked.answer.result()]

    @property
    def results_shown(self):
        found = ((guild, _RESULT.match(text)) for guild, text in self.discord.rest.shown)
        return {(guild, int(match[2]), match[1]) for guild, match in found if match}

    @asynccontextmanager
    async def running(self):
        players = itertools.product(self.channels, (1, 2))
        tasks = [asyncio.create_task(self._play(*player)) for player in players]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    async def _play(self, channel, user):
        bet = "roulette bet", {"amount": "1", "on": "red"}
        for name, options in itertools.cycle([bet, bet, bet, ("roulette spin", {})]):
            asked = await self.discord.slash(user, channel, name, **options)
            self.asked.append(asked)
            await asyncio.wait([asked.answer], timeout=3)
            await asyncio.sleep(0.02)

    async def check(self, database):
        """No acknowledged bet is lost, none is taken or paid twice, and each result shown is stored."""
        assert [fault for server in await audit(database) for fault in server.faults] == []
        stakes = await rows(database, "SELECT action_id FROM transfers WHERE reason = 'stake'")
        assert len(stakes) == len(set(stakes))
        assert {(asked.id,) for asked in self.bets_acknowledged} <= set(stakes)
        # Red pays even money, so each chip that is won goes with one that comes back.
        sql = "SELECT COALESCE(SUM(amount), 0) FROM transfers WHERE reason = ?"
        assert await rows(database, sql, "win") == await rows(database, sql, "return")
        shown = self.results_shown
        assert shown
        assert shown <= set(await rows(database, "SELECT guild_id, number, result FROM rounds"))
        return {
            "bets acknowledged": len(self.bets_acknowledged),
            "stored": len(stakes),
            "results": len(shown),
        }
