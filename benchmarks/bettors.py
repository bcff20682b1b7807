"""200 bettors at 50 shared roulette tables, straight on the service, and a record of the rows they cause."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from benchmarks.crowd import PLAYERS, SPOTS, TABLES
from bot.core.actions import PlaceBets
from bot.core.chips import Reason, Transfer
from bot.games.catalogue import GAMES
from bot.games.roulette.table import Join, Mode
from bot.run import spare_the_collector
from bot.service.accounts import player_for
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.reports import HOST, Caller, Member
from bot.service.results import SecureResults
from bot.store.draft import Draft
from bot.store.driver import Statement
from bot.store.location import Location
from loopback.payloads import snowflake

Batch = list[Statement]


class Bettors:
    def __init__(self, casino: Casino, servers: int, users: list[int]) -> None:
        self.casino, self._servers, self._users = casino, servers, users
        self._chance = random.Random(1)  # noqa: S311

    def caller(self, player: int) -> Caller:
        table = player % TABLES
        return Caller(
            str(snowflake()), 1 + table % self._servers, 1 + table, Member(self._users[player], "player")
        )

    async def sit_down(self) -> None:
        for server in range(1, self._servers + 1):
            members = [c.member for c in map(self.caller, range(PLAYERS)) if c.guild_id == server]
            rows = [(*member, self._chance.randrange(10**4, 10**5)) for member in members]
            await self.casino.sweeps.load(Caller(str(snowflake()), server, 0, HOST), rows)
        await self.everyone(lambda c: self.casino.tables.play(c, "roulette", Join(mode=Mode.SHARED)))

    async def everyone(self, act: Callable[[Caller], Awaitable[object]], times: int = 1) -> float:
        """Each acts again as soon as their last action is stored. Returns the seconds that it all took."""

        async def play(callers: list[Caller]) -> None:
            for caller in callers:
                await act(caller)

        turns = [[self.caller(player) for _ in range(times)] for player in range(PLAYERS)]
        started = time.perf_counter()
        await asyncio.gather(*map(play, turns))
        return time.perf_counter() - started

    async def bet(self, caller: Caller) -> None:
        """A whole bet: read, ruled on and stored."""
        report = await self.casino.tables.play(caller, "roulette", PlaceBets("1", self._chance.choice(SPOTS)))
        assert report.refusal is None

    async def store_bet(self, caller: Caller) -> None:
        """A bet's rows with no rules: its ID, a stake, the wallet, and its table's state saved anew."""

        async def decide(draft: Draft) -> None:
            player, place = await player_for(draft, caller.member), caller.place("roulette")
            table = draft.table(place)
            assert table is not None
            draft.post(Transfer(player.account, table.id, 1, player.account, Reason.STAKE, "red"), player)
            draft.set_table(place, table._replace(version=table.version + 1))

        await self.casino._writer.submit(caller.guild_id, caller.action_id, decide)

    def record(self) -> list[Batch]:
        """From now on, each commit's statements are added to the list."""
        driver, batches = self.casino._memory.database.driver, []
        commit = driver.commit

        async def recording(statements: Iterable[Statement]) -> None:
            batches.append([(sql, rows) for sql, rows in statements if rows])
            await commit(batches[-1])

        driver.commit = recording  # type: ignore[method-assign]
        return batches


@asynccontextmanager
async def bettors_at(
    database: Location, servers: int = 1, users: Iterable[int] = ()
) -> AsyncIterator[Bettors]:
    casino = await Casino.open(database, GAMES.values(), SystemClock(), SecureResults())
    spare_the_collector()
    try:
        yield Bettors(casino, servers, list(users or range(1, PLAYERS + 1)))
    finally:
        await casino.close()
