"""The connection fails at each moment that matters, on a line that the test can cut."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from bot.core.actions import PlaceBets
from bot.features.economy.commands import ShowHistory
from bot.service.commands import Play, ShowMachine
from bot.service.events import ShardsLost
from bot.store import schema
from bot.store.engines.driver import StoreError, Unsure
from bot.store.engines.location import PostgresUrl
from bot.store.engines.postgres import fence
from loopback.server import until
from tests.conftest import Host
from tests.support.books import assert_books_balance, query


class Line:
    """A TCP relay. `at_commit` says how the next COMMIT fails, after which the line is down."""

    def __init__(self, target):
        self.target, self.at_commit, self.down, self.ends = urlsplit(target.secret), None, False, []

    async def open(self):
        self.server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        login, port = self.target.netloc.rpartition("@")[0], self.server.sockets[0].getsockname()[1]
        return PostgresUrl(
            self.target._replace(netloc=f"{login}@127.0.0.1:{port}", query="sslmode=disable").geturl()
        )

    def cut(self):
        self.down = True
        for end in self.ends:
            end.close()

    async def _relay(self, from_bot, to_bot):
        if self.down:
            to_bot.close()
            return
        from_server, to_server = await asyncio.open_connection(self.target.hostname, self.target.port)
        self.ends += [to_bot, to_server]
        back = asyncio.create_task(self._pass_on(from_server, to_bot))
        with suppress(ConnectionError):
            while data := await from_bot.read(2**16):
                if b"COMMIT" in data and self.at_commit:
                    back.cancel()
                    await self._fail(data, from_server, to_server)
                    return
                to_server.write(data)
        to_server.close()

    async def _fail(self, commit, from_server, to_server):
        how, self.at_commit, self.down = self.at_commit, None, True
        if how == "its answer is lost":
            to_server.write(commit)
            await from_server.read(1)
        if how == "it is held up":
            self.ends.remove(to_server)
            self.deliver = lambda: to_server.write(commit)
        if how != "the line falls silent":
            self.cut()

    async def _pass_on(self, source, target):
        with suppress(ConnectionError):
            while data := await source.read(2**16):
                target.write(data)
        target.close()


@pytest.fixture
async def line(postgres):
    line = Line(postgres)
    line.host = Host(await line.open())
    await line.host.open()
    yield line
    await line.host.casino.close()
    line.cut()
    line.server.close()
    assert_books_balance(postgres)


async def cut_until_noticed(line):
    line.cut()
    await until(lambda: line.host.services.writer.disconnected)


def reasons_to_stop(host):
    return [str(event.cause) for event in host.events if isinstance(event, ShardsLost)]


def bet(host, user=1):
    return host.services.tables.play(host.request(user), Play("craps", PlaceBets("10", "pass")))


async def test_while_the_database_is_away_bets_are_refused_and_then_tables_play_on(line):
    host = line.host
    await host.services.tables.play(host.request(), Play("roulette", PlaceBets("10", "red")))
    line.cut()
    with pytest.raises(StoreError):
        await bet(host)
    await host.clock.advance(100)
    line.down = False
    await host.clock.advance(1)
    assert await host.chips() == (990, 10)
    await host.clock.advance(60)
    assert (await host.chips())[1] == 0
    assert (await host.ask(ShowHistory(0, None))).entries


@pytest.mark.parametrize(
    ("how", "stands"), [("it is lost", False), ("its answer is lost", True), ("the line falls silent", False)]
)
async def test_a_commit_in_doubt_is_settled_by_its_action_id(line, postgres, how, stands):
    host = line.host
    await bet(host)
    host.services.cache.database.driver._patience = 1
    line.at_commit = how
    in_doubt = asyncio.create_task(bet(host))
    await until(lambda: host.services.writer._in_doubt)
    await host.clock.advance(5)
    with pytest.raises(StoreError):
        await bet(host, 2)
    assert not in_doubt.done()
    line.down = False
    await host.clock.advance(1)
    [answer] = await asyncio.gather(in_doubt, return_exceptions=True)
    assert isinstance(answer, StoreError) != stands
    await bet(host)
    chips = (970, 30) if stands else (980, 20)
    assert [await host.chips()] == query(postgres, "SELECT balance, staked FROM wallets") == [chips]


async def test_a_commit_in_doubt_is_waited_for_if_its_session_cannot_be_ended(
    line, postgres, monkeypatch, caplog
):
    """As behind a pooler, where the session has neither this process's name nor its locks."""
    host, driver = line.host, line.host.services.cache.database.driver
    monkeypatch.setattr(fence, "WAIT_SECONDS", 0.05)
    await driver.fetch("SELECT set_config('application_name', '', false), pg_advisory_unlock_all()")
    line.at_commit = "it is held up"
    in_doubt = asyncio.create_task(bet(host))
    await until(lambda: host.services.writer._in_doubt)
    line.down = False
    await host.clock.advance(1)
    assert not in_doubt.done()
    assert "commit is still open" in caplog.text
    line.deliver()
    await until(lambda: query(postgres, "SELECT 1 FROM wallets"))
    await host.clock.advance(1)
    await in_doubt
    assert await host.chips() == (990, 10)


