import itertools

import pytest
from hypothesis import settings

from bot.games.craps.game import CRAPS
from bot.games.roulette.game import ROULETTE
from bot.practice.clock import PracticeClock
from bot.practice.results import QueuedResults
from bot.service.casino import Casino
from bot.service.reports import Caller, Member
from bot.store.shards import ALL
from tests.support.books import assert_books_balance
from tests.support.pure import PureTable
from tests.support.stores import new_postgres_database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--throws", type=int, default=5_000, help="How many throws to play against crapssim")
    parser.addoption("--actions", type=int, default=8_000, help="How many actions the fault simulation takes")
    parser.addoption(
        "--seed", type=int, default=1, help="The seed of the fault simulation and the extreme values"
    )
    parser.addoption("--texts", type=int, default=300, help="How many texts Hypothesis gives each parser")
    parser.addoption("--kills", type=int, default=3, help="How many times to kill the bot under load")


@pytest.fixture
def roulette():
    return PureTable(ROULETTE)


@pytest.fixture
def craps():
    return PureTable(CRAPS)


@pytest.fixture
def postgres():
    with new_postgres_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """Each store in turn. A test that is about only one is marked `@on_sqlite` or `@on_postgres`."""
    return tmp_path / "casino.db" if request.param == "sqlite" else request.getfixturevalue("postgres")


class Host:
    """The real service and store, with no Discord."""

    def __init__(self, database, shards=ALL):
        self.shards = shards
        self.database, self.clock, self.results = database, PracticeClock(), QueuedResults()
        self.announced, self.ids = [], itertools.count(1)

    async def open(self):
        self.casino = await Casino.open(
            self.database, [ROULETTE, CRAPS], self.clock, self.results, self.shards
        )
        await self.casino.start(self)

    async def restart(self, down_for=0):
        await self.casino.close()
        await self.clock.advance(down_for)
        await self.open()

    async def announce(self, report):
        self.announced.append(report)

    def caller(self, user=1, channel=1, guild=1):
        return Caller(str(next(self.ids)), guild, channel, Member(user, f"user {user}"))

    async def chips(self, user=1, guild=1):
        statement = await self.casino.wallets.peek(guild, Member(user, ""))
        return statement.player.balance, statement.player.staked


@pytest.fixture
async def host(database):
    host = Host(database)
    await host.open()
    yield host
    await host.casino.close()
    assert_books_balance(host.database)
