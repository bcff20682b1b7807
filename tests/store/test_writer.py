import asyncio
import sqlite3

import asyncpg
import pytest

from bot.core.actions import PlaceBets
from bot.core.chips import Reason
from bot.core.refusal import Refusal
from bot.features.economy.commands import ClaimDaily
from bot.service.commands import Play
from bot.service.views import TableView
from bot.service.wallets.accounts import mint, player_for
from bot.store import saving, writer
from bot.store.documents import seat_json
from bot.store.engines.driver import Rejected, StoreError
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.refusals import refusal_of, refused


def bet(host, request, amount=100, game="craps"):
    return host.services.tables.play(
        request, Play(game, PlaceBets(str(amount), "field" if game == "craps" else "red"))
    )


async def test_fifty_simultaneous_bets_never_overspend_a_wallet(host):
    bets = [bet(host, host.request(channel=n % 5), 30, ("craps", "roulette")[n % 2]) for n in range(50)]
    assert (await asyncio.gather(*map(refusal_of, bets))).count(None) == 33
    assert await host.chips() == (10, 990)


async def test_bets_that_arrive_during_a_commit_never_overspend_either(host):
    async def late(n):
        await asyncio.sleep(n / 2000)
        return await bet(host, host.request(channel=n % 5), 30)

    await asyncio.gather(*map(late, range(50)), return_exceptions=True)
    assert await host.chips() == (10, 990)


async def test_a_repeated_id_changes_nothing_in_a_batch_later_or_after_a_restart(host):
    request = host.request()
    _, second = await asyncio.gather(bet(host, request), bet(host, request), return_exceptions=True)
    assert second.code == "repeated"
    await host.restart()
    with refused("answered already"):
        await bet(host, request)
    assert await host.chips() == (900, 100)


async def test_a_refused_action_is_not_taken_when_it_is_replayed(host):
    request = host.request()
    assert await refusal_of(bet(host, request, 1100))
    assert query(host.database, "SELECT * FROM wallets") == []
    await host.ask(ClaimDaily())
    with refused("answered already"):
        await bet(host, request, 1100)


async def test_an_action_that_raises_fails_alone(host):
    async def broken(unit):
        mint(unit, await player_for(unit, host.request().member), 5, Reason.SET)
        raise RuntimeError

    failed, _ = await asyncio.gather(
        host.services.writer.submit(1, "broken", broken), bet(host, host.request()), return_exceptions=True
    )
    assert isinstance(failed, RuntimeError)
    assert await host.chips() == (900, 100)


async def test_a_commit_that_fails_halfway_fails_its_batch_and_memory_follows_the_disk(host, monkeypatch):
    await bet(host, host.request())
    with monkeypatch.context() as patch:
        patch.setattr(saving, "_tables", lambda *_: [("INSERT INTO nowhere VALUES (1)", [()])])
        errors = await asyncio.gather(
            bet(host, host.request()), bet(host, host.request(2)), return_exceptions=True
        )
    assert [type(error) for error in errors] == [StoreError, StoreError]
    assert await host.chips() == (900, 100)
    await bet(host, host.request(), 1)
    assert query(host.database, "SELECT balance FROM wallets") == [(899,)]


async def test_a_cancelled_caller_does_not_stop_its_action_halfway(host):
    task = asyncio.create_task(bet(host, host.request()))
    await asyncio.sleep(0)
    task.cancel()
    assert await host.chips() == (900, 100)


@pytest.mark.parametrize("balance", ["-1", "9223372036854775807 + 1"])
async def test_the_database_itself_refuses_a_negative_or_overflowing_balance(host, balance):
    await bet(host, host.request())
    with pytest.raises(
        (sqlite3.IntegrityError, asyncpg.CheckViolationError, asyncpg.NumericValueOutOfRangeError)
    ):
        query(host.database, f"UPDATE wallets SET balance = {balance}")


async def test_actions_past_the_queues_limit_are_refused_and_the_rest_stand(host, monkeypatch):
    monkeypatch.setattr(writer, "MOST_WAITING", 5)
    answers = await asyncio.gather(*(bet(host, host.request()) for _ in range(7)), return_exceptions=True)
    assert [isinstance(answer, Refusal) for answer in answers] == [False] * 5 + [True] * 2
    assert await host.chips() == (500, 500)


@pytest.mark.parametrize("poison", [{"chip": 2**70}, {"chip": object()}])
async def test_an_action_that_cannot_be_stored_fails_alone(host, poison):
    async def unstorable(unit):
        unit.amend(await player_for(unit, host.request().member), **poison)

    work = [bet(host, host.request(guild=guild)) for guild in range(2, 139)]
    work.insert(60, host.services.writer.submit(1, "poison", unstorable))
    answers = await asyncio.gather(*work, return_exceptions=True)
    assert isinstance(answers.pop(60), Rejected)
    assert [type(answer) for answer in answers] == [TableView] * 137
    assert query(host.database, "SELECT COUNT(*), SUM(staked) FROM wallets") == [(137, 13_700)]


async def test_an_action_id_is_kept_for_two_days_and_then_pruned(host):
    await bet(host, host.request())
    await host.clock.advance(2 * 86_400 - 1)
    assert query(host.database, "SELECT id FROM actions WHERE id = '1'") == [("1",)]
    await host.ask(ClaimDaily())
    await host.clock.advance(6 * 3_600 + 1)
    assert query(host.database, "SELECT id FROM actions WHERE guild_id = 1") == [("2",)]


async def test_a_bet_writes_only_its_own_seat(host, monkeypatch):
    await asyncio.gather(*(bet(host, host.request(user)) for user in range(1, 6)))
    written = []
    monkeypatch.setattr(saving, "seat_json", lambda seat: written.append(seat.number) or seat_json(seat))
    await bet(host, host.request(3))
    await host.restart()
    assert written == [3]
    assert [seat.staked for seat in (await host.casino.table(TableKey(1, 1, "craps"))).table.seats] == [
        100,
        100,
        200,
        100,
        100,
    ]


async def test_a_read_that_outlives_the_casino_fails_as_the_stores_errors_do(host):
    reader = host.services.reader
    await host.restart()
    with pytest.raises(StoreError, match="cannot be read"):
        await reader.servers()
