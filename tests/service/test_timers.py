from bot.core.actions import PlaceBets
from bot.games.roulette.rules.game import ROULETTE
from bot.practice.clock import PracticeClock
from bot.service.commands import Play
from bot.store.database import Database
from bot.store.engines.driver import StoreError
from bot.store.records import TableKey
from tests.support.books import query

TABLE = TableKey(1, 1, "roulette")


async def bet_on_a_winner(host):
    await host.services.tables.play(host.request(), Play("roulette", PlaceBets("10", "red")))
    host.results.queue(TABLE, 1)


async def test_a_timer_keeps_its_deadline_across_a_restart(host):
    await bet_on_a_winner(host)
    await host.restart(down_for=59)
    assert await host.chips() == (990, 10)
    await host.clock.advance(1)
    assert (await host.chips(), len(host.announced)) == ((1010, 0), 1)
    assert query(host.database, "SELECT game, result FROM rounds") == [("roulette", "1")]


async def test_a_timer_that_ran_out_while_the_bot_was_down_starts_afresh(host):
    await bet_on_a_winner(host)
    await host.restart(down_for=86_400)
    await host.clock.advance(59)
    assert await host.chips() == (990, 10)
    await host.clock.advance(1)
    assert await host.chips() == (1010, 0)


async def test_a_timer_whose_commit_fails_says_nothing_and_tries_again(host, monkeypatch):
    async def fail(*_):
        raise StoreError("full")

    await bet_on_a_winner(host)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "save", fail)
        await host.clock.advance(60)
    assert (await host.chips(), host.announced) == ((990, 10), [])
    await host.clock.advance(5)
    assert ((await host.chips())[1], len(host.announced)) == (0, 1)


async def test_a_timer_that_raises_is_tried_again_and_stops_no_restart(host, monkeypatch):
    await bet_on_a_winner(host)
    with monkeypatch.context() as patch:
        patch.setattr(type(ROULETTE), "apply", lambda *_: 1 / 0)
        await host.clock.advance(70)
        await host.restart()
    await host.clock.advance(64)
    assert await host.chips() == (990, 10)
    await host.clock.advance(1)
    assert await host.chips() == (1010, 0)


async def test_overdue_tables_wake_five_a_second_or_when_a_player_acts(host):
    for channel in range(1, 21):
        await host.services.tables.play(
            host.request(channel=channel), Play("roulette", PlaceBets("10", "red"))
        )
    await host.restart(down_for=3_600)
    await host.clock.advance(1.9)
    assert len(host.announced) == 10
    await host.services.tables.play(host.request(channel=20), Play("roulette", PlaceBets("10", "red")))
    await host.clock.advance(0)
    assert (host.announced[-1].key.channel_id, await host.chips()) == (20, (790, 210))


async def test_a_table_is_not_held_up_by_a_clock_that_was_set_back(host):
    await host.clock.advance(86_400)
    await bet_on_a_winner(host)
    host.clock = PracticeClock()
    await host.restart()
    await host.clock.advance(60)
    assert await host.chips() == (1010, 0)
