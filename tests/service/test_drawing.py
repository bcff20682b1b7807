"""A result that is drawn is the only one that its bets get, and an admin can always close a table."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.core.actions import Join, Leave, PlaceBets, Undo
from bot.features.admin.commands import CloseTables, SetBan
from bot.games.roulette.rules.table import Spin
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.database import Database
from bot.store.engines.driver import Rejected, StoreError
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.refusals import refusal_of

TABLE = TableKey(1, 1, "roulette")


def play(host, command, **who):
    return host.services.tables.play(host.request(**who), Play("roulette", command))


@contextmanager
def results_fail(error=StoreError):
    """Yields the results that could not be stored."""
    save, lost = Database.save, []

    async def picky(database, changes, stored):
        if changes.rounds:
            lost.extend(played.result for played in changes.rounds.values())
            raise error("No room for a result.")
        await save(database, changes, stored)

    with patch.object(Database, "save", picky):
        yield lost


async def hold_a_winner(host):
    await play(host, PlaceBets("10", "red"))
    host.results.queue(TABLE, 1)
    return await play(host, Spin())


async def test_a_buy_in_too_large_to_store_is_refused_and_the_spin_stands(host):
    await play(host, PlaceBets("1", "black"))
    assert "at most 1,000,000,000,000,000" in await refusal_of(play(host, Join(str(2**64 - 1))))
    host.results.queue(TABLE, 2)
    await play(host, Spin())
    assert await host.chips() == (1001, 0)


@pytest.mark.parametrize("error", [StoreError, Rejected])
async def test_a_result_that_cannot_be_stored_is_kept_secret_and_tried_again_unchanged(host, error):
    await play(host, PlaceBets("10", "red"))
    with results_fail(error) as lost:
        assert (await play(host, Spin())).rounds == ()
        for command in (PlaceBets("10", "17"), Undo(), Leave(), Join(), Spin()):
            for user in (1, 2):
                assert "No more bets" in await refusal_of(play(host, command, user=user))
        await host.clock.advance(30)
        await host.restart()
        assert host.announced == []
    await host.clock.advance(5)
    assert len(lost) > 5
    assert {(result,) for result in lost} == set(query(host.database, "SELECT result FROM rounds"))
    assert len(host.announced) == 1


async def test_closing_a_table_pays_its_drawn_result_first(host):
    with results_fail():
        await hold_a_winner(host)
    await host.ask(CloseTables(), 9)
    assert await host.chips() == (1010, 0)


@pytest.mark.parametrize("error", [StoreError, Rejected])
async def test_a_result_that_can_never_be_stored_is_never_shown_and_closing_returns_the_stakes(host, error):
    with results_fail(error):
        await hold_a_winner(host)
        await host.ask(CloseTables(), 9)
    await host.clock.advance(60)
    assert await host.chips() == (1000, 0)
    assert query(host.database, "SELECT * FROM rounds") == host.announced == []


@pytest.mark.parametrize(
    "remedy",
    [
        lambda host: host.ask(CloseTables(), 9),
        lambda host: host.ask(SetBan(Member(1, "ann"), banned=True), 9),
        lambda host: host.admin.bulk.reset(host.request(9)),
        lambda host: host.admin.bulk.reset(host.request(9), new_season=True),
    ],
    ids=["close", "ban", "reset", "season"],
)
async def test_a_table_with_a_damaged_state_stops_no_other_and_no_admin(host, remedy):
    await play(host, PlaceBets("10", "red"))
    query(host.database, "UPDATE open_tables SET state = '{}'")
    await host.restart()
    assert "/casino close" in await refusal_of(play(host, Spin()))
    assert await refusal_of(play(host, PlaceBets("10", "red"), guild=2)) is None
    await remedy(host)
    assert await host.chips() == (1000, 0)
    assert query(host.database, "SELECT guild_id FROM open_tables") == [(2,)]


@pytest.mark.parametrize("stake", [3, 999])
async def test_closing_returns_what_the_ledger_says_if_the_state_disagrees(host, stake):
    await play(host, PlaceBets("10", "red"))
    query(host.database, "UPDATE seats SET state = REPLACE(state, ?, ?)", '"stake":10', f'"stake":{stake}')
    await host.restart()
    await host.ask(CloseTables(), 9)
    assert await host.chips() == (1000, 0)
