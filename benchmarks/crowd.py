"""200 players at 50 shared roulette tables, on the loopback Discord."""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.casinos import fund, open_casino
from loopback.server import PATIENCE_SECONDS, Bot, Discord, loopback_discord
from loopback.world import Asked, Channel

PLAYERS, TABLES, SERVERS = 200, 50, 10
SPOTS = ("red", "black", "odd", "17", "dozen 2", "split 17-20", "corner 1-5", "column 3")
PLAIN, CROUPIER = "benchmarks.plain_bot", "bot"


class Crowd:
    def __init__(self, discord: Discord, bot: Bot, tables: list[Channel]) -> None:
        self.discord, self.bot, self.tables = discord, bot, tables
        self._chance = random.Random(1)  # noqa: S311
        self.answered = 0

    async def bet(self, player: int) -> Asked:
        """Bet one chip, and wait to be told that it is down."""
        table, spot = self.tables[player % TABLES], self._chance.choice(SPOTS)
        asked = await self.discord.slash(player + 1, table, "roulette bet", amount="1", on=spot)
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer = await asked.answer
        assert " bet" in answer, answer
        assert "Balance" in answer or answer.startswith("You bet"), answer
        del self.discord.rest.asked[asked.id]
        self.answered += 1
        return asked

    async def bet_flat_out(self, enough: Callable[[], bool]) -> None:
        """Each player bets again as soon as they are answered."""

        async def play(player: int) -> None:
            while not enough():
                await self.bet(player)

        await asyncio.gather(*map(play, range(PLAYERS)))

    async def bet_steadily(self, rate: float, seconds: float) -> list[float]:
        """Bets come at their own pace, however the bot keeps up. Returns how long each waited."""

        async def timed(player: int, due: float) -> float:
            await self.bet(player)
            return time.monotonic() - due

        started, bets = time.monotonic(), []
        for number, player in zip(range(int(rate * seconds)), itertools.cycle(range(PLAYERS))):
            due = started + number / rate
            await asyncio.sleep(due - time.monotonic())
            bets.append(asyncio.create_task(timed(player, due)))
        return await asyncio.gather(*bets)


@asynccontextmanager
async def crowd_at(module: str, **settings: str) -> AsyncIterator[Crowd]:
    """A new bot on a new database, with everyone seated."""
    with TemporaryDirectory() as folder:
        async with loopback_discord(Path(folder)) as discord:
            tables = [discord.add_channel(1 + n % SERVERS) for n in range(TABLES)]
            await _fund(Path(folder, "data", "croupier.db"), tables)
            # The flood limit still counts every action, but these players are faster than any person.
            bot = await discord.start(module=module, **{"CROUPIER_FLOOD_RATE": "1000"} | settings)
            for table in tables if module == CROUPIER else ():
                await discord.ask(tables.index(table) + 1, table, "roulette join", mode="shared")
            yield Crowd(discord, bot, tables)


async def _fund(database: Path, tables: list[Channel]) -> None:
    casino = await open_casino(database)
    for guild_id in {table.guild_id for table in tables}:
        players = [n + 1 for n in range(PLAYERS) if tables[n % TABLES].guild_id == guild_id]
        await fund(casino, guild_id, ((user, 10**6) for user in players))
    await casino.close()
