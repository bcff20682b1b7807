"""200 bettors at 50 shared roulette tables, straight on the service, and a record of the rows they cause."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

from benchmarks.casinos import accepted, fund, open_services
from benchmarks.crowd import PLAYERS, SPOTS, TABLES
from bot.cli.run import spare_the_collector
from bot.core.actions import PlaceBets
from bot.games.roulette.rules.rule_sets import Mode
from bot.games.roulette.rules.table import Join
from bot.service.casino import Casino
from bot.service.commands import Play
from bot.service.services import Services
from bot.store.engines.driver import Statement
from bot.store.engines.location import Location

Batch = list[Statement]


class Bettor(NamedTuple):
    guild: int
    channel: int
    user: int


class Bettors:
    def __init__(self, services: Services, servers: int, users: list[int]) -> None:
        self._services, self.casino = services, Casino(services)
        self.all = [Bettor(1 + n % TABLES % servers, 1 + n % TABLES, users[n]) for n in range(PLAYERS)]
        self._chance = random.Random(1)  # noqa: S311

    async def sit_down(self) -> None:
        for guild in {bettor.guild for bettor in self.all}:
            await fund(
                self.casino,
                guild,
                ((b.user, self._chance.randrange(10**4, 10**5)) for b in self.all if b.guild == guild),
            )
        await self.everyone(
            lambda bettor: accepted(self.casino, Play("roulette", Join(mode=Mode.SHARED)), *bettor)
        )

    async def everyone(self, act: Callable[[Bettor], Awaitable[object]], times: int = 1) -> float:
        """Have every bettor act again as soon as their last action is stored. Returns the seconds it took."""

        async def play(bettor: Bettor) -> None:
            for _ in range(times):
                await act(bettor)

        started = time.perf_counter()
        await asyncio.gather(*map(play, self.all))
        return time.perf_counter() - started

    async def bet(self, bettor: Bettor) -> None:
        """A whole bet: checked, read, ruled on and stored."""
        await accepted(self.casino, Play("roulette", PlaceBets("1", self._chance.choice(SPOTS))), *bettor)

    def record(self) -> list[Batch]:
        """From now on, each commit's statements are added to the list."""
        driver, batches = self._services.cache.database.driver, []
        commit = driver.commit

        async def recording(statements: Iterable[Statement]) -> None:
            batches.append([(sql, rows) for sql, rows in statements if rows])
            await commit(batches[-1])

        driver.commit = recording  # type: ignore[assignment,method-assign]
        return batches


@asynccontextmanager
async def bettors_at(
    database: Location, servers: int = 1, users: Iterable[int] = ()
) -> AsyncIterator[Bettors]:
    services = await open_services(database)
    spare_the_collector()
    try:
        yield Bettors(services, servers, list(users or range(1, PLAYERS + 1)))
    finally:
        await services.close()