async def test_a_timers_result_in_doubt_is_told_once_it_is_known_to_stand(line, postgres):
    host = line.host
    await host.services.tables.play(host.request(), Play("roulette", PlaceBets("10", "red")))
    line.at_commit = "its answer is lost"
    timer = asyncio.create_task(host.clock.advance(60))
    await until(lambda: host.services.writer._in_doubt)
    assert host.announced == []
    line.down = False
    await host.clock.advance(1)
    await timer
    [view] = host.announced
    assert query(postgres, "SELECT result FROM rounds") == [(view.rounds[0].result,)]


async def test_a_bot_that_stops_in_doubt_says_so(line):
    line.at_commit = "its answer is lost"
    in_doubt = asyncio.create_task(bet(line.host))
    await until(lambda: line.host.services.writer._in_doubt)
    await line.host.casino.stop()
    with pytest.raises(Unsure):
        await in_doubt


async def take_over(postgres):
    here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
    locks = f"SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND database = {here}"
    await until(lambda: not query(postgres, locks))
    other = Host(postgres)
    other.ids = iter(range(1_000, 2_000))
    await other.open()
    await bet(other)
    return other


async def test_a_process_that_has_lost_its_lock_writes_nothing_and_gives_up(line, postgres):
    host = line.host
    await bet(host)
    line.cut()
    other = await take_over(postgres)
    line.down = False
    await host.clock.advance(5)
    with pytest.raises(StoreError):
        await bet(host)
    assert (len(reasons_to_stop(host)), await other.chips()) == (1, (980, 20))
    await other.casino.close()


async def test_one_that_gets_its_lock_back_sees_what_was_written_meanwhile(line, postgres):
    await bet(line.host)
    line.cut()
    await (await take_over(postgres)).casino.close()
    line.down = False
    await line.host.clock.advance(1)
    await bet(line.host)
    assert await line.host.chips() == (970, 30)


async def test_commits_are_durable_whatever_the_databases_default(postgres):
    query(postgres, f"ALTER DATABASE {urlsplit(postgres.secret).path[1:]} SET synchronous_commit = off")
    writer = await schema.open_migrated(postgres)
    assert await writer.fetch("SHOW synchronous_commit") == [("on",)]
    await writer.close()


async def test_a_reconnect_migrates_nothing_and_accepts_no_other_casino(line, postgres):
    host = line.host
    await cut_until_noticed(line)
    query(postgres, "ALTER SCHEMA public RENAME TO lost")
    query(postgres, "CREATE SCHEMA public")
    line.down = False
    await host.clock.advance(3)
    assert query(postgres, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
    await (await schema.open_migrated(postgres)).close()
    await host.clock.advance(3)
    assert reasons_to_stop(host) == ["The database has been replaced by another."]


@pytest.mark.parametrize("gone_back", [True, False])
async def test_a_seed_is_replaced_only_if_the_database_has_lost_commits(line, postgres, gone_back):
    host = line.host
    await bet(host)
    await bet(host)
    seeds = query(postgres, "SELECT seed FROM open_tables")
    await cut_until_noticed(line)
    if gone_back:
        query(postgres, "DELETE FROM actions WHERE id = '2'")
    line.down = False
    await host.clock.advance(1)
    await bet(host)
    assert (query(postgres, "SELECT seed FROM open_tables") != seeds) == gone_back


@pytest.mark.parametrize("gone_back", [True, False])
async def test_a_machines_seed_is_replaced_only_if_commits_are_lost(line, postgres, gone_back):
    host = line.host
    shown = (await host.submit(ShowMachine("slots"))).value.seed_hash
    await bet(host)
    await cut_until_noticed(line)
    if gone_back:
        query(postgres, "DELETE FROM actions WHERE id = '2'")
    line.down = False
    await host.clock.advance(1)
    assert ((await host.submit(ShowMachine("slots"))).value.seed_hash != shown) == gone_back


async def test_an_admin_action_that_the_database_has_half_done_goes_on_after_an_outage(line, postgres):
    host = line.host
    await bet(host)
    await host.admin.bulk.reset(host.request())
    await cut_until_noticed(line)
    query(postgres, "UPDATE admin_actions SET cursor = 0")
    query(postgres, "UPDATE servers SET bulk_action = 1")
    line.down = False
    await host.clock.advance(1)
    assert query(postgres, "SELECT bulk_action FROM servers") == [(None,)]
