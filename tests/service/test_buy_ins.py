import pytest

from bot.core.actions import Join, Leave, PlaceBets, SitDown, Stay
from bot.features.admin.commands import CloseTables
from bot.games.roulette.rules.table import Spin
from bot.service.commands import Play
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.refusals import refusal_of


def play(host, command, **who):
    return host.services.tables.play(host.request(**who), Play("roulette", command))


async def lose_from_a_buy_in_of_100(host, amount):
    await play(host, Join("100"))
    await play(host, PlaceBets(amount, "17"))
    host.results.queue(TableKey(1, 1, "roulette"), 1)
    await play(host, Spin())


@pytest.mark.parametrize("command", [PlaceBets("half", "red"), PlaceBets("1", "red"), Stay(), SitDown()])
async def test_a_spent_buy_in_outlives_its_table_and_never_opens_the_wallet(host, command):
    await lose_from_a_buy_in_of_100(host, "100")
    await host.restart(down_for=3_599)
    assert "buy-in" in await refusal_of(play(host, command))
    assert await host.chips() == (900, 0)


async def test_a_spent_buy_in_holds_at_a_table_that_someone_else_has_opened(host):
    await lose_from_a_buy_in_of_100(host, "100")
    await play(host, Join(), user=2)
    assert "buy-in" in await refusal_of(play(host, Stay()))


async def test_what_is_left_of_a_buy_in_comes_to_the_next_table(host):
    await lose_from_a_buy_in_of_100(host, "40")
    await host.clock.advance(700)
    await play(host, PlaceBets("half", "red"))
    assert await host.chips() == (930, 30)


@pytest.mark.parametrize(
    "ending",
    [
        lambda host: play(host, Join()),
        lambda host: play(host, Leave()),
        lambda host: host.ask(CloseTables(), 9),
        lambda host: host.clock.advance(600 + 3_600),
    ],
    ids=["join", "leave", "close", "an hour"],
)
async def test_what_ends_a_buy_in(host, ending):
    await lose_from_a_buy_in_of_100(host, "40")
    await ending(host)
    await play(host, PlaceBets("half", "red"))
    assert await host.chips() == (480, 480)


async def test_a_buy_in_stays_in_its_channel_and_is_deleted_once_it_is_over(host):
    await lose_from_a_buy_in_of_100(host, "100")
    assert await refusal_of(play(host, PlaceBets("10", "red"), channel=2)) is None
    assert len(query(host.database, "SELECT * FROM buy_ins")) == 1
    await host.clock.advance(6 * 3_600)
    assert query(host.database, "SELECT * FROM buy_ins") == []
